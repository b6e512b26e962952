import type { Profile } from '../../../counts/profile-set.ts';
import { factorize, solveFactorized } from '../../../math/cholesky.ts';
import { areSame, dot, sum } from '../../../math/vectors.ts';
import { PARAMETERS } from './parameters.ts';
import type { StyleModel } from './style-model.ts';

/** The weight of each of the model's words in an abstract's score. */
export type Direction = Float64Array;

/**
 * The trained part of Eq. 2. If some corpora are left out, the weights of the others are scaled up
 * to make up for them.
 */
export function trainedDirection(model: StyleModel, leftOut: readonly string[]): Direction {
  const others = model.observed.filter(({ corpus }) => !leftOut.includes(corpus));
  const kept = sum(others.map(({ part }) => part));

  const direction = Float64Array.from(model.pairs);
  for (const { weights } of others) {
    for (let w = 0; w < weights.length; w++) direction[w] += weights[w] / kept;
  }
  return direction;
}

/** The log ratio of a word's rates on a profile's two sides, shrunk towards 0. */
function logRatio({ human, machine, humanTokens, machineTokens }: Profile, w: number): number {
  const tokens = (humanTokens + machineTokens) / 2;
  const shrunk = (count: number, of: number) => (count * tokens) / of + PARAMETERS.pseudoCount;
  return Math.log(shrunk(machine[w], machineTokens) / shrunk(human[w], humanTokens));
}

/** The fields over the words' variances, and the Cholesky factor of Woodbury's inner matrix. */
function fieldBasis({ fields, variance }: StyleModel) {
  const n = fields.length;
  const scaled = fields.map((field) => field.map((value, w) => value / variance[w]));
  const factor = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      factor[i * n + j] =
        dot(fields[i], scaled[j]) + Number(i === j) / PARAMETERS.noiseWeights.fields;
    }
  }
  factorize(factor, n);
  return { scaled, factor };
}

const basisCache = new WeakMap<StyleModel, ReturnType<typeof fieldBasis>>();

/**
 * Removes from some weights the component along the differences between fields, by Woodbury's
 * identity.
 */
function withoutFields(model: StyleModel, weights: Float64Array): Float64Array {
  const basis = basisCache.get(model) ?? fieldBasis(model);
  basisCache.set(model, basis);
  const along = Float64Array.from(model.fields, (field) => dot(field, weights));
  solveFactorized(basis.factor, along.length, along);

  const component = new Float64Array(weights.length);
  basis.scaled.forEach((field, i) => {
    for (let w = 0; w < field.length; w++) component[w] += along[i] * field[w];
  });
  return weights.map((weight, w) => weight - component[w]);
}

/**
 * The selected profiles' part of Eq. 2.
 * @param places The place of each of the model's words in the profiles' vocabulary, or −1.
 */
function profilesDirection(model: StyleModel, profiles: Profile[], places: Int32Array) {
  const ratios = Float64Array.from(places, (place) =>
    place < 0 ? 0 : sum(profiles.map((profile) => logRatio(profile, place))),
  );
  const weights = withoutFields(model, ratios);
  const spread = Math.sqrt(sum(weights.map((weight, w) => weight ** 2 * model.variance[w])));
  return weights.map((weight) => (PARAMETERS.directionWeights.profiles * weight) / spread || 0);
}

/** The place of each of some words in a list, or −1. */
export function placesIn(list: readonly string[], words: readonly string[]): Int32Array {
  const places = new Map(list.map((word, w) => [word, w]));
  return Int32Array.from(words, (word) => places.get(word) ?? -1);
}

/** Eq. 2 for one corpus. It caches the weights of all words, which do not depend on the word set. */
export class DirectionCache {
  private last?: { key: unknown[]; places: Int32Array; weights: Direction };

  /**
   * @param isCounted Whether the corpus's file counts a word of the model. An older file may lack
   * some, and those get no weight.
   */
  constructor(
    private readonly model: StyleModel,
    private readonly trained: Direction,
    private readonly isCounted: (w: number) => boolean,
  ) {}

  /** @param words The word set, as positions in the profiles' vocabulary. */
  on(profiles: Profile[], vocabulary: readonly string[], words: number[]): Direction {
    const key = [vocabulary, ...profiles];
    if (!this.last || !areSame(key, this.last.key)) {
      const places = placesIn(vocabulary, this.model.words);
      const own = profilesDirection(this.model, profiles, places);
      const weights = own.map((weight, w) => (this.isCounted(w) ? weight + this.trained[w] : 0));
      this.last = { key, places, weights };
    }

    const { places, weights } = this.last;
    const isChosen = new Uint8Array(vocabulary.length);
    for (const w of words) isChosen[w] = 1;
    const direction = new Float64Array(weights.length);
    for (let w = 0; w < weights.length; w++) {
      if (places[w] >= 0 && isChosen[places[w]]) direction[w] = weights[w];
    }
    return direction;
  }
}
