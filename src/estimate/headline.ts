import { isDated, monthOf, yearOf, type MonthRange } from '../calendar/periods.ts';
import { sum } from '../math/vectors.ts';
import type { PeriodEstimate, Reading } from './result.ts';

/** A year fits well unless more than this part of its text is in poorly explained periods. */
const MAX_POOR_SHARE = 1 / 3;

/** The mean of a value over some periods, weighted by their words. */
export const meanOver = <R extends Reading>(periods: R[], value: (period: R) => number): number =>
  sum(periods.map((period) => period.tokens * value(period))) /
  sum(periods.map((period) => period.tokens));

export const fitsPoorly = (periods: Reading[]): boolean =>
  meanOver(periods, ({ poorFit = false }) => Number(poorFit)) > MAX_POOR_SHARE;

function together<R extends Reading>(periods: R[], range: MonthRange) {
  const total = (size: 'tokens' | 'documents') => sum(periods.map((period) => period[size]));
  return { ...range, tokens: total('tokens'), documents: total('documents'), periods };
}

/**
 * The months that a headline is about, with their size and their periods.
 * @param span The months in which the corpus has text.
 * @param since The last month of its own baseline.
 * @param thinYear A last year with less than this part of the abstracts of the year before is not
 *   taken as full, since a few issues dated ahead can make it reach December.
 */
export function chooseHeadline<R extends PeriodEstimate>(
  periods: R[],
  span: MonthRange,
  since: number,
  thinYear = 0,
) {
  const later = periods.filter((period) => period.first > since);
  const candidates = later.length > 0 ? later : periods;
  const years = [...new Set(candidates.map((period) => yearOf(period.first)))].reverse();

  const readings = years.map((year) => {
    const own = candidates.filter((period) => yearOf(period.first) === year);
    if (!isDated(own[0])) return together(own, { first: -1, last: -1 });
    return together(own, {
      first: Math.max(monthOf(year, 1), span.first, later.length > 0 ? since + 1 : 0),
      last: Math.min(monthOf(year, 12), span.last),
    });
  });

  // A year from before ChatGPT always fits well, and must not be chosen over a later one.
  const telling = readings.filter((reading) => yearOf(reading.first) > 2022);
  const [last, before] = telling;
  const isThin = before !== undefined && last.documents < thinYear * before.documents;
  const full = telling.slice(Number(isThin)).filter(({ first, last }) => last - first === 11);
  return full.find((reading) => !fitsPoorly(reading.periods)) ?? full[0] ?? readings[0];
}

/** The fit of the headline's periods together: a pooled year, or its only period. */
export function headlineFit<F extends MonthRange>(
  { periods, years }: { periods: F[]; years: F[] },
  { headline }: { headline: MonthRange },
): F | undefined {
  const isOwn = (fit: F) => yearOf(fit.first) === yearOf(headline.first);
  return years.find(isOwn) ?? periods.findLast(isOwn);
}
