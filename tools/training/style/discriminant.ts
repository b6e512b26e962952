/** Eq. 1: Fisher's discriminant, in which differences between fields and groups, and drift, are noise. */
import { PARAMETERS } from '../../../src/estimate/methods/abstracts/parameters.ts';
import { USUAL_LOG_LENGTH } from '../../../src/estimate/methods/abstracts/style-model.ts';
import { factorize, solveFactorized } from '../../../src/math/cholesky.ts';
import { dot, median, sum } from '../../../src/math/vectors.ts';
import { featuresOf, meanFeatures, minus, SIZE, weightedSum } from './features.ts';
import type { Field } from './field.ts';

/** The covariance is estimated from at most this many pre-ChatGPT abstracts of each field. */
const MOST_ABSTRACTS = 3000;
const GROUP_SIZE = { fewest: 100, fullWeight: 600 };
const DRIFT = { from: [2015, 2018], to: [2020, 2022], fewest: 500 } as const;

/** The covariance of the features within fields, at a given length, and their slope in log length. */
function withinFields(fields: Field[]) {
  const products = new Float64Array(SIZE * SIZE);
  const withLength = new Float64Array(SIZE);
  const subtract = (vector: Float64Array, weight: number) => {
    for (let a = 0; a < SIZE; a++) {
      for (let b = 0; b <= a; b++) products[a * SIZE + b] -= weight * vector[a] * vector[b];
    }
  };
  let [size, lengthSquares] = [0, 0];

  for (const field of fields) {
    const members = field.clean.slice(0, MOST_ABSTRACTS);
    const [each, usual] = [featuresOf(field.records), field.logLengthOf(members)];
    for (const i of members) {
      const logLength = Math.log(field.records.length[i]) - USUAL_LOG_LENGTH - usual;
      const [words, values]: number[][] = [[], []];
      each(i, (w, value) => (words.push(w), values.push(value)));
      words.forEach((a, j) => {
        withLength[a] += values[j] * logLength;
        words.forEach((b, k) => b <= a && (products[a * SIZE + b] += values[j] * values[k]));
      });
      lengthSquares += logLength ** 2;
    }
    subtract(meanFeatures(field.records, members), members.length);
    size += members.length;
  }
  subtract(withLength, 1 / lengthSquares);

  return {
    /** Its lower triangle. */
    covariance: products.map((product) => product / size),
    lengthSlope: withLength.map((product) => product / lengthSquares),
  };
}

/** One direction of noise, scaled by the root of its weight. */
interface Noise {
  field: Field;
  vector: Float64Array;
}

function scattered(
  parts: { field: Field; features: Float64Array; weight: number }[],
  factor: number,
): Noise[] {
  const total = sum(parts.map(({ weight }) => weight));
  return parts.map(({ field, features, weight }) => ({
    field,
    vector: features.map((value) => value * Math.sqrt((factor * weight) / total)),
  }));
}

type Solver = (change: Float64Array) => Float64Array;

export class Discriminant {
  readonly lengthSlope: Float64Array;
  readonly variance: Float64Array;

  private readonly means: Map<Field, Float64Array>;
  private readonly covariance: Float64Array;
  private readonly factor: Float64Array;
  /** The directions of noise. Those of the fields' means come first, in the order of `fields`. */
  private readonly noise: (Noise & { solved: Float64Array })[];

  private last?: { leftOut?: Field; solve: Solver };

  constructor(readonly fields: Field[]) {
    ({ covariance: this.covariance, lengthSlope: this.lengthSlope } = withinFields(fields));
    const diagonal = this.lengthSlope.map((_, w) => this.covariance[w * (SIZE + 1)]);
    const ridge = PARAMETERS.ridge * median(diagonal);
    this.variance = diagonal.map((variance) => variance + ridge);

    this.factor = this.covariance.slice();
    this.variance.forEach((variance, w) => (this.factor[w * (SIZE + 1)] = variance));
    factorize(this.factor, SIZE);

    const atUsualLength = (field: Field) =>
      weightedSum(
        [meanFeatures(field.records, field.clean), this.lengthSlope],
        [1, -field.logLengthOf(field.clean)],
      );
    this.means = new Map(fields.map((field) => [field, atUsualLength(field)]));

    const { noiseWeights } = PARAMETERS;
    const { departures } = this.fieldMeans();
    const groups = fields.flatMap((field) =>
      field.departures(field.records.group, GROUP_SIZE.fewest).map(({ features, size }) => ({
        field,
        features,
        weight: Math.min(size, GROUP_SIZE.fullWeight),
      })),
    );
    const drifts = fields.flatMap((field) => {
      const change = field.change([...DRIFT.from], [...DRIFT.to], DRIFT.fewest);
      return change ? { field, features: change.features, weight: 1 } : [];
    });
    this.noise = [
      ...scattered(
        fields.map((field, f) => ({ field, features: departures[f], weight: 1 })),
        noiseWeights.fields,
      ),
      ...scattered(groups, noiseWeights.groups),
      ...scattered(drifts, noiseWeights.drift),
    ].map((noise) => ({ ...noise, solved: this.solveWithin(noise.vector) }));
  }

  /** The mean of the fields' mean features, and each field's departure from it. */
  fieldMeans(leftOut?: Field) {
    const means = [...this.means].filter(([field]) => field !== leftOut).map(([, mean]) => mean);
    const centre = weightedSum(
      means,
      means.map(() => 1 / means.length),
    );
    return { centre, departures: means.map((mean) => minus(mean, centre)) };
  }

  private solveWithin(vector: Float64Array): Float64Array {
    const solved = vector.slice();
    solveFactorized(this.factor, SIZE, solved);
    return solved;
  }

  /**
   * The function returned gives the weights that best show a change of the features. The noise has
   * few directions, so Woodbury's identity can leave a field's out without a new factorisation.
   */
  solver(leftOut?: Field): Solver {
    if (this.last?.leftOut !== leftOut || !this.last)
      this.last = { leftOut, solve: this.newSolver(leftOut) };
    return this.last.solve;
  }

  private newSolver(leftOut?: Field): Solver {
    // The fields' departures from their mean add up to 0, so the others are recentred to keep a
    // left-out field from leaking into the training.
    const own = leftOut && this.noise[this.fields.indexOf(leftOut)];
    const recentred = (vectors: Float64Array[]) =>
      weightedSum(vectors, [1, 1 / (this.fields.length - 1)]);
    const kept = this.noise
      .map((noise, k) =>
        own && k < this.fields.length
          ? {
              ...noise,
              vector: recentred([noise.vector, own.vector]),
              solved: recentred([noise.solved, own.solved]),
            }
          : noise,
      )
      .filter(({ field }) => field !== leftOut);
    const small = Float64Array.from(
      kept.flatMap(({ vector }, a) =>
        kept.map(({ solved }, b) => (b > a ? 0 : dot(vector, solved) + Number(a === b))),
      ),
    );
    factorize(small, kept.length);

    return (change) => {
      const weights = this.solveWithin(change);
      const along = Float64Array.from(kept, ({ vector }) => dot(vector, weights));
      solveFactorized(small, kept.length, along);
      kept.forEach(({ solved }, at) => {
        for (let w = 0; w < SIZE; w++) weights[w] -= along[at] * solved[w];
      });
      return weights;
    };
  }

  /** The standard deviation, within a field, of the score with these weights. */
  spreadOf(weights: Float64Array): number {
    let variance = 0;
    for (let a = 0; a < SIZE; a++) {
      const row = this.covariance.subarray(a * SIZE, a * SIZE + a);
      variance +=
        weights[a] * (2 * dot(row, weights) + this.covariance[a * (SIZE + 1)] * weights[a]);
    }
    return Math.sqrt(variance);
  }
}
