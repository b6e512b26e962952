import { clamp } from '../../../math/vectors.ts';
import { isRangeOnly } from '../../cautions.ts';
import type { ScoreDistribution } from '../../result.ts';
import type { Settings } from '../../settings.ts';
import type { AbstractsFit } from './fit.ts';
import type { ShareReader } from './reader.ts';
import { memberWeights } from './tail-share.ts';

/** In standard deviations of the baseline. The cut is an edge, and the end bins take all beyond. */
const BIN = 0.25;
const BINS_BELOW = 12;
const BINS = 44;

function histogram(scores: Float64Array, cut: number, weights?: number[]): number[] {
  const bins = new Float64Array(BINS);
  let total = 0;
  for (let m = 0; m < scores.length; m++) {
    const weight = weights?.[m] ?? 1;
    bins[clamp(Math.ceil((scores[m] - cut) / BIN) - 1 + BINS_BELOW, 0, BINS - 1)] += weight;
    total += weight;
  }
  return Array.from(bins, (amount) => amount / total);
}

/** The scores of some abstracts beside those of the baseline. */
export function distributionOf(
  reader: ShareReader,
  { cohorts, tail }: AbstractsFit,
  settings: Settings,
): ScoreDistribution {
  const { baseline, human, mix } = reader;
  const { first, last, below, share } = tail;
  const cut = baseline.cut / baseline.spread;
  const scores = reader.standardScores(cohorts);
  return {
    range: { first, last },
    edges: Array.from({ length: BINS + 1 }, (_, i) => cut + (i - BINS_BELOW) * BIN),
    baseline: histogram(reader.standardScores(human.cohorts, human), cut),
    period: histogram(scores, cut, mix && memberWeights(mix, cohorts)),
    cut,
    baselineBelow: baseline.below,
    periodBelow: below,
    share: Math.max(0, share),
    rangeOnly: isRangeOnly(reader.interval(tail), settings),
    abstracts: scores.length,
    baselineAbstracts: baseline.size,
  };
}
