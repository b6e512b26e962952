import { FOLDS } from '../../counts/formats/profile-file.ts';
import type { Steps } from '../../math/steps.ts';
import { Problem } from '../../problem.ts';
import { monthOf } from '../../calendar/periods.ts';
import type { Cohort } from '../methods/abstracts/abstract-corpus.ts';
import { DirectionCache, trainedDirection } from '../methods/abstracts/direction.ts';
import { modelWithout, type HeldOutSource } from '../methods/abstracts/held-out-rewrites.ts';
import { PARAMETERS } from '../methods/abstracts/parameters.ts';
import { intervalOf, ShareReader } from '../methods/abstracts/reader.ts';
import { DEFAULT_PROFILES } from '../defaults.ts';
import { chooseWords } from '../word-set.ts';
import type { Material, Recipe } from './held-out.ts';
import type { MixtureTrial } from './trials.ts';

const BASELINE = { first: monthOf(2021, 12), last: monthOf(2021, 12) };

/** A profile's originals and rewrites from some folds of its pairs. */
function cohortOf(pairs: number[], { human, machine }: Recipe, month: number): Cohort {
  const members = Uint32Array.from(
    pairs.flatMap((original, i) => {
      if (human.includes(i % FOLDS)) return [original];
      return machine.includes(i % FOLDS) ? [original + 1] : [];
    }),
  );
  return {
    date: '',
    first: month,
    last: month,
    members,
    documents: members.length,
    short: 0,
    tokens: 0,
  };
}

/**
 * Reads mixtures of each selected profile's abstracts by the share of abstracts. The profile's
 * whole source is left out of the direction and the word set. Own profiles keep no single texts,
 * so where only they are selected, the default profiles' abstracts are mixed.
 * @param baselineFolds The folds whose originals make the baseline.
 */
export function* readRewriteMixtures(
  { vocabulary, profiles, lists, settings, rewrites }: Material,
  baselineFolds: number[],
  recipesOf: (profile: string) => Recipe[],
  { intervals = false } = {},
): Steps<MixtureTrial[]> {
  if (!rewrites) throw new Problem('This method reads abstracts only; choose them as the field.');
  const { corpus, sources } = rewrites;
  const { levels, codes } = corpus.records.group;
  const bundled = settings.profiles.filter((id) => levels.includes(id));

  const trials: MixtureTrial[] = [];
  for (const id of bundled.length > 0 ? bundled : DEFAULT_PROFILES) {
    yield;
    const level = levels.indexOf(id);
    const pairs = [...codes.keys()].filter((i) => i % 2 === 0 && codes[i] === level);
    const baseline = cohortOf(pairs, { human: baselineFolds, machine: [] }, BASELINE.last);
    if (baseline.documents < PARAMETERS.smallestBaseline) continue;

    const source = sources.find(({ profiles }) => profiles.includes(id)) as HeldOutSource;
    const others = profiles.filter((profile) => !source.profiles.includes(profile.id));
    const { words } = chooseWords(vocabulary, others[0] ? others : profiles, settings, lists);
    if (words.length === 0) throw new Problem('The word set has no style word; enlarge it.');
    const trained = trainedDirection(modelWithout(corpus.model, source), []);
    const direction = new DirectionCache(corpus.model, trained, () => true).on(
      others,
      vocabulary,
      words,
    );
    const set = { corpus, cohorts: [baseline] };
    const reader = new ShareReader(
      { read: set, whole: set },
      direction,
      BASELINE,
      settings.leastShift,
    );

    for (const recipe of recipesOf(id)) {
      const mixture = cohortOf(pairs, recipe, BASELINE.last + 1);
      const { documents, members } = mixture;
      const sample = reader.read([mixture]);
      trials.push({
        source: id,
        documents,
        truth: members.filter((i) => i % 2 === 1).length / documents,
        llm: sample.share,
        ...(intervals
          ? intervalOf(sample.share, reader.errors(sample))
          : { low: null, high: null }),
      });
    }
  }
  if (trials.length === 0) {
    throw new Problem('These profiles have too few texts to hold some out; select a larger one.');
  }
  return trials;
}
