import type { Period } from '../calendar/periods.ts';
import type { CountMatrix } from '../counts/count-matrix.ts';
import type { Profile } from '../counts/profile-set.ts';
import type { Steps } from '../math/steps.ts';
import type { AbstractsInput } from './methods/abstracts/reader.ts';
import type { FitCache } from './fit-cache.ts';
import type { Estimate, Interval } from './result.ts';
import type { Settings } from './settings.ts';
import type { BaselineSource } from './trends/baseline-source.ts';

export interface EstimateInput {
  /** Counts on the profiles' vocabulary. */
  matrix: CountMatrix;
  profiles: Profile[];
  /** The word set, as positions in that vocabulary. */
  words: number[];
  baseline: BaselineSource;
  settings: Settings;
  /** For the share of abstracts, where the corpus has records. */
  abstracts?: AbstractsInput;
  /** Where to keep what does not depend on the word set. The fit then runs without a pause. */
  cache?: FitCache;
}

/** What a method finds in one period, or in the periods of a year together. */
export interface Fit extends Period {
  /** The LLM-style share. */
  llm: number;
  /** False where the period has too little that the method can read. */
  isUsable: boolean;
  /** Only for a method that knows its errors. */
  uncertainty?: {
    interval(): Interval;
    /** The standard error of the share from sampling alone, and from all other causes. */
    errors(): { sampling: number; other: number };
    /** The part of the error variance that other groups of the corpus have too. */
    systematic(): number;
  };
  /** What each word of the set adds to the share. These sum to the share as it is before bounds. */
  contributions(): Steps<Float64Array>;
}

export interface EtaFit extends Fit {
  /** The human share, then each profile's. */
  eta: Float64Array;
  wordsUsed: number;
  explained: number;
  poorFit: boolean;
  /** Only for a method that knows the errors of the split among profiles. */
  split?: {
    /** Prepares to find the interval of the sum of any components of η. */
    intervals(): (components: number[]) => Interval;
    /** Whether the data rejects one mixture of profiles in the place of another. */
    tellsApart(a: number[], b: number[]): boolean;
  };
}

export interface Fits<F extends Fit = Fit> {
  /** One for each period of the matrix. */
  periods: F[];
  /** Years after the baseline that have several periods, where the method pools them. */
  years: F[];
}

/** How a method fits the periods, and how it turns its own fits into an estimate. */
export interface Estimator<Own extends Fits = Fits> {
  fit(input: EstimateInput): Steps<Own>;
  describe(input: EstimateInput, fits: Own, intervals: boolean): Steps<Estimate>;
}
