import type { MonthRange } from '../../../calendar/periods.ts';
import type { Factor } from '../../../counts/abstract-records.ts';
import { Z_95 } from '../../../math/critical-values.ts';
import { clamp } from '../../../math/vectors.ts';
import type { Interval, ShareErrors } from '../../result.ts';
import { type Cohort, type ScoredSet } from './abstract-corpus.ts';
import { countUpTo, residualsOf, trendTime, yearsOutside, type HumanBaseline } from './baseline.ts';
import { PARAMETERS } from './parameters.ts';

/** How fast the log of a normal distribution's lowest quarter falls as its mean rises by 1 SD. */
const TAIL_SLOPE = 1.27;

/** Levels of a column, each with the weight that it is to have in every period. */
interface LevelMix {
  strata: Factor;
  weights: Float64Array;
}

/** That, or a weight for each record of the corpus. */
export type FixedMix = LevelMix | Float64Array;

/** The human-like tail of some abstracts. */
export interface Tail extends MonthRange {
  /** The number of abstracts, or Kish's effective number under a fixed mix. */
  size: number;
  /** Their share at or below the cut. */
  below: number;
  /** Eq. 7 before it is cut off at 0. */
  share: number;
}

export function mixOf(strata: Factor, cohorts: Cohort[]): LevelMix {
  const weights = new Float64Array(strata.levels.length);
  for (const { members } of cohorts) for (const i of members) weights[strata.codes[i]]++;
  return { strata, weights };
}

/** The weight of each member of the cohorts in turn. An absent level passes its weight on. */
export function memberWeights(mix: FixedMix, cohorts: Cohort[]): number[] {
  if (mix instanceof Float64Array) {
    return cohorts.flatMap(({ members }) => Array.from(members, (i) => mix[i]));
  }
  const { strata, weights } = mix;
  const present = mixOf(strata, cohorts).weights;
  return cohorts.flatMap(({ members }) =>
    Array.from(members, (i) => weights[strata.codes[i]] / present[strata.codes[i]]),
  );
}

function weighedBelow(residuals: Float64Array, cut: number, weights: number[]) {
  let inTail = 0;
  let total = 0;
  let squares = 0;
  for (let m = 0; m < residuals.length; m++) {
    if (residuals[m] <= cut) inTail += weights[m];
    total += weights[m];
    squares += weights[m] * weights[m];
  }
  return { size: total ** 2 / squares, below: inTail / total };
}

/** Eq. 7. The cohorts must be in order of date. */
export function readTail(
  baseline: HumanBaseline,
  set: ScoredSet,
  cohorts: Cohort[],
  mix?: FixedMix,
): Tail {
  const residuals = residualsOf(baseline, set, cohorts);
  const { size, below } = mix
    ? weighedBelow(residuals, baseline.cut, memberWeights(mix, cohorts))
    : { size: residuals.length, below: countUpTo(residuals, baseline.cut) / residuals.length };
  return {
    first: cohorts[0].first,
    last: Math.max(...cohorts.map(({ last }) => last)),
    size,
    below,
    share: 1 - below / baseline.below,
  };
}

/** Eq. 8: the variance of the log tail share that comes from the baseline's finite size. */
export function baselineVariance(baseline: HumanBaseline, range: MonthRange): number {
  const { below, size, timeSlopeVariance } = baseline;
  const trend = (TAIL_SLOPE * trendTime(baseline, range)) ** 2 * timeSlopeVariance;
  return (1 - below) / (below * size) + trend;
}

/** How far human style may have moved from the baseline's: with time, or from field to field. */
export type Drift = { perYear: number } | 'borrowed';

function driftVariance(baseline: HumanBaseline, range: MonthRange, drift: Drift): number {
  if (drift === 'borrowed') return PARAMETERS.borrowedDrift ** 2;
  return drift.perYear ** 2 * (1 + yearsOutside(baseline, range));
}

/** The parts of the share's standard error. Groups of one corpus have much of the drift in common. */
export function errorsOf(baseline: HumanBaseline, tail: Tail, drift: Drift): ShareErrors {
  // Agresti and Coull's adjustment keeps the errors above 0 where the tail is empty.
  const size = tail.size + 4;
  const below = (tail.below * tail.size + 2) / size;
  const human = below / baseline.below;
  return {
    sampling: Math.sqrt((below * (1 - below)) / size) / baseline.below,
    baseline: human * Math.sqrt(baselineVariance(baseline, tail)),
    drift: human * Math.sqrt(driftVariance(baseline, tail, drift)),
  };
}

/** Eq. 10 and 11: the 95% interval of the share of edited abstracts. */
export function intervalOf(baseline: HumanBaseline, tail: Tail, drift: Drift): Interval {
  const { below, size } = tail;
  const centre = (size * below + Z_95 ** 2 / 2) / (size + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt(size * below * (1 - below) + Z_95 ** 2 / 4)) / (size + Z_95 ** 2);
  const variance = baselineVariance(baseline, tail) + driftVariance(baseline, tail, drift);
  const factor = Math.exp(Z_95 * Math.sqrt(variance));

  const down = Math.hypot(centre + reach - below, below * (factor - 1)) / baseline.below;
  const up = Math.hypot(below - centre + reach, below * (1 - 1 / factor)) / baseline.below;
  // A reading below 0 is an error of the baseline, and no evidence that the upper end is lower.
  const high = (Math.max(0, tail.share) + up) / PARAMETERS.lowestRecall;
  return { low: clamp(tail.share - down, 0, 1), high: clamp(high, 0, 1) };
}
