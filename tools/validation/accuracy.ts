import { mean } from '../../src/math/vectors.ts';
import type { Figure } from './check.ts';

/** An estimate beside the truth, all as shares. */
export interface Trial {
  truth: number;
  value: number;
  low: number | null;
  high: number | null;
}

const ROUNDING = 1e-9;

export const meanError = (trials: Trial[]): number =>
  100 * mean(trials.map(({ truth, value }) => Math.abs(value - truth)));

export const meanBias = (trials: Trial[]): number =>
  100 * mean(trials.map(({ truth, value }) => value - truth));

export const coverage = (trials: Trial[]): number =>
  100 *
  mean(
    trials.map(({ truth, low, high }) =>
      Number((low ?? NaN) - ROUNDING <= truth && truth <= (high ?? NaN) + ROUNDING),
    ),
  );

export const meanHalfWidth = (trials: Trial[]): number =>
  100 * mean(trials.map(({ low, high }) => ((high ?? NaN) - (low ?? NaN)) / 2));

/** The percentage of the cases for which something holds. */
export const percentWhere = <T>(cases: T[], holds: (one: T) => boolean): number =>
  100 * mean(cases.map((one) => Number(holds(one))));

export function points(
  label: string,
  value: number,
  target: Pick<Figure, 'atMost' | 'atLeast' | 'goal'> = {},
): Figure {
  return { label, value, unit: 'points', ...target };
}

export function percent(
  label: string,
  value: number,
  target: Pick<Figure, 'atMost' | 'atLeast' | 'goal'> = {},
): Figure {
  return { label, value, unit: '%', ...target };
}
