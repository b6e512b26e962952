/** Every chosen number of the share of abstracts. docs/method.md gives the equations. */
export const PARAMETERS = {
  /** Eq. 1: the weights of the three parts of the direction. */
  directionWeights: { pairs: 1, profiles: 1.6, observed: 2.4 },
  /** Eq. 2: added to both counts of a word in a profile. */
  pseudoCount: 3,
  /** A corpus and a training corpus are the same if either holds this share of the other. */
  sameCorpusOverlap: 0.05,

  /** Eq. 4: the prior standard deviation of the trend, in standard deviations of the score a year. */
  trendPrior: 0.04,
  /** Eq. 5: the part of the trend that is taken to go on after the baseline. */
  trendDamping: 0.5,
  /** Where more of the baseline than this has none of the words, scores are used as they are. */
  mostUnscored: 0.1,
  /** Eq. 6: the share of the baseline that lies at or below the cut. */
  tail: 0.25,

  /** Eq. 9: the drift of the log tail share that is assumed before a corpus's own back-tests. */
  priorDrift: 0.045,
  /** Eq. 9: that assumption counts as this many years of back-tests without sampling error. */
  priorDriftYears: 3,
  /** Eq. 8: the standard deviation of the log tail share between one field and another. */
  borrowedDrift: 1,
  /** Eq. 11: the upper end allows that only this share of edited abstracts is noticed. */
  lowestRecall: 0.85,

  /** Fewer abstracts than this give no baseline, and no placebo. */
  smallestBaseline: 30,
  /** Periods of one year are pooled until they have this many abstracts. */
  smallestPool: 300,
  /** Years are pooled until they have this many. */
  smallestYear: 40,
  /** The headline passes over a last year with less than this part of the year before's abstracts. */
  thinYear: 1 / 3,
} as const;
