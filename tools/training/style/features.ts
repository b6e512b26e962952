/** An abstract's features: a vector with one value for each style word. */
import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { STYLE_WORDS } from '../../../src/counts/style-words.ts';
import { placesIn } from '../../../src/estimate/methods/abstracts/direction.ts';

export const SIZE = STYLE_WORDS.length;

/** Calls back with each feature of a record: the root of a word's count, over the root of the length. */
export function featuresOf({ style, length }: AbstractRecords) {
  const places = placesIn(STYLE_WORDS, style.words);
  return (i: number, use: (w: number, value: number) => void) => {
    for (let j = style.starts[i]; j < style.starts[i + 1]; j++) {
      if (places[style.word[j]] >= 0)
        use(places[style.word[j]], Math.sqrt(style.count[j] / length[i]));
    }
  };
}

export function meanFeatures(records: AbstractRecords, members: number[]): Float64Array {
  const [each, totals] = [featuresOf(records), new Float64Array(SIZE)];
  for (const i of members) each(i, (w, value) => (totals[w] += value / members.length));
  return totals;
}

export const minus = (a: Float64Array, b: Float64Array) => a.map((value, w) => value - b[w]);

export const weightedSum = (vectors: Float64Array[], weights: number[]): Float64Array =>
  vectors.reduce(
    (total, vector, v) => total.map((x, w) => x + weights[v] * vector[w]),
    new Float64Array(SIZE),
  );
