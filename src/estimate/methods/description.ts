/** What a method measures, what it needs, and how to speak of it. Callers ask this, never its name. */
export interface MethodDescription {
  /** As a label. */
  title: string;
  /** As it reads after "the". */
  name: string;
  /** What its figure is a share of. */
  unit: 'abstracts' | 'words';
  /** It reads the record of each abstract. Otherwise word totals are enough. */
  needsRecords: boolean;
  /** It gives η, a share for each profile, on which bounds and the hold can act. */
  fitsProfiles: boolean;
  hasIntervals: boolean;

  defaultWords: string;
  /** Records keep only the style words, so no other word can count. */
  styleWordsOnly: boolean;
  /** A word must reach the minimum count in every profile, and not just in all together. */
  countsInEveryProfile: boolean;
  /** Its share depends so much on how heavily the profiles edit that each is also tried alone. */
  triesEachProfile: boolean;
  /** Where its mixture has a least shift: the others to try, along with other years of baseline. */
  otherLeastShifts?: readonly number[];

  /** Against a borrowed baseline, the widest interval beside which a figure is shown. */
  widestIfBorrowed?: number;
  /** A period is large enough when chance moves its share by at most this, 19 times in 20. */
  targetMargin: number;
  /** Divided by the root of the size, the least margin to assume. A share near 0 shows too small a one. */
  chanceMargin?: number;
  /** The correlation between the systematic errors of two groups of one corpus. */
  sharedError: number;

  wording: {
    /** What stands between the figure and the name of the texts in a headline. */
    shareOf: string;
    /** What must follow the headline. */
    sequel: string;
    /** What the share does and does not measure. */
    caveat: string;
    /** What the baseline predicts. */
    expected: string;
    /** What stands in for a baseline where there are no early years. */
    reference: string;
    /** How the share is found, for a methods paragraph. */
    fitting(profiles: string, settings: { leastShift?: number }): string;
    /** The works that it rests on, besides Beyond Via. */
    sources: string[];
  };
}
