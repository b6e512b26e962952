import studentQuantile from '@stdlib/stats-base-dists-t-quantile';
import { clamp, mean, variance } from '../../math/vectors.ts';

const FEWEST_FOR_INTERVAL = 5;

/** A mean over pairs with its 95% interval, which is null for too few pairs. */
export interface MeanScore {
  pairs: number;
  mean: number;
  low: number | null;
  high: number | null;
}

export function meanScore(scores: number[]): MeanScore {
  const pairs = scores.length;
  const centre = mean(scores);
  if (pairs < FEWEST_FOR_INTERVAL) return { pairs, mean: centre, low: null, high: null };

  const margin = studentQuantile(0.975, pairs - 1) * Math.sqrt(variance(scores) / pairs);
  const within = (end: number) => clamp(end, centre < 0 ? -1 : 0, 1);
  return { pairs, mean: centre, low: within(centre - margin), high: within(centre + margin) };
}
