import type { Steps } from '../../math/steps.ts';
import { mean } from '../../math/vectors.ts';
import { explain, Problem } from '../../problem.ts';
import { withoutBounds } from '../bounds.ts';
import type { EstimateInput } from '../estimator.ts';
import { fitPeriods } from '../methods/estimators.ts';

/** An estimate of a share that is known. The interval is null where none was found. */
export interface Trial {
  truth: number;
  llm: number;
  low: number | null;
  high: number | null;
}

export interface MixtureTrial extends Trial {
  /** The profile whose texts were mixed. */
  source: string;
  documents: number;
}

export interface Score {
  trials: number;
  /** The mean absolute error. */
  error: number;
  bias: number;
  /** The part of the intervals that hold the truth. */
  coverage: number | null;
  halfWidth: number | null;
}

/** Is told how much of the work is done, from 0 to 1. */
export type OnFraction = (done: number) => void;

const ROUNDING = 1e-9;

export function isMissed({ truth, low, high }: Trial): boolean {
  return low !== null && high !== null && (truth < low - ROUNDING || truth > high + ROUNDING);
}

export function scoreOf(trials: Trial[]): Score {
  const widths = trials.flatMap(({ low, high }) =>
    low === null || high === null ? [] : high - low,
  );
  return {
    trials: trials.length,
    error: mean(trials.map(({ llm, truth }) => Math.abs(llm - truth))),
    bias: mean(trials.map(({ llm, truth }) => llm - truth)),
    coverage: widths.length > 0 ? 1 - trials.filter(isMissed).length / widths.length : null,
    halfWidth: widths.length > 0 ? mean(widths) / 2 : null,
  };
}

/**
 * Estimates the periods at some positions, whose true shares are given.
 * Bounds and release dates are lifted: they would force the answer that is being tested.
 */
export function* runTrials(
  input: EstimateInput,
  truths: { position: number; truth: number }[],
  { intervals = false } = {},
): Steps<Trial[]> {
  const { periods } = yield* fitPeriods(withoutBounds(input));

  const trials: Trial[] = [];
  for (const { position, truth } of truths) {
    yield;
    const { llm, isUsable, uncertainty } = periods[position];
    if (!isUsable) {
      throw new Problem(
        'Too few words of the set occur in the baseline; choose a larger word list.',
      );
    }
    const interval = intervals ? uncertainty?.interval() : null;
    trials.push({ truth, llm, low: null, high: null, ...interval });
  }
  return trials;
}

/** The result, or the reason why these settings have none. One such failure must not hide the rest. */
export function* attempt<T extends object>(steps: Steps<T>): Steps<T | string> {
  try {
    return yield* steps;
  } catch (error) {
    if (error instanceof Problem) return explain(error);
    throw error;
  }
}
