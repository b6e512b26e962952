import { isWithin, MONTHS_IN, type MonthRange } from '../../calendar/periods.ts';
import { documentsIn } from '../../counts/cells.ts';
import { sum } from '../../math/vectors.ts';
import type { Estimate } from '../result.ts';
import type { Timing } from './study.ts';

/** In months between two mean dates. From 2023 to 2025, shares rose by about four points in two. */
const UNLIKE_MEANS = 2;
/** In months by which the spans of two members' dates differ. */
const UNLIKE_LENGTHS = 3;
/** A few stray dates must not stretch the months that a period is said to cover. */
const STRAYS = 0.01;

/** The number of documents with one date. */
export interface DatedCount extends MonthRange {
  documents: number;
}

export function timingIn(counts: DatedCount[], range: MonthRange): Timing {
  const own = counts.filter((count) => isWithin(count, range));
  const monthly = own.filter(({ first, last }) => last - first + 1 < MONTHS_IN.year);
  const total = documentsIn(monthly);
  if (range.first < 0 || 2 * total <= documentsIn(own)) {
    // For a range of several years, even dates without a month narrow down which years the texts
    // are from.
    const first = Math.max(range.first, Math.min(...own.map(({ first }) => first)));
    const last = Math.min(range.last, Math.max(...own.map(({ last }) => last)));
    return {
      ...(range.last - range.first >= MONTHS_IN.year
        ? { first, last }
        : { first: range.first, last: range.last }),
      mean: null,
    };
  }

  const ordered = monthly.toSorted((a, b) => a.first - b.first);
  const edge = (inwards: DatedCount[]) => {
    let seen = 0;
    return (inwards.find(({ documents }) => (seen += documents) > STRAYS * total) ?? inwards[0])
      .first;
  };
  return {
    first: edge(ordered),
    last: edge(ordered.toReversed()),
    mean: sum(monthly.map(({ first, documents }) => first * documents)) / total,
  };
}

/** For each period, the dates of the abstracts behind its share. */
export const timingOf = ({ periods }: Estimate, counts: DatedCount[]): Record<string, Timing> =>
  Object.fromEntries(periods.map((p) => [p.label, timingIn(counts, p)]));

export const middleMonth = ({ first, last, mean }: Timing): number => mean ?? (first + last) / 2;

/** Whether two shares are from such different months that the passing of time could make a gap. */
export function areUnlike(a: Timing, b: Timing): boolean {
  const lengths = Math.abs(a.last - a.first - (b.last - b.first));
  const years = Math.ceil((Math.max(a.last - a.first, b.last - b.first) + 1) / MONTHS_IN.year);
  return (
    Math.abs(middleMonth(a) - middleMonth(b)) >= UNLIKE_MEANS * Math.sqrt(years) ||
    lengths >= UNLIKE_LENGTHS * years
  );
}
