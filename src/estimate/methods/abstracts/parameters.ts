/** The tuning parameters of the share of abstracts. docs/method.md gives the equations. */
export const PARAMETERS = {
  /** A shorter text says too little, and is not scored. */
  fewestWords: 40,

  /**
   * Eq. 2: the weights of the direction's parts. `early`, `recent` and `latest` are the changes
   * that real corpora show between different years.
   */
  directionWeights: { pairs: 0.35, profiles: 0.1, early: 0.1, recent: 0.3, latest: 0.15 },
  /** Eq. 1: how much more a difference between fields, between groups or over time counts as noise. */
  noiseWeights: { fields: 40, groups: 40, drift: 30 },
  /** Eq. 1: added to every word's variance, as a part of the median one. */
  ridge: 0.5,
  /** Added to both counts of a word in a profile. */
  pseudoCount: 3,
  /** A corpus and a training corpus are the same if either holds this share of the other. */
  sameCorpusOverlap: 0.05,

  /** Eq. 4: the standard deviations of the level and of the scale between groups of one corpus. */
  betweenGroups: { level: 0.13, scale: 0.05 },
  /** Eq. 7: the drift of the human scale in one year. It grows with the square root of the years. */
  scaleDrift: 0.015,
  /** With fewer early abstracts than this, only a range is given, and there is no placebo. */
  smallestBaseline: 30,
  /** Periods that end more than this many months before the baseline's range are not read. */
  monthsBeforeBaseline: 24,

  /** Eq. 5: the least shift of an edited abstract's score, in standard deviations. */
  leastShift: 1,
  /** Eq. 8: the interval allows for these too. The first is the mean score of the lightest known editor. */
  otherLeastShifts: [0.54, 1.5],
  /** Eq. 5: the other shifts lie this much further. The first two are the lighter changes. */
  furtherShifts: [0, 1, 2.25, 3.625, 5.25],
  lighterShifts: 2,
  /** Eq. 5: the standard deviations by which the human shape is smoothed, as it is and when shifted. */
  blur: { human: 0.1, edited: 0.4 },
  /** Eq. 6: the pseudo-count of abstracts that the prior adds to each shift. */
  shiftPrior: 0.35,
  /**
   * Heavier changes are shown separately only if the 95% margin of their share is within both of
   * these limits.
   */
  heavierMargin: { points: 0.1, partOfShare: 0.25 },

  trend: {
    /** Scores count up to this many standard deviations. */
    cap: 2,
    /** The clean years that later ones are compared with, where the corpus has them. */
    yearsBefore: 3,
    /** A year with fewer abstracts takes no part. */
    smallestYear: 20,
    /**
     * The trend is called steady if any rise is surely smaller than this, which is about 15 points
     * of the share.
     */
    steady: 0.2,
  },

  /**
   * The headline skips the last year if it has less than this fraction of the previous year's
   * abstracts.
   */
  thinYear: 1 / 3,
} as const;
