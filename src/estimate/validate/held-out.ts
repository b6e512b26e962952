import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { UNDATED } from '../../calendar/periods.ts';
import type { CountMatrix } from '../../counts/count-matrix.ts';
import { FOLDS } from '../../counts/formats/profile-file.ts';
import { profileOfFolds, type Profile } from '../../counts/profile-counts.ts';
import type { Steps } from '../../math/steps.ts';
import { sum } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import type { WordLists } from '../../text/word-lists.ts';
import type { AbstractCorpus } from '../methods/abstracts/abstract-corpus.ts';
import type { HeldOutSource } from '../methods/abstracts/held-out-rewrites.ts';
import type { Settings } from '../settings.ts';
import type { BaselineSource } from '../trends/baseline-source.ts';
import { chooseWords } from '../word-set.ts';

/** What tests on the profiles' own texts need. They involve no corpus. */
export interface Material {
  vocabulary: readonly string[];
  profiles: Profile[];
  lists: WordLists;
  settings: Settings;
  /** The bundled pairs as abstracts, with what was learnt without each source. Titles have none. */
  rewrites: { corpus: AbstractCorpus; sources: HeldOutSource[] } | null;
}

/** The folds whose originals, and those whose rewrites, make up one mixture. */
export interface Recipe {
  human: number[];
  machine: number[];
}

export interface Training {
  folds: number[];
  profiles: Profile[];
}

/** Mixtures of one profile's held-out texts, as the periods of a corpus. */
export interface Mixtures {
  source: string;
  matrix: CountMatrix;
  baseline: BaselineSource;
  truths: { position: number; truth: number }[];
}

/** Nearer to 100%, the upper bound would hide any overestimate. */
const MOST_MACHINE = 0.8;

/** Ordering by a hash gives the same shuffle for the same key on every machine. */
function shuffled(folds: number[], key: string): number[] {
  const ranks = new Map(folds.map((k) => [bytesToHex(sha256(utf8ToBytes(`${key}/${k}`))), k]));
  return [...ranks].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, fold]) => fold);
}

export const dealFolds = (seed: number): number[] => shuffled([...Array(FOLDS).keys()], `${seed}`);

/** Every number of rewritten folds from none to 80%, each drawn `repeats` times. */
export function drawRecipes(folds: number[], key: string, repeats = 1): Recipe[] {
  const recipes: Recipe[] = [{ human: folds, machine: [] }];
  for (let size = 1; size <= MOST_MACHINE * folds.length; size++) {
    for (let repeat = 0; repeat < repeats; repeat++) {
      const order = shuffled(folds, `${key}/${size}/${repeat}`);
      recipes.push({ human: order.slice(size), machine: order.slice(0, size) });
    }
  }
  return recipes;
}

function tooSmall({ id }: Profile): Problem {
  return new Problem(
    `The profile ${id} has too few texts to hold some out; deselect it or build it from more texts.`,
  );
}

export function* train(profiles: Profile[], folds: number[]): Steps<Training> {
  const trained: Profile[] = [];
  for (const profile of profiles) {
    yield;
    const part = profileOfFolds(profile, folds);
    if (part.humanTokens === 0 || part.machineTokens === 0) throw tooSmall(profile);
    trained.push(part);
  }
  return { folds, profiles: trained };
}

/** Held-out texts have no say in the word set, so the minimum count shrinks with the profiles. */
export function wordsOf({ vocabulary, lists, settings }: Material, training: Training): number[] {
  const minCount = (settings.minCount * training.folds.length) / FOLDS;
  return chooseWords(vocabulary, training.profiles, { ...settings, minCount }, lists).words;
}

/** Pooling the human sides of several fields would add a difference of field to every mixture. */
function humanSideOf({ human, humanTokens, byFold }: Profile): BaselineSource {
  const foldCounts = new Float32Array(human.length * FOLDS);
  for (let w = 0; w < human.length; w++) {
    for (let row = byFold.start[w]; row < byFold.start[w + 1]; row++) {
      foldCounts[w * FOLDS + byFold.fold[row]] += byFold.human[row];
    }
  }
  return {
    kind: 'reference',
    counts: Float64Array.from(human),
    tokens: humanTokens,
    foldCounts,
    foldTokens: byFold.humanTokens,
  };
}

/** Mixes the texts of profile p. Their baseline is the same profile's originals in training. */
export function mix(
  { vocabulary, profiles }: Material,
  training: Training,
  p: number,
  recipes: Recipe[],
): Mixtures {
  const { id, byFold } = profiles[p];
  const counts = new Float64Array(vocabulary.length * recipes.length);
  for (const [t, recipe] of recipes.entries()) {
    const sides = Array.from({ length: FOLDS }, (_, fold) =>
      recipe.human.includes(fold) ? byFold.human : recipe.machine.includes(fold) && byFold.machine,
    );
    for (let w = 0; w < vocabulary.length; w++) {
      for (let row = byFold.start[w]; row < byFold.start[w + 1]; row++) {
        const side = sides[byFold.fold[row]];
        if (side) counts[w * recipes.length + t] += side[row];
      }
    }
  }

  const total = (byFold: Float64Array, folds: number[]) => sum(folds.map((fold) => byFold[fold]));
  const both = (human: Float64Array, machine: Float64Array) =>
    Float64Array.from(recipes, (r) => total(human, r.human) + total(machine, r.machine));
  const tokens = both(byFold.humanTokens, byFold.machineTokens);
  if (tokens.includes(0)) throw tooSmall(profiles[p]);

  return {
    source: id,
    matrix: {
      words: vocabulary,
      counts,
      periods: recipes.map(() => UNDATED),
      span: UNDATED,
      positions: new Map(),
      tooCoarse: 0,
      tokens,
      documents: both(byFold.humanDocuments, byFold.machineDocuments),
    },
    baseline: humanSideOf(training.profiles[p]),
    truths: recipes.map(({ machine }, position) => ({
      position,
      truth: total(byFold.machineTokens, machine) / tokens[position],
    })),
  };
}
