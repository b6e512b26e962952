import type { CountMatrix } from '../../../counts/count-matrix.ts';
import type { Profile } from '../../../counts/profile-set.ts';
import type { Steps } from '../../../math/steps.ts';
import { dot } from '../../../math/vectors.ts';
import type { BaselineSource } from '../../trends/baseline-source.ts';
import { baselineTrendOf } from './baseline-trend.ts';
import { Departures, pooledPeriodsOf } from './departures.ts';
import { Overdispersion } from './overdispersion.ts';
import { ScoreModel } from './score-model.ts';
import { ScoreSums } from './score-sums.ts';
import { WordWeights } from './word-weights.ts';

/** Long loops yield after this many words, so that a caller can let other work in. */
const WORDS_PER_STEP = 200;

/** The calibrated method for one corpus, baseline and selection of profiles. */
export class Calibration {
  protected readonly weights: WordWeights;
  protected readonly departures: Departures;

  constructor(
    private readonly matrix: CountMatrix,
    profiles: Profile[],
    protected readonly baseline: BaselineSource,
    Weights = WordWeights,
  ) {
    const trend = baselineTrendOf(baseline);
    // As for the headline, years inside the baseline count only where none follows it.
    const end = baseline.kind === 'own' ? baseline.range.last : -1;
    const since = matrix.periods.some(({ first }) => first > end) ? end : -1;
    this.weights = new Weights(profiles, trend);
    this.departures = new Departures(matrix, pooledPeriodsOf(matrix, trend, since));
  }

  /** The linear model of a word set. */
  *modelOf(words: number[]): Steps<ScoreModel> {
    const overdispersion = yield* this.measureOverdispersion();
    const sums = this.emptySums();
    for (const [i, w] of words.entries()) {
      this.addWord(sums, w, 1);
      if ((i + 1) % WORDS_PER_STEP === 0) yield;
    }
    return new ScoreModel(
      this.weights,
      sums,
      this.departures.periods,
      overdispersion,
      this.baseline,
    );
  }

  /** Each word's term in a weighted sum of the scores' departures in period t. */
  *contributions(words: number[], t: number, scoreWeights: Float64Array): Steps<Float64Array> {
    const terms = new Float64Array(words.length);
    for (const [i, w] of words.entries()) {
      this.weights.weigh(w);
      terms[i] = dot(scoreWeights, this.weights.weight) * this.departures.read(w, this.weights)[t];
      if ((i + 1) % WORDS_PER_STEP === 0) yield;
    }
    return terms;
  }

  protected addWord(sums: ScoreSums, w: number, sign: 1 | -1): void {
    this.weights.weigh(w);
    sums.add(w, this.weights, this.departures.read(w, this.weights), sign);
  }

  protected emptySums(): ScoreSums {
    const { scores, profiles } = this.weights;
    return new ScoreSums(scores, profiles.length, this.departures.periods.length);
  }

  protected *measureOverdispersion(): Steps<Overdispersion> {
    const overdispersion = new Overdispersion(this.departures);
    for (let w = 0; w < this.matrix.words.length; w++) {
      if ((w + 1) % (10 * WORDS_PER_STEP) === 0) yield;
      if (!this.weights.profiles.some((profile) => profile.documents[w] > 0)) continue;
      this.weights.describe(w);
      overdispersion.add(w, this.weights);
    }
    return overdispersion;
  }
}
