/**
 * Every chosen number of the calibrated method, the same for every corpus. The symbols and the
 * equation numbers, here and in this folder, are those of docs/calibrated.md.
 */
export const PARAMETERS = {
  /** c in Eq. 2, 4 and 5: added to a count so that an unseen word has a frequency and a variance. */
  pseudoCount: 0.5,
  /** d₀ in Eq. 3: texts without a repeat, added so that a rare word's burstiness is near 1. */
  burstinessPriorTexts: 3,

  /** k₁ in Eq. 4 and 8: a difference is clear from this many standard errors on. */
  clearErrors: 2,
  /** F in Eq. 4: the largest factor by which a shift is scaled to the corpus's field. */
  maxFieldFactor: 3,

  /** a₁ and a₂ in Eq. 6: the prior variance of a shift is a₁b² + a₂b at baseline frequency b. */
  shiftPriorRelative: 0.1,
  shiftPriorAbsolute: 1e-5,
  /** a₃ and a₄ in Eq. 6: a shift whose square exceeds a₄ sampling variances widens that prior. */
  shiftPriorTail: 0.5,
  shiftPriorTailFrom: 2,
  /** η* in Eq. 7: the weights are optimal for a mixture with this share. */
  typicalShare: 0.15,
  /** N_d in Eq. 7: in a word more frequent than one in this many, drift outweighs sampling. */
  driftTokens: 5000,

  /** k₂ in Eq. 8: the standard errors of its count by which a word may rise beyond any profile. */
  topicErrors: 4,

  /** r₁ and r₂ in Eq. 12: overdispersion is read from words with this expected count. */
  rareCount: { least: 1, most: 10 },
  /** φ_max in Eq. 12: any excess beyond it counts as misfit. */
  maxOverdispersion: 4,
  /** δ₀ in Eq. 13: the least design effect, since the words of one author vary together. */
  minDesignEffect: 1.5,
  /** i₀ in Eq. 13: the weight of δ₀ against the baseline's own scatter, in periods. */
  designEffectPriorPeriods: 4,

  /** κ in Eq. 16: how many times more misfit moves a score than independent errors would. */
  misfitFactor: { own: 6, reference: 20, borrowed: 100 },
  /** κ_d in Eq. 16: the further factor on the variance of each profile's own score. */
  misfitDiagonalFactor: 2,
  /** ε in Eq. 16: every word is taken to drift by at least this part of its frequency. */
  minDrift: 0.01,
  /** γ in Eq. 17: trends bend, so an extended line errs by more than its variance says. */
  slopeVarianceFactor: 2.5,

  /** λ₁ and λ₂ in Eq. 20: the weight of the prior on the split is λ₁ + λ₂ × the part of misfit. */
  splitPrior: 1,
  splitPriorUnderMisfit: 6,
  /** λ₃ in Eq. 21: its weight in intervals is λ₃ × the part of misfit. */
  intervalSplitPrior: 2,
  /** τ in Eq. 19: where the words carry no information, this ridge sends the total to 0. */
  totalRidge: 0.01,

  /** k_d in Eq. 23: a period deviates clearly from this many times its noise on. */
  clearDeviation: 2,
  /** T_n in Eq. 23: a share from this size on must be explained, however noisy its period is. */
  notableShare: 0.1,
  /** e_min in Eq. 23: the fit is poor where the profiles explain less than this. */
  minExplained: 1 / 3,
} as const;
