import type { Steps } from '../../../math/steps.ts';
import { sum } from '../../../math/vectors.ts';
import type { AbstractSet, Cohort } from './abstract-corpus.ts';
import type { ShareReader } from './reader.ts';
import { ROOTS } from './scorer.ts';

/** Each style word's root count per word of text. */
function* ratesOf({ corpus }: AbstractSet, cohorts: Cohort[]): Steps<Map<string, number>> {
  const { words, starts, word, count } = corpus.records.style;
  const totals = new Float64Array(words.length);
  let tokens = 0;
  for (const { members } of cohorts) {
    for (const i of members) {
      for (let j = starts[i]; j < starts[i + 1]; j++) totals[word[j]] += ROOTS[count[j]];
      tokens += corpus.records.length[i];
    }
    yield;
  }
  return new Map(words.map((one, w) => [one, totals[w] / tokens]));
}

/**
 * Divides a share among the words, by how far each has moved the mean score since the
 * baseline. The parts sum to the share before it is cut off at 0.
 */
export function* contributionsOf(
  reader: ShareReader,
  cohorts: Cohort[],
  words: string[],
): Steps<Float64Array> {
  const before = yield* ratesOf(reader.human, reader.human.cohorts);
  const after = yield* ratesOf(reader.set, cohorts);
  const shifts = Float64Array.from(
    words,
    (word) =>
      (reader.direction.get(word) ?? 0) * ((after.get(word) ?? 0) - (before.get(word) ?? 0)),
  );

  const { share } = reader.tail(cohorts);
  const [net, gross] = [sum(shifts), sum(shifts.map(Math.abs))];
  if (gross === 0) return shifts;
  // In a clean period the shifts cancel, and dividing by their sum would blow them up.
  const scale = Math.abs(share) / Math.max(Math.abs(net), gross / 4);
  const rest = share - scale * net;
  return shifts.map((shift) => scale * shift + (rest * Math.abs(shift)) / gross);
}
