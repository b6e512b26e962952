import type { StyleCounts } from '../../../counts/abstract-records.ts';
import { placesIn, type Direction } from './direction.ts';

/**
 * Weights and roots are rounded to binary fractions, whose sums and products are exact. A score is
 * then the same by whichever steps the word set was reached, and is 0 without any of its words.
 */
const rounded = (value: number) => Math.round(value * 2 ** 16) / 2 ** 16;

/** The square root of each count that a record can hold. */
export const ROOTS = Float64Array.from({ length: 256 }, (_, count) => rounded(Math.sqrt(count)));

/** The same counts by word: word `w` has the entries from `starts[w]` up to `starts[w + 1]`. */
function transpose({ words, starts: rows, word, count }: StyleCounts) {
  const starts = new Uint32Array(words.length + 1);
  for (let j = 0; j < word.length; j++) starts[word[j] + 1]++;
  for (let w = 0; w < words.length; w++) starts[w + 1] += starts[w];

  const next = starts.slice();
  const columns = { starts, record: new Uint32Array(word.length), count: count.slice() };
  for (let i = 0; i + 1 < rows.length; i++) {
    for (let j = rows[i]; j < rows[i + 1]; j++) {
      const place = next[word[j]]++;
      columns.record[place] = i;
      columns.count[place] = count[j];
    }
  }
  return columns;
}

type CountsByWord = ReturnType<typeof transpose>;

function addWord(scores: Float64Array, byWord: CountsByWord, w: number, weight: number): void {
  const { starts, record, count } = byWord;
  const roots = ROOTS;
  for (let j = starts[w], end = starts[w + 1]; j < end; j++) {
    scores[record[j]] += weight * roots[count[j]];
  }
}

/** Sums weight × √count for every abstract of a corpus, and revisits only the words whose weight has changed. */
export class Scorer {
  private last?: { weights: Float64Array; scores: Float64Array };
  private byWord?: CountsByWord;

  private readonly places: Int32Array;

  constructor(
    private readonly style: StyleCounts,
    modelWords: readonly string[],
  ) {
    this.places = placesIn(modelWords, style.words);
  }

  /** The next call overwrites the result. */
  score(direction: Direction): Float64Array {
    const { places } = this;
    const weights = new Float64Array(places.length);
    for (let w = 0; w < places.length; w++) {
      if (places[w] >= 0) weights[w] = rounded(direction[places[w]]);
    }
    const scores = this.last ? this.update(this.last, weights) : this.scoreAll(weights);
    this.last = { weights, scores };
    return scores;
  }

  private scoreAll(weights: Float64Array): Float64Array {
    const { starts, word, count } = this.style;
    const scores = new Float64Array(starts.length - 1);
    for (let i = 0; i < scores.length; i++) {
      let score = 0;
      for (let j = starts[i]; j < starts[i + 1]; j++) score += weights[word[j]] * ROOTS[count[j]];
      scores[i] = score;
    }
    return scores;
  }

  private update(last: NonNullable<Scorer['last']>, weights: Float64Array): Float64Array {
    const { scores } = last;
    for (let w = 0; w < weights.length; w++) {
      const change = weights[w] - last.weights[w];
      if (change !== 0) addWord(scores, (this.byWord ??= transpose(this.style)), w, change);
    }
    return scores;
  }
}
