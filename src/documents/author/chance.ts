import type { Rate } from '../../math/rate.ts';
import { sum } from '../../math/vectors.ts';

/**
 * The correlation between false alarms on two later papers of one author. Both are compared with
 * the same baseline, so one unusual baseline can cause many. Each value is the highest that the
 * `author-chance` check finds in arXiv's abstracts from before 2022, with baselines of 2, 4 and 6
 * papers, rounded up.
 */
export const CORRELATION = { calibrated: 0.04, law: 0.21 };

/** The upper end of a 95% range. */
const LEVEL = 0.975;

/**
 * The number of signals that chance exceeds in only 1 screening of 40. It is a quantile of the
 * beta-binomial distribution with the total's mean and variance, taking the false-alarm rate at the
 * upper end of its interval.
 * @param sizes How many later papers each author has.
 */
export function mostByChance(sizes: number[], { high }: Rate, correlation: number): number {
  const n = sum(sizes);
  if (high >= 1) return n;
  const pairs = sum(sizes.map((size) => size * (size - 1)));
  const overall = pairs > 0 ? (correlation * pairs) / (n * (n - 1)) : 0;
  const spread = overall / (1 - overall);

  // In logarithms, since the chance of no signal among thousands is too small for a number.
  let logChance = 0;
  for (let i = 0; i < n; i++) logChance += Math.log((1 - high + i * spread) / (1 + i * spread));
  let total = 0;
  for (let count = 0; count < n; count++) {
    total += Math.exp(logChance);
    if (total >= LEVEL) return count;
    logChance +=
      Math.log((n - count) / (count + 1)) +
      Math.log((high + count * spread) / (1 - high + (n - count - 1) * spread));
  }
  return n;
}
