import { mean, sum } from './vectors.ts';

export interface ChiSquareTest {
  statistic: number;
  degrees: number;
  p: number;
}

const count = (outcomes: boolean[]) => outcomes.filter(Boolean).length;

const TERMS = 500;

/** The upper tail of χ², which is the regularized gamma function Q(a, x) (DLMF 8.7.1 and 8.9.2). */
function chiSquareTail(statistic: number, degrees: number): number {
  const [a, x] = [degrees / 2, statistic / 2];
  let logGamma = degrees % 2 ? Math.log(Math.PI) / 2 : 0;
  for (let factor = a - 1; factor > 0; factor--) logGamma += Math.log(factor);
  const scale = Math.exp(a * Math.log(x) - x - logGamma);

  let rest = 0;
  if (x < a + 1) {
    for (let n = TERMS; n > 0; n--) rest = (x / (a + n)) * (1 + rest);
    return 1 - (scale * (1 + rest)) / a;
  }
  for (let n = TERMS; n > 0; n--) rest = (n * (a - n)) / (x + 2 * n + 1 - a + rest);
  return scale / (x + 1 - a + rest);
}

function chiSquareTest(statistic: number, degrees: number): ChiSquareTest {
  return { statistic, degrees, p: chiSquareTail(statistic, degrees) };
}

/** McNemar's exact two-sided test of two outcomes on the same cases. */
export function mcNemar(a: boolean[], b: boolean[]): { onlyA: number; onlyB: number; p: number } {
  const onlyA = count(a.map((outcome, i) => outcome && !b[i]));
  const onlyB = count(b.map((outcome, i) => outcome && !a[i]));

  // In logarithms, as 2⁻ⁿ underflows from about a thousand cases.
  const n = onlyA + onlyB;
  let [logTerm, tail] = [-n * Math.LN2, 0];
  for (let k = 0; k <= Math.min(onlyA, onlyB); k++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((n - k) / (k + 1));
  }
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
