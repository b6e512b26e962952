import type { Shrinkage } from '../../src/documents/author/weights.ts';
import { mean, variance } from '../../src/math/vectors.ts';

/** A one-way random-effects model, by moments, from equally long histories of human scores. */
export function fitShrinkage(histories: number[][]): Shrinkage {
  const means = histories.map(mean);
  const within = mean(histories.map(variance));
  const between = variance(means) - within / histories[0].length;
  return { centre: mean(means), varianceRatio: within / Math.max(between, 1e-9) };
}
