import type { Profile } from '../../../counts/profile-set.ts';
import { PARAMETERS } from './parameters.ts';
import type { StyleModel } from './style-model.ts';

/** The weight of each word in an abstract's score. Any other word has none. */
export type Direction = Map<string, number>;

/** The trained part of Eq. 1, without the observed style of the corpora that are left out. */
export function trainedDirection(model: StyleModel, leftOut: readonly string[]): Direction {
  const { pairs, observed } = PARAMETERS.directionWeights;
  const others = model.observed.filter(({ corpus }) => !leftOut.includes(corpus));
  return new Map(
    model.words.map((word, w) => [
      word,
      others.reduce(
        (total, { weights }) => total + (observed * weights[w]) / others.length,
        pairs * model.pairs[w],
      ),
    ]),
  );
}

/** Eq. 2: the log ratio of a word's rates on a profile's two sides, shrunk towards 0. */
function logRatio({ human, machine, humanTokens, machineTokens }: Profile, w: number): number {
  const tokens = (humanTokens + machineTokens) / 2;
  const shrunk = (count: number, of: number) => (count * tokens) / of + PARAMETERS.pseudoCount;
  return Math.log(shrunk(machine[w], machineTokens) / shrunk(human[w], humanTokens));
}

/**
 * Eq. 1 on a word set.
 * @param words Positions in the profiles' vocabulary.
 */
export function directionOf(
  trained: Direction,
  profiles: Profile[],
  vocabulary: readonly string[],
  words: number[],
): Direction {
  const perProfile = PARAMETERS.directionWeights.profiles / profiles.length;
  const direction: Direction = new Map();
  for (const w of words) {
    let weight = trained.get(vocabulary[w]) ?? 0;
    for (const profile of profiles) weight += perProfile * logRatio(profile, w);
    direction.set(vocabulary[w], weight);
  }
  return direction;
}
