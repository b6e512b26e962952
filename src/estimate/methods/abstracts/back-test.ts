import { yearOf } from '../../../calendar/periods.ts';
import type { Steps } from '../../../math/steps.ts';
import { sizeOf, type ScoredSet } from './abstract-corpus.ts';
import { fitBaseline, yearsOutside } from './baseline.ts';
import { PARAMETERS } from './parameters.ts';
import { baselineVariance, readTail } from './tail-share.ts';

/** A year of the baseline, read from the years up to some earlier one. The truth is 0. */
export interface BackTest {
  year: number;
  /** The reading, which is about minus the log of the tail's change. */
  error: number;
  /** The part of its variance that sampling explains. */
  variance: number;
  /** One more than the years since the end of the shortened baseline. */
  horizon: number;
}

export function* backTest(human: ScoredSet): Steps<BackTest[]> {
  const years = [...new Set(human.cohorts.map(({ first }) => yearOf(first)))];
  const tests: BackTest[] = [];
  // A longer past would reach further ahead than any estimate does.
  for (const end of years.slice(-7, -1)) {
    const earlier = human.cohorts.filter(({ first }) => yearOf(first) <= end);
    if (sizeOf(earlier) < PARAMETERS.smallestBaseline) continue;
    const baseline = fitBaseline({ ...human, cohorts: earlier });

    for (const year of years.filter((year) => year > end)) {
      const cohorts = human.cohorts.filter(({ first }) => yearOf(first) === year);
      if (sizeOf(cohorts) < PARAMETERS.smallestBaseline) continue;
      const tail = readTail(baseline, human, cohorts);
      const sampling = (1 - baseline.below) / (baseline.below * tail.size);
      tests.push({
        year,
        error: tail.share,
        variance: sampling + baselineVariance(baseline, tail),
        horizon: 1 + yearsOutside(baseline, tail),
      });
    }
    yield;
  }
  return tests;
}

/** Eq. 9: the drift that the back-tests show beyond sampling, averaged with the prior one. */
export function driftPerYear(tests: BackTest[]): number {
  const prior = PARAMETERS.priorDrift ** 2;
  let weights: number = PARAMETERS.priorDriftYears;
  let total = weights * prior;
  for (const { year, error, variance, horizon } of tests) {
    // The tests of one year read the same abstracts, so together they count once.
    const repeats = tests.filter((test) => test.year === year).length;
    const weight = (prior / (prior + variance / horizon)) ** 2 / repeats;
    total += (weight * (error ** 2 - variance)) / horizon;
    weights += weight;
  }
  return Math.sqrt(Math.max(prior / 4, total / weights));
}
