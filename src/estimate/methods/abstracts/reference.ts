import type { Factor } from '../../../counts/abstract-records.ts';
import { dot, sum } from '../../../math/vectors.ts';
import { Problem } from '../../../problem.ts';
import { AbstractCorpus } from './abstract-corpus.ts';
import type { Direction } from './direction.ts';
import { FINE, fineBin } from './histogram.ts';
import type { StyleModel } from './style-model.ts';

/** The reference's records are scored anew at every move of the word set. */
const corpusCache = new WeakMap<StyleModel, AbstractCorpus>();

/** Subtracts from each score the mean of its group, in place. */
function centredInGroups(scores: Float64Array, { levels, codes }: Factor): Float64Array {
  const [totals, sizes] = [0, 1].map(() => new Float64Array(levels.length));
  for (let i = 0; i < scores.length; i++) {
    totals[codes[i]] += scores[i];
    sizes[codes[i]]++;
  }
  for (let i = 0; i < scores.length; i++) scores[i] -= totals[codes[i]] / sizes[codes[i]];
  return scores;
}

/** What human abstracts of any field score in one direction. */
export class Reference {
  /** The fine histogram of standard scores within a field. */
  readonly shape = new Float64Array(FINE.bins);
  /**
   * The variance of z² / 2 for a standard score z. It determines the sampling error of a fitted
   * scale.
   */
  readonly scaleNoise: number;
  /** How far fields' levels differ in this direction, beyond what left-out fields showed. */
  readonly imbalance: number;

  private readonly centre: number;
  private readonly lengthSlope: number;
  private unit = 1;

  constructor(
    model: StyleModel,
    readonly direction: Direction,
  ) {
    this.centre = dot(direction, model.centre);
    this.lengthSlope = dot(direction, model.lengthSlope);

    const corpus = corpusCache.get(model) ?? new AbstractCorpus(model.reference, model);
    corpusCache.set(model, corpus);
    const within = centredInGroups(this.standardScores(corpus), corpus.records.group);

    const spread = Math.sqrt(dot(within, within) / within.length);
    if (!(spread > 0)) {
      throw new Problem(
        'The word set has none of the style words that this method counts; choose a larger word list or lower the minimum count.',
      );
    }

    let fourths = 0;
    for (let i = 0; i < within.length; i++) {
      const z = within[i] / spread;
      this.shape[fineBin(z)]++;
      fourths += z * z * z * z;
    }
    this.scaleNoise = (fourths / within.length - 1) / 4;
    this.unit = spread * Math.exp(model.spread.scale.mean);

    // Training makes the full direction nearly blind to differences between fields, but a smaller
    // word set brings some of them back.
    const squares = model.fields.map((field) => dot(direction, field) ** 2);
    this.imbalance = Math.sqrt(sum(squares)) / this.unit;
  }

  /** Eq. 3: each record's score above what its length predicts, in human standard deviations. */
  standardScores({ scorer, perRoot, logLength }: AbstractCorpus): Float64Array {
    const { centre, lengthSlope, unit } = this;
    const sums = scorer.score(this.direction);
    const scores = new Float64Array(sums.length);
    for (let i = 0; i < sums.length; i++) {
      scores[i] = (sums[i] * perRoot[i] - centre - lengthSlope * logLength[i]) / unit;
    }
    return scores;
  }
}
