import gammainc from '@stdlib/math-base-special-gammainc';
import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';
import { mean, sum } from './vectors.ts';

export interface ChiSquareTest {
  statistic: number;
  degrees: number;
  p: number;
}

const count = (outcomes: boolean[]) => outcomes.filter(Boolean).length;

/** The upper tail is the regularized gamma function Q. Unlike 1 − CDF, it keeps a very small p. */
function chiSquareTest(statistic: number, degrees: number): ChiSquareTest {
  return { statistic, degrees, p: gammainc(statistic / 2, degrees / 2, true, true) };
}

/** McNemar's exact two-sided test of two outcomes on the same cases. */
export function mcNemar(a: boolean[], b: boolean[]): { onlyA: number; onlyB: number; p: number } {
  const onlyA = count(a.map((outcome, i) => outcome && !b[i]));
  const onlyB = count(b.map((outcome, i) => outcome && !a[i]));

  const tail = binomialCdf(Math.min(onlyA, onlyB), onlyA + onlyB, 0.5);
  return { onlyA, onlyB, p: Math.min(1, 2 * tail) };
}

/** Cochran's Q of several raters' outcomes on the same cases. Null if they never differ. */
export function cochranQ(raters: boolean[][]): ChiSquareTest | null {
  const k = raters.length;
  if (k < 2) return null;

  const perCase = raters[0].map((_, i) => count(raters.map((outcomes) => outcomes[i])));
  const discord = sum(perCase.map((yes) => yes * (k - yes)));
  if (discord === 0) return null;

  const totals = raters.map(count);
  const spread = sum(totals.map((total) => (total - mean(totals)) ** 2));
  return chiSquareTest((k * (k - 1) * spread) / discord, k - 1);
}

/**
 * Pearson's χ² that the raters' rates are equal, with no continuity correction. It takes their
 * outcomes for independent samples. Null if all outcomes are the same.
 */
export function equalRates(raters: boolean[][]): ChiSquareTest | null {
  const rate = mean(raters.flat().map(Number));
  if (raters.length < 2 || !(rate > 0 && rate < 1)) return null;

  const terms = raters.map((outcomes) => {
    const expected = outcomes.length * rate;
    return (count(outcomes) - expected) ** 2 / (expected * (1 - rate));
  });
  return chiSquareTest(sum(terms), raters.length - 1);
}

export const bonferroni = (p: number, tests: number): number => Math.min(1, p * tests);
