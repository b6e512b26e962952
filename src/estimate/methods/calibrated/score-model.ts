import { sum } from '../../../math/vectors.ts';
import type { BaselineSource } from '../../trends/baseline-source.ts';
import type { PooledPeriod } from './departures.ts';
import { designEffectsInBaseline, designEffectsInFolds } from './design-effect.ts';
import type { Overdispersion } from './overdispersion.ts';
import { PARAMETERS } from './parameters.ts';
import { responseOf, type Response } from './response.ts';
import type { ScoreSums } from './score-sums.ts';
import type { WordWeights } from './word-weights.ts';

/** Eq. 14 and 15: sums of squares over the words, each weighted by the square of its pooled weight. */
export interface SumsOfSquares {
  /** Of the departures from the baseline. */
  deviation: number;
  /** Of what the mixture leaves of them. */
  residual: number;
  /** The deviation that sampling, in the period and in the baseline, would bring alone. */
  noise: number;
  /** What the profiles' own sampling adds to the residual. */
  profileNoise: number;
  /** The part of the residual that is clearly more than noise. */
  misfit: number;
}

/** Eq. 1 for the scores of one word set: their departure is Σ η × response, plus errors. */
export class ScoreModel {
  readonly scores: number;
  readonly priorSplit: Float64Array;
  readonly responses: Response[];
  /** [j][j]: what the design effects do to the scores' covariance. */
  private readonly design: Float64Array;
  private readonly misfitShape: Float64Array;

  constructor(
    private readonly weights: WordWeights,
    private readonly sums: ScoreSums,
    readonly periods: PooledPeriod[],
    private readonly overdispersion: Overdispersion,
    baseline: BaselineSource,
  ) {
    const { scores, profiles, priorSplit } = weights;
    this.scores = scores;
    this.priorSplit = priorSplit;
    this.responses = profiles.map((profile, p) => responseOf(profile, p, sums, scores));
    const effects =
      baseline.kind === 'own'
        ? designEffectsInBaseline(sums, periods, baseline.range, (t) => this.effectiveTokens(t))
        : designEffectsInFolds(sums, weights);
    this.design = sums.humanCovariance.map((_, i) =>
      Math.sqrt(effects[i % scores] * effects[Math.floor(i / scores)]),
    );

    const last = scores * scores - 1;
    const factor = PARAMETERS.misfitFactor[baseline.kind];
    this.misfitShape = sums.misfitCovariance.map((value, i) => {
      const isOwnVariance = i < last && i % (scores + 1) === 0;
      const diagonal = isOwnVariance ? PARAMETERS.misfitDiagonalFactor : 1;
      return (factor * diagonal * value) / sums.misfitCovariance[last] || 0;
    });
  }

  /** Eq. 9, [j]: how far each score is from its baseline in period t. */
  departure(t: number): Float64Array {
    const { departure, baselineBias } = this.sums;
    return baselineBias.map((bias, j) => departure[j * this.periods.length + t] - bias);
  }

  /** Eq. 14 and 15. @param shares Each profile's η. */
  sumsOfSquares(t: number, shares: Float64Array): SumsOfSquares {
    const { sums } = this;
    const count = shares.length;
    const deviation = sums.squared[t];
    const humanVariance = sums.humanCovariance[sums.humanCovariance.length - 1];

    let residual = deviation;
    let variance = humanVariance;
    let profileNoise = 0;
    let noise = humanVariance * this.leverage(t, 1);
    for (let p = 0; p < count; p++) {
      residual -= 2 * shares[p] * sums.aligned[p * this.periods.length + t];
      for (let q = 0; q < count; q++)
        residual += shares[p] * shares[q] * sums.shiftProducts[p * count + q];
      variance += shares[p] * sums.shiftVariance[p];
      profileNoise += shares[p] ** 2 * sums.shiftNoise[p];
    }
    noise += Math.max(0, variance) / this.effectiveTokens(t);

    // Noise itself varies, by about this share of its mean.
    const chance = Math.sqrt(2 * Math.max(0, sums.varianceSquared)) / humanVariance || 0;
    const misfit = Math.max(0, residual - (noise + profileNoise) * (1 + chance));
    return { deviation, residual, noise, profileNoise, misfit };
  }

  /** Eq. 16 and 17, [j][j]: the covariance of the errors from sampling, the baseline, the profiles and misfit. */
  errors(t: number, shares: Float64Array) {
    const { humanCovariance, machineCovariance, misfitCovariance } = this.sums;
    const llm = sum(shares);
    const sampling = 1 / this.effectiveTokens(t);
    const human = (1 - llm) * sampling + this.leverage(t, PARAMETERS.slopeVarianceFactor);
    const drift = PARAMETERS.minDrift ** 2 * misfitCovariance[misfitCovariance.length - 1];
    const misfit = this.sumsOfSquares(t, shares).misfit + drift;

    const covariance = new Float64Array(humanCovariance.length);
    for (let i = 0; i < covariance.length; i++) {
      covariance[i] =
        this.design[i] * (human * humanCovariance[i] + llm * sampling * machineCovariance[i]) +
        misfit * this.misfitShape[i];
    }
    for (let p = 0; p < shares.length; p++) {
      const own = this.responses[p].covariance;
      for (let i = 0; i < covariance.length; i++) covariance[i] += shares[p] ** 2 * own[i];
    }

    const pooled = covariance.length - 1;
    const sampled =
      this.design[pooled] *
      sampling *
      ((1 - llm) * humanCovariance[pooled] + llm * machineCovariance[pooled]);
    return {
      covariance,
      samplingPart: sampled / covariance[pooled] || 0,
      misfitPart: (misfit * this.misfitShape[pooled]) / covariance[pooled] || 0,
    };
  }

  /** Eq. 11: the variance of the baseline's prediction, per unit of a token's variance. */
  private leverage(t: number, slopeFactor: number): number {
    const { tokens, timeSquares } = this.weights.trend;
    return 1 / tokens + (slopeFactor * this.periods[t].time ** 2) / timeSquares;
  }

  private effectiveTokens(t: number): number {
    return this.periods[t].tokens / this.overdispersion.of(t, this.leverage(t, 1));
  }
}
