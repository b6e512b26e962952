/** The words that the warnings of several methods share. */
import { describeRange, joinRanges, type MonthRange } from '../calendar/periods.ts';
import type { Timeline } from '../counts/timeline.ts';
import { formatCounted, formatList } from '../text/format.ts';

export const HOW_TO_GET_EARLY_YEARS =
  'add abstracts of the same source from 2015 to 2021, by exporting or fetching those years too';

export const BASELINE_TOO_LATE =
  'The baseline reaches past the release of ChatGPT, which hides LLM style; end it by 2022-10.';

export const tooCoarseWarning = ({ tooCoarse }: Timeline): string | false =>
  tooCoarse > 0 &&
  `Left out: ${formatCounted(tooCoarse, 'document')} without a known month. Yearly periods include those with a year.`;

/** "March 2024 and 2026", or a count where the list would be long. */
export function describePeriods(periods: MonthRange[]): string {
  if (periods[0].first < 0) return 'this corpus';
  const ranges = joinRanges(periods);
  if (ranges.length <= 3) return formatList(ranges.map(describeRange));

  const span = { first: ranges[0].first, last: ranges[ranges.length - 1].last };
  return `${periods.length} periods of ${describeRange(span)}`;
}
