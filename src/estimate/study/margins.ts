import { Z_95 } from '../../math/critical-values.ts';
import { baselineTrendOf } from '../methods/calibrated/baseline-trend.ts';
import { PARAMETERS as CALIBRATED } from '../methods/calibrated/parameters.ts';
import type { EstimateInput, Fit } from '../estimator.ts';
import { intervalOfShare, type PeriodEstimate } from '../result.ts';

/** How far the truth may lie below and above a share, at 95%. */
export interface Margin {
  down: number;
  up: number;
  /** The part of the error variance that is not from the member's own sample of texts. */
  systematic: number;
}

/**
 * The variance from sampling in the baseline, over that from sampling in the period. The
 * calibrated fit gives only the second, but both are in proportion to one over the words.
 */
function baselineRatio({ baseline }: EstimateInput, period: PeriodEstimate): number {
  const trend = baselineTrendOf(baseline);
  const slope = (CALIBRATED.slopeVarianceFactor * trend.timeOf(period) ** 2) / trend.timeSquares;
  return period.tokens * (1 / trend.tokens + slope);
}

/** Null where the method has no interval. */
export function marginOf(input: EstimateInput, period: PeriodEstimate, fit: Fit): Margin | null {
  const interval = intervalOfShare(period);
  if (!interval || !fit.uncertainty) return null;
  const reach = { down: period.llm - interval.low, up: interval.high - period.llm };

  // A baseline from other texts is off by another amount in each member, so nothing cancels.
  if (input.baseline.kind !== 'own') return { ...reach, systematic: 0 };

  if (period.errors) {
    const { sampling, baseline, drift } = period.errors;
    const error = Math.hypot(sampling, baseline, drift);
    return { down: Z_95 * error, up: Z_95 * error, systematic: (drift / error) ** 2 };
  }
  const { sampling, other } = fit.uncertainty.errors();
  const own = sampling ** 2 * (1 + baselineRatio(input, period));
  return { ...reach, systematic: Math.max(0, 1 - own / (sampling ** 2 + other ** 2)) || 0 };
}
