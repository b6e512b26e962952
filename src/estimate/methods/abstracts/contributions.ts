import type { Steps } from '../../../math/steps.ts';
import { sum } from '../../../math/vectors.ts';
import { sizeOf, type AbstractCorpus, type Cohort } from './abstract-corpus.ts';
import { placesIn } from './direction.ts';
import { PARAMETERS } from './parameters.ts';
import type { Sample, ShareReader } from './reader.ts';
import { ROOTS } from './scorer.ts';

/** The mean feature of each of some words. */
function* meansOf(corpus: AbstractCorpus, cohorts: Cohort[], words: string[]): Steps<number[]> {
  const { style } = corpus.records;
  const totals = new Float64Array(style.words.length);
  for (const { members } of cohorts) {
    for (const i of members) {
      for (let j = style.starts[i]; j < style.starts[i + 1]; j++) {
        totals[style.word[j]] += ROOTS[style.count[j]] * corpus.perRoot[i];
      }
    }
    yield;
  }
  const size = sizeOf(cohorts);
  return Array.from(placesIn(style.words, words), (place) => (totals[place] ?? 0) / size);
}

/**
 * Divides a share among the words, by how far each has moved the mean score since the
 * baseline. The parts sum to the share.
 */
export function* contributionsOf(
  reader: ShareReader,
  { cohorts, share }: Sample,
  words: string[],
): Steps<Float64Array> {
  const { corpus } = reader.input.read;
  const places = placesIn(corpus.model.words, words);
  const before =
    sizeOf(reader.early) >= PARAMETERS.smallestBaseline
      ? yield* meansOf(corpus, reader.early, words)
      : Array.from(places, (place) => corpus.model.centre[place] ?? 0);
  const after = yield* meansOf(corpus, cohorts, words);
  const shifts = Float64Array.from(
    places,
    (place, w) => (reader.direction[place] ?? 0) * (after[w] - before[w]),
  );

  const [net, gross] = [sum(shifts), sum(shifts.map(Math.abs))];
  if (gross === 0) return shifts;
  // In a period without LLM style the shifts nearly cancel, so the divisor has a floor to keep the
  // parts from exploding.
  const scale = share / Math.max(Math.abs(net), gross / 4);
  const rest = share - scale * net;
  return shifts.map((shift) => scale * shift + (rest * Math.abs(shift)) / gross);
}
