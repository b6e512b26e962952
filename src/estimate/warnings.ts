import { describeRange, joinRanges, type MonthRange } from '../calendar/periods.ts';
import { formatList } from '../text/format.ts';

export const HOW_TO_GET_EARLY_YEARS =
  'add abstracts of the same source from 2015 to 2021, by exporting or fetching those years too';

/** "March 2024 and 2026", or a count where the list would be long. */
export function describePeriods(periods: MonthRange[]): string {
  if (periods[0].first < 0) return 'this corpus';
  const ranges = joinRanges(periods);
  if (ranges.length <= 3) return formatList(ranges.map(describeRange));

  const span = { first: ranges[0].first, last: ranges[ranges.length - 1].last };
  return `${periods.length} periods of ${describeRange(span)}`;
}
