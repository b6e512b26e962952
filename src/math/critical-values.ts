import { probit } from 'simple-statistics';

/** The normal quantile of a two-sided 95% interval. */
export const Z_95 = 1.96;

/** The z at which this many two-sided normal intervals hold together at 95% or more (Bonferroni). */
export const simultaneous95 = (intervals: number): number => probit(1 - 0.025 / intervals);

/** `Z_95` for Student's t, by Fisher's expansion: within 0.002 from 4 degrees of freedom. */
export function student95(freedom: number): number {
  const z = 1.959964;
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  const third = (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384;
  const fourth = (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160;
  return z + first / freedom + second / freedom ** 2 + third / freedom ** 3 + fourth / freedom ** 4;
}
