import { FOLDS } from '../../../counts/formats/profile-file.ts';
import type { WordWeights } from './word-weights.ts';

/** target[offset + i] += factor · values[i]. */
function addScaled(target: Float64Array, offset: number, factor: number, values: Float64Array) {
  const { length } = values;
  for (let i = 0; i < length; i++) target[offset + i] += factor * values[i];
}

/**
 * All that Eq. 9 to 17 need, as sums over the word set. A word's terms do not depend on the other
 * words, so a control adds or removes only the words that it changes.
 *
 * j is a score, p a profile, k a fold and t a period; z is a word's weight, b its baseline
 * frequency, D its shift in a profile and R its departure in a period.
 */
export class ScoreSums {
  /** [j][t]: Σ z·R, the departure of each score. */
  readonly departure: Float64Array;
  /** [j]: the bias of the baseline's score from using its counts in the weights, by cross-fitting. */
  readonly baselineBias: Float64Array;
  /** [p][k][j]: the scores of each fold's texts, times their tokens, under weights learnt without them. */
  readonly human: Float64Array;
  readonly machine: Float64Array;
  /** [j][j]: the scores' covariance per token of human and of machine text, and its shape under misfit. */
  readonly humanCovariance: Float64Array;
  readonly machineCovariance: Float64Array;
  readonly misfitCovariance: Float64Array;

  // The rest measure the residual word by word, each weighted by the square of its pooled z.
  /** [t]: R². */
  readonly squared: Float64Array;
  /** [p][t]: R·D. */
  readonly aligned: Float64Array;
  /** [p][p]: D·D. */
  readonly shiftProducts: Float64Array;
  /** [p]: the variance of D, and the sampling variance per token that D adds. */
  readonly shiftNoise: Float64Array;
  readonly shiftVariance: Float64Array;
  /** The square of the sampling variance per token, which says how many words carry the residual. */
  varianceSquared = 0;

  constructor(scores: number, profiles: number, periods: number) {
    this.departure = new Float64Array(scores * periods);
    this.baselineBias = new Float64Array(scores);
    this.human = new Float64Array(profiles * FOLDS * scores);
    this.machine = new Float64Array(profiles * FOLDS * scores);
    this.humanCovariance = new Float64Array(scores * scores);
    this.machineCovariance = new Float64Array(scores * scores);
    this.misfitCovariance = new Float64Array(scores * scores);
    this.squared = new Float64Array(periods);
    this.aligned = new Float64Array(profiles * periods);
    this.shiftProducts = new Float64Array(profiles * profiles);
    this.shiftNoise = new Float64Array(profiles);
    this.shiftVariance = new Float64Array(profiles);
  }

  /** Adds word w, which `word` has just weighed, or with a `sign` of −1 takes it away. */
  add(w: number, word: WordWeights, departures: Float64Array, sign: number): void {
    const { scores, weight, frequency: b, burstiness, pooledShift, shift } = word;
    const humanVariance = burstiness * b;
    const machineVariance = burstiness * Math.max(0, b + pooledShift);
    const misfitVariance = b * b + pooledShift * pooledShift;

    for (let j = 0; j < scores; j++) {
      const z = sign * weight[j];
      if (z === 0) continue;
      addScaled(this.departure, j * departures.length, z, departures);
      addScaled(this.humanCovariance, j * scores, z * humanVariance, weight);
      addScaled(this.machineCovariance, j * scores, z * machineVariance, weight);
      addScaled(this.misfitCovariance, j * scores, z * misfitVariance, weight);
    }
    this.addHeldOut(w, word, sign);

    const squaredWeight = sign * weight[scores - 1] ** 2;
    for (let t = 0; t < departures.length; t++)
      this.squared[t] += squaredWeight * departures[t] * departures[t];
    for (let p = 0; p < shift.length; p++) {
      if (shift[p] === 0) continue;
      addScaled(this.aligned, p * departures.length, squaredWeight * shift[p], departures);
      addScaled(this.shiftProducts, p * shift.length, squaredWeight * shift[p], shift);
    }
    addScaled(this.shiftNoise, 0, squaredWeight, word.noise);
    addScaled(this.shiftVariance, 0, squaredWeight * burstiness, shift);
    this.varianceSquared += sign * (squaredWeight * humanVariance) ** 2;
  }

  private addHeldOut(w: number, word: WordWeights, sign: number): void {
    const { scores, heldOut, weight, baselineCounts, profiles } = word;

    for (let k = 0; k < FOLDS; k++) {
      const frequency = (sign * baselineCounts[k]) / word.trend.tokens;
      if (frequency === 0) continue;
      for (let j = 0; j < scores; j++) {
        this.baselineBias[j] += frequency * (heldOut[k * scores + j] - weight[j]);
      }
    }

    for (let p = 0; p < profiles.length; p++) {
      const rows = profiles[p].byFold;
      const factor = sign * word.fieldFactor[p];
      for (let row = rows.start[w]; row < rows.start[w + 1]; row++) {
        const from = rows.fold[row] * scores;
        const to = p * FOLDS * scores + from;
        const human = factor * rows.human[row];
        const machine = factor * rows.machine[row];
        for (let j = 0; j < scores; j++) {
          this.human[to + j] += human * heldOut[from + j];
          this.machine[to + j] += machine * heldOut[from + j];
        }
      }
    }
  }
}
