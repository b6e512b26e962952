import type { Period } from '../../../calendar/periods.ts';
import type { BaselineSource } from '../../trends/baseline-source.ts';
import { baselineTrendOf } from './baseline-trend.ts';
import { PARAMETERS } from './parameters.ts';
import { sum } from '../../../math/vectors.ts';
import type { CalibratedFit } from './fit.ts';
import { CHI_SQUARED_95 } from './intervals.ts';

/** The fitted split of some components, or the prior's where they have no share. Sums to 1. */
function splitOf({ eta, priorSplit }: CalibratedFit, components: number[]): Float64Array {
  const only = (value: (i: number) => number) =>
    eta.map((_, i) => (components.includes(i) ? value(i) : 0));
  const fitted = only((i) => eta[i]);
  const parts = sum(fitted) > 0 ? fitted : only((i) => priorSplit[i - 1]);
  const total = sum(parts);
  return parts.map((part) => part / total);
}

function product({ likelihood }: CalibratedFit, a: Float64Array, b: Float64Array): number {
  return sum(
    likelihood.gram.map((value, i) => a[Math.floor(i / a.length)] * value * b[i % a.length]),
  );
}

const everyProfile = ({ priorSplit }: CalibratedFit) => Array.from(priorSplit, (_, p) => p + 1);

/** Eq. 22: whether, if their joint share were all of one kind, the other kind could not be mistaken for it at any share. */
export function tellsApart(fit: CalibratedFit, first: number[], second: number[]): boolean {
  const [a, b] = [splitOf(fit, first), splitOf(fit, second)];
  const [aa, bb, ab] = [product(fit, a, a), product(fit, b, b), product(fit, a, b)];
  const joint = sum([...first, ...second].map((i) => fit.eta[i]));
  const unlike = 1 - Math.max(0, ab) ** 2 / (aa * bb);
  return joint * joint * Math.min(aa, bb) * unlike > CHI_SQUARED_95;
}

/** [j]: the weights that turn the scores' departure into the total, at the fitted split. */
export function totalWeights(fit: CalibratedFit): Float64Array {
  const split = splitOf(fit, everyProfile(fit));
  const information = product(fit, split, split);
  return fit.weightedResponses[0].map(
    (_, j) => sum(fit.weightedResponses.map((own, p) => split[p + 1] * own[j])) / information || 0,
  );
}

/** The standard error of the total at the fitted split: from sampling in the period, and from the rest. */
export function standardErrors(fit: CalibratedFit): { sampling: number; other: number } {
  const split = splitOf(fit, everyProfile(fit));
  const variance = 1 / product(fit, split, split);
  return {
    sampling: Math.sqrt(variance * fit.samplingPart),
    other: Math.sqrt(variance * (1 - fit.samplingPart)),
  };
}

/** The part of the error variance that is not from sampling, in the period or in its baseline. */
export function systematicPart(
  { sampling, other }: { sampling: number; other: number },
  baseline: BaselineSource,
  period: Period,
  tokens: number,
): number {
  // A borrowed baseline has a different error in each group, so none of it cancels in a comparison.
  if (baseline.kind !== 'own') return 0;

  // The fit gives the sampling variance of the period only. The baseline's is derived from it,
  // since both are inversely proportional to the number of words.
  const trend = baselineTrendOf(baseline);
  const slope = (PARAMETERS.slopeVarianceFactor * trend.timeOf(period) ** 2) / trend.timeSquares;
  const own = sampling ** 2 * (1 + tokens * (1 / trend.tokens + slope));
  return Math.max(0, 1 - own / (sampling ** 2 + other ** 2)) || 0;
}
