import { sum } from '../../../math/vectors.ts';
import type { ScoreDistribution } from '../../result.ts';
import { rebin } from './histogram.ts';
import type { Sample, ShareReader } from './reader.ts';

/** In standard deviations of human scores. */
const EDGES = Array.from({ length: 23 }, (_, i) => -3.5 + i / 2);

function sharesIn(fine: Float64Array): number[] {
  const total = sum(fine);
  return Array.from(rebin(fine, EDGES.slice(1, -1)), (amount) => amount / total);
}

/** The scores of some abstracts beside those that human writing would have. */
export function distributionOf(
  { baseline }: ShareReader,
  sample: Sample,
  rangeOnly: boolean,
): ScoreDistribution {
  const { first, last, fine, share, size } = sample;
  return {
    range: { first, last },
    edges: EDGES,
    baseline: sharesIn(baseline.shape),
    period: sharesIn(fine),
    share,
    rangeOnly,
    abstracts: Math.round(size),
    baselineAbstracts: baseline.size,
  };
}
