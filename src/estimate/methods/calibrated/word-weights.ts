import { FOLDS } from '../../../counts/formats/profile-file.ts';
import type { Profile } from '../../../counts/profile-set.ts';
import { sum } from '../../../math/vectors.ts';
import type { BaselineTrend } from './baseline-trend.ts';
import { PARAMETERS } from './parameters.ts';

/**
 * Eq. 6 and 7: a word's weight is its shift, shrunk towards 0, over its variance. Only the weight
 * uses the shrunken shift. The response is measured afresh, so shrinkage causes no bias.
 */
function weightOf(shift: number, noise: number, b: number, burstiness: number): number {
  const { shiftPriorRelative, shiftPriorAbsolute, shiftPriorTail, shiftPriorTailFrom } = PARAMETERS;
  const prior =
    b * (shiftPriorRelative * b + shiftPriorAbsolute) +
    shiftPriorTail * Math.max(0, shift * shift - shiftPriorTailFrom * noise);
  const shrunk = Math.max(-b, (shift * prior) / (prior + noise));
  const variance =
    burstiness * (b + PARAMETERS.typicalShare * Math.max(0, shrunk)) +
    PARAMETERS.driftTokens * b * b;
  return shrunk / variance;
}

/** Eq. 5: the variance of machine minus human frequency. Occurrences that a rewrite kept cancel. */
function noiseOf(
  human: number,
  machine: number,
  kept: number,
  perHuman: number,
  perMachine: number,
) {
  const { pseudoCount } = PARAMETERS;
  return (
    (human - kept + pseudoCount) * perHuman * perHuman +
    (machine - kept + pseudoCount) * perMachine * perMachine +
    kept * (perMachine - perHuman) ** 2
  );
}

/** Eq. 4: scales a shift from the profile's field to the corpus's, where the word's frequency differs. */
function fieldFactorOf(observed: number, expected: number, burstiness: number): number {
  const { pseudoCount, clearErrors, maxFieldFactor } = PARAMETERS;
  const logRatio = Math.log((observed + pseudoCount) / (expected + pseudoCount));
  const variance = burstiness / (Math.max(observed, expected) + pseudoCount);
  const shrinkage = 1 - (clearErrors ** 2 * variance) / (logRatio * logRatio);
  return shrinkage > 0 ? Math.min(maxFieldFactor, Math.exp(-logRatio * shrinkage)) : 1;
}

/** One over the tokens that are left without each fold. */
const perTokenWithout = (foldTokens: Float64Array, tokens: number) =>
  foldTokens.map((own) => 1 / Math.max(1, tokens - own));

/**
 * Weighs one word at a time, into its own fields. There is a score for each profile and, with
 * several, a last one for all of them pooled. A text's score is Σ weight × frequency.
 */
export class WordWeights {
  readonly scores: number;
  /** π: each profile's part in the pooled score, and in the prior on the split. */
  readonly priorSplit: Float64Array;

  /** Eq. 2: the baseline's frequency b, kept above 0; its exact level; and its slope. */
  frequency = 0;
  level = 0;
  slope = 0;
  /** Eq. 3: variance over mean of the word's count, from how often it recurs within a text. */
  burstiness = 1;
  /** Eq. 5, for each profile: the change in frequency that it would make in this corpus, and its variance. */
  readonly shift: Float64Array;
  readonly noise: Float64Array;
  readonly fieldFactor: Float64Array;
  pooledShift = 0;
  /** The baseline's count in each fold. */
  readonly baselineCounts: Float64Array;
  /** At `fold * scores + j`: the weight in score j, learnt without that fold. */
  readonly heldOut: Float64Array;
  /** Eq. 7: the mean of those, which scores the corpus. */
  readonly weight: Float64Array;

  /** The lists above, end to end. */
  protected readonly lists: Float64Array;
  private readonly perToken: { human: Float64Array; machine: Float64Array }[];
  private readonly perBaselineToken: Float64Array;
  private readonly without = {
    frequency: new Float64Array(FOLDS),
    pooledShift: new Float64Array(FOLDS),
    pooledNoise: new Float64Array(FOLDS),
  };

  constructor(
    readonly profiles: Profile[],
    readonly trend: BaselineTrend,
  ) {
    const count = profiles.length;
    const sizes = Float64Array.from(profiles, (profile) => profile.machineTokens);
    this.scores = count > 1 ? count + 1 : 1;
    this.priorSplit = sizes.map((size) => size / sum(sizes));
    this.lists = new Float64Array(3 * count + FOLDS + (FOLDS + 1) * this.scores);
    let end = 0;
    const list = (length: number) => this.lists.subarray(end, (end += length));
    this.shift = list(count);
    this.noise = list(count);
    this.fieldFactor = list(count);
    this.baselineCounts = list(FOLDS);
    this.heldOut = list(FOLDS * this.scores);
    this.weight = list(this.scores);
    this.perBaselineToken = perTokenWithout(trend.foldTokens, trend.tokens);
    this.perToken = profiles.map(({ byFold, humanTokens, machineTokens }) => ({
      human: perTokenWithout(byFold.humanTokens, humanTokens),
      machine: perTokenWithout(byFold.machineTokens, machineTokens),
    }));
  }

  /** Eq. 2 to 5: everything but the weights, which cost twenty times as much. */
  describe(w: number): void {
    const { profiles, trend } = this;
    this.slope = trend.read(w, this.baselineCounts);
    this.level = sum(this.baselineCounts) / trend.tokens;
    this.frequency = this.level + PARAMETERS.pseudoCount / trend.tokens;

    let occurrences = 0;
    let documents = 0;
    for (const profile of profiles) {
      occurrences += profile.human[w] + profile.machine[w];
      documents += profile.documents[w];
    }
    this.burstiness =
      1 + (2 * (occurrences - documents)) / (documents + PARAMETERS.burstinessPriorTexts);

    this.pooledShift = 0;
    for (let p = 0; p < profiles.length; p++) {
      const { human, machine, kept, humanTokens, machineTokens } = profiles[p];
      const fieldFactor = fieldFactorOf(human[w], this.frequency * humanTokens, this.burstiness);
      const noise = noiseOf(human[w], machine[w], kept[w], 1 / humanTokens, 1 / machineTokens);
      this.fieldFactor[p] = fieldFactor;
      this.shift[p] = fieldFactor * (machine[w] / machineTokens - human[w] / humanTokens);
      this.noise[p] = fieldFactor * fieldFactor * this.burstiness * noise;
      this.pooledShift += this.priorSplit[p] * this.shift[p];
    }
  }

  weigh(w: number): void {
    this.describe(w);
    const { scores, heldOut, weight } = this;
    this.weighHeldOut(w);

    for (let j = 0; j < scores; j++) {
      let total = 0;
      for (let k = 0; k < FOLDS; k++) total += heldOut[k * scores + j];
      weight[j] = total / FOLDS;
    }
  }

  private weighHeldOut(w: number): void {
    const { scores, heldOut, burstiness } = this;
    const { frequency, pooledShift, pooledNoise } = this.without;
    const count = this.frequency * this.trend.tokens;
    for (let k = 0; k < FOLDS; k++) {
      frequency[k] = (count - this.baselineCounts[k]) * this.perBaselineToken[k];
      pooledShift[k] = pooledNoise[k] = 0;
    }

    for (let p = 0; p < this.profiles.length; p++) this.weighInProfile(w, p);
    if (scores > 1) {
      for (let k = 0; k < FOLDS; k++) {
        heldOut[(k + 1) * scores - 1] = weightOf(
          pooledShift[k],
          pooledNoise[k],
          frequency[k],
          burstiness,
        );
      }
    }
  }

  private weighInProfile(w: number, p: number): void {
    const { scores, heldOut, burstiness } = this;
    const { frequency, pooledShift, pooledNoise } = this.without;
    const profile = this.profiles[p];
    const rows = profile.byFold;
    const perToken = this.perToken[p];
    const fieldFactor = this.fieldFactor[p];
    const part = this.priorSplit[p];
    const end = rows.start[w + 1];

    for (let k = 0, row = rows.start[w]; k < FOLDS; k++) {
      let human = profile.human[w];
      let machine = profile.machine[w];
      let kept = profile.kept[w];
      for (; row < end && rows.fold[row] === k; row++) {
        human -= rows.human[row];
        machine -= rows.machine[row];
        kept -= rows.kept[row];
      }

      const shift = fieldFactor * (machine * perToken.machine[k] - human * perToken.human[k]);
      const noise =
        fieldFactor *
        fieldFactor *
        burstiness *
        noiseOf(human, machine, kept, perToken.human[k], perToken.machine[k]);
      heldOut[k * scores + p] = shift === 0 ? 0 : weightOf(shift, noise, frequency[k], burstiness);
      pooledShift[k] += part * shift;
      pooledNoise[k] += part * part * noise;
    }
  }
}
