import {
  isDated,
  isWithin,
  parseMonths,
  parseRange,
  PERIOD_SIZES,
  type MonthRange,
  type PeriodSize,
} from '../calendar/periods.ts';
import type { Field } from '../counts/formats/file-header.ts';
import type { Cell } from '../counts/formats/frequency-file.ts';
import { timelineOf } from '../counts/timeline.ts';
import { median, sum } from '../math/vectors.ts';
import { DEFAULT_BASELINE, MIN_BASELINE_PERIODS, REFERENCE } from './trends/baseline.ts';

/** With fewer documents than this, a period's estimate is mostly noise. */
const MIN_PERIOD_DOCUMENTS = 250;
/** A finer period size may leave out at most this share of documents for lack of a month. */
const MAX_LEFT_OUT = 0.05;
/** Lines through fewer documents are worse than a borrowed baseline. */
const MIN_BASELINE_DOCUMENTS = 500;
/** The share of abstracts fits one line in place of one for each word, and needs far fewer. */
const MIN_BASELINE_RECORDS = 100;

/** The share of documents whose month is not known. */
function shareWithoutMonth(cells: Cell[]): number {
  const coarse = cells.filter(({ period }) => {
    const months = parseMonths(period);
    return !months || months.first !== months.last;
  });
  return sum(coarse.map((cell) => cell.documents)) / sum(cells.map((cell) => cell.documents));
}

/** The finest period size that suits a corpus's dates and size, and a baseline that it can carry. */
export function suitableView(
  cells: Cell[],
  field: Field,
  hasRecords = false,
): { by: PeriodSize; baseline: string } {
  const timeline = (by: PeriodSize) => timelineOf(cells, { field, groups: [], by });
  const sizes = shareWithoutMonth(cells) > MAX_LEFT_OUT ? [] : PERIOD_SIZES;
  const by =
    sizes.find((size) => median(timeline(size).documents) >= MIN_PERIOD_DOCUMENTS) ?? 'year';

  const { periods, documents } = timeline(by);
  const range = parseRange(DEFAULT_BASELINE) as MonthRange;
  const early = documents.filter((_, t) => isDated(periods[t]) && isWithin(periods[t], range));
  const carries =
    hasRecords && field === 'abstract'
      ? sum(early) >= MIN_BASELINE_RECORDS
      : early.length >= MIN_BASELINE_PERIODS && sum(early) >= MIN_BASELINE_DOCUMENTS;
  return { by, baseline: carries ? DEFAULT_BASELINE : REFERENCE };
}

/** The period size and baseline of a request that names neither. The app asks for `autoView`. */
export function defaultView(cells: Cell[], field: Field, { autoView = false, hasRecords = false }) {
  if (autoView) return suitableView(cells, field, hasRecords);
  const by: PeriodSize = shareWithoutMonth(cells) > 1 / 2 ? 'year' : 'month';
  return { by, baseline: DEFAULT_BASELINE };
}
