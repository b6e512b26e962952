import { probit } from 'simple-statistics';

/** The normal quantile of a two-sided 95% interval. */
export const Z_95 = 1.96;

/** The z at which this many two-sided normal intervals hold together at 95% or more (Bonferroni). */
export const simultaneous95 = (intervals: number): number => probit(1 - 0.025 / intervals);
