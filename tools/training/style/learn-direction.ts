import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { AbstractCorpus } from '../../../src/estimate/methods/abstracts/abstract-corpus.ts';
import { fitBaseline } from '../../../src/estimate/methods/abstracts/baseline.ts';
import { trainLogistic, type SparseRow } from '../../../src/math/logistic.ts';

/** About the root of a typical abstract's length. */
const USUAL_ROOT_LENGTH = 12;

/** Root counts on the given words, then the root of the length and a constant, which both drop out. */
function rowsOf({ style, length }: AbstractRecords, members: number[], words: readonly string[]) {
  const places = new Map(words.map((word, w) => [word, w]));
  const columns = style.words.map((word) => places.get(word) ?? -1);
  return members.map((i): SparseRow => {
    const indices = [words.length, words.length + 1];
    const values = [Math.sqrt(length[i]) - USUAL_ROOT_LENGTH, 3];
    for (let j = style.starts[i]; j < style.starts[i + 1]; j++) {
      if (columns[style.word[j]] < 0) continue;
      indices.push(columns[style.word[j]]);
      values.push(Math.sqrt(style.count[j]));
    }
    return { indices: Int32Array.from(indices), values: Float32Array.from(values) };
  });
}

/**
 * The weights of a logistic regression that tells the later records from the earlier ones.
 * @param strength scikit-learn's C.
 */
export function learnDirection(
  records: AbstractRecords,
  { human, machine }: { human: number[]; machine: number[] },
  words: readonly string[],
  strength: number,
): number[] {
  const rows = rowsOf(records, [...human, ...machine], words);
  const labels = rows.map((_, i) => Number(i >= human.length));
  const features = words.length + 2;
  // Two classes each carry half of the difference, which halves the penalty on it.
  const { weights } = trainLogistic(rows, labels, { classes: 2, features, penalty: 2 / strength });
  return words.map((_, w) => weights[features + 1 + w] - weights[w]);
}

/** Scales a direction so that its residual scores on these human abstracts have a spread of 1. */
export function standardized(weights: number[], records: AbstractRecords, human: number[]) {
  const { words } = records.style;
  const corpus = new AbstractCorpus(records, { words, pairs: weights, observed: [] });
  const scores = corpus.scorer.score(corpus.directionAgainst(corpus));
  const members = Uint32Array.from(human);
  const cohorts = [{ date: '', first: 0, last: 0, members, documents: 0, tokens: 0 }];
  const { spread } = fitBaseline({ corpus, cohorts, scores });
  return weights.map((weight) => Number((weight / spread).toFixed(3)));
}
