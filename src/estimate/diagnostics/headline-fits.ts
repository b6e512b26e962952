import type { MonthRange } from '../../calendar/periods.ts';
import { indicesWhere, sum } from '../../math/vectors.ts';
import { headlineFit } from '../headline.ts';
import type { EstimateInput, Fit, Fits } from '../estimator.ts';

/** The positions of the periods that reach into a range. */
export const periodsIn = (periods: MonthRange[], range: MonthRange): number[] =>
  indicesWhere(periods, ({ first, last }) => last >= range.first && first <= range.last);

/** The fits that make up a headline, with weights that sum to 1: a pooled year, or its periods. */
export function headlineFits(
  { matrix }: EstimateInput,
  fits: Fits,
  headline: MonthRange,
): { fit: Fit; weight: number }[] {
  const pooled = headlineFit(fits, { headline });
  if (pooled?.uncertainty) return [{ fit: pooled, weight: 1 }];

  const own = periodsIn(fits.periods, headline).filter((t) => fits.periods[t].isUsable);
  const tokens = sum(own.map((t) => matrix.tokens[t]));
  return own.map((t) => ({ fit: fits.periods[t], weight: matrix.tokens[t] / tokens }));
}

/** What other fits read in the same headline period. Null if they have nothing there. */
export function shareInHeadline(input: EstimateInput, fits: Fits, headline: MonthRange) {
  const parts = headlineFits(input, fits, headline);
  return parts.length > 0 ? sum(parts.map(({ fit, weight }) => weight * fit.llm)) : null;
}
