/** Liang et al.'s estimator on sentences in memory. The product trains it from a profile file. */
import type { SentenceCounts } from '../../src/counts/sentence-counts.ts';
import {
  liangFromCounts,
  ScoredSentences,
  type LiangEstimate,
  type LiangModel,
} from '../../src/estimate/liang.ts';
import { tokenize } from '../../src/text/tokenize.ts';

function countSentences(sentences: Iterable<string>): SentenceCounts {
  const counts: SentenceCounts = { sentences: 0, containing: new Map() };
  for (const sentence of sentences) {
    counts.sentences++;
    for (const word of new Set(tokenize(sentence))) {
      counts.containing.set(word, (counts.containing.get(word) ?? 0) + 1);
    }
  }
  return counts;
}

export const trainLiang = (human: Iterable<string>, machine: Iterable<string>): LiangModel =>
  liangFromCounts(countSentences(human), countSentences(machine));

export function estimateLiang(model: LiangModel, sentences: Iterable<string>): LiangEstimate {
  const scored = new ScoredSentences(model);
  for (const sentence of sentences) scored.add(sentence);
  return scored.estimate();
}
