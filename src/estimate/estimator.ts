import type { Period } from '../calendar/periods.ts';
import type { CountMatrix } from '../counts/count-matrix.ts';
import type { Profile } from '../counts/profile-set.ts';
import type { Steps } from '../math/steps.ts';
import type { AbstractsInput } from './methods/abstracts/reader.ts';
import type { FitCache } from './fit-cache.ts';
import type { Interval } from './result.ts';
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
  /** For the share of abstracts, where the corpus and that of its baseline have records. */
  abstracts?: AbstractsInput;
  /** Where to keep what does not depend on the word set. The fit then runs without a pause. */
  cache?: FitCache;
}

/** What a method finds in one period, or in the periods of a year together. */
export interface Fit extends Period {
  /** The human share, then each profile's where the method splits the rest. */
  eta: Float64Array;
  wordsUsed: number;
  explained: number;
  poorFit: boolean;
  /** The rest is there only for a method that knows its errors. */
  uncertainty?: {
    /** Prepares to find the interval of the sum of any components of η. */
    intervals(): (components: number[]) => Interval;
    /** Whether the data rejects one mixture of profiles in the place of another. */
    tellsApart(a: number[], b: number[]): boolean;
    /** The standard error of the total from sampling alone, and from all other causes. */
    errors(): { sampling: number; other: number };
  };
  /** What each word of the set adds to the total. These sum to the total as it is before bounds. */
  contributions(): Steps<Float64Array>;
}

/** A period's fit counts only if it used this many words. */
export const fewestWords = ({ settings, profiles }: EstimateInput): number =>
  settings.method === 'abstracts' ? 1 : profiles.length;

export interface Fits {
  /** One for each period of the matrix. */
  periods: Fit[];
  /** Years after the baseline that have several periods, where the method pools them. */
  years: Fit[];
}

export type Estimator = (input: EstimateInput) => Steps<Fits>;
