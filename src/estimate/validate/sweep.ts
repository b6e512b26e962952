import { FOLDS } from '../../counts/formats/profile-file.ts';
import type { Steps } from '../../math/steps.ts';
import { Problem } from '../../problem.ts';
import { resolveSettings } from '../defaults.ts';
import type { EstimateInput } from '../estimator.ts';
import { FitCache } from '../fit-cache.ts';
import { methodOf } from '../methods/descriptions.ts';
import type { Settings } from '../settings.ts';
import { chooseWords } from '../word-set.ts';
import { planCleanPeriods, zeroAt } from './clean-periods.ts';
import { dealFolds, drawRecipes, mix, train, wordsOf, type Material } from './held-out.ts';
import { readRewriteMixtures } from './rewrite-mixtures.ts';
import { attempt, runTrials, scoreOf, type OnFraction, type Trial } from './trials.ts';

export const SWEPT_LISTS = [
  'stopwords',
  ...[300, 1000, 3000, 5000, 10_000, 20_000, 40_000].map((top) => `books:${top}`),
];
export const SWEPT_COUNTS = [1, 3, 5, 10, 20];

const REPEATS = 3;
/** The last folds dealt, and as many before them, are the test texts of reporting and of choosing. */
const TEST_FOLDS = FOLDS / 4;

export type Candidate = Pick<Settings, 'words' | 'minCount'>;
type CorpusInput = Pick<EstimateInput, 'matrix' | 'baseline' | 'abstracts'>;

/** A word set and its mean absolute errors. Null where it gives no estimate. */
export interface Rating extends Candidate {
  size: number;
  mixtures: number | null;
  placebo: number | null;
  /** Their sum. Reading 0 everywhere is perfect on the placebo, but some 40 points off on mixtures. */
  error: number | null;
}

export interface Sweep {
  cells: Rating[];
  /** The winner and the method's default set, rated anew on text that had no part in the choice. */
  best: Rating;
  standard: Rating;
  /** Without clean periods in the corpus, only mixtures count. */
  hasPlacebo: boolean;
}

/** To and fro, so that each set differs little from the one before. */
const candidates = (): Candidate[] =>
  SWEPT_COUNTS.toReversed().flatMap((minCount, row) =>
    (row % 2 === 0 ? SWEPT_LISTS : SWEPT_LISTS.toReversed()).map((words) => ({ words, minCount })),
  );

/** The earlier clean periods choose and the later ones report. */
function* splitCleanPeriods(material: Material, corpus: CorpusInput, standard: Candidate) {
  const { vocabulary, profiles, lists } = material;
  const settings = { ...material.settings, ...standard };
  const { words } = chooseWords(vocabulary, profiles, settings, lists);
  const plan = planCleanPeriods(corpus.matrix.periods, corpus.baseline).find(
    ({ positions }) => positions.length > 1,
  );
  if (!plan) return null;

  const { baseline, positions } = plan;
  const input = { matrix: corpus.matrix, abstracts: corpus.abstracts, baseline, profiles };
  const isUsable =
    typeof (yield* attempt(runTrials({ ...input, words, settings }, []))) !== 'string';
  const half = positions.length >> 1;
  const [early, late] = [positions.slice(0, half), positions.slice(half)];
  return isUsable
    ? { choosing: { input, positions: early }, reporting: { input, positions: late } }
    : null;
}

interface Stage {
  /** The last of these make the mixtures, and the others train. */
  folds: number[];
  placebo?: { input: Omit<EstimateInput, 'words' | 'settings'>; positions: number[] };
  cache?: FitCache;
}

/** The trials of each settings on mixtures of the stage's texts, or null where they give none. */
function* mixtureTrials(
  material: Material,
  rivals: Settings[],
  { folds, cache }: Stage,
  progress: OnFraction,
): Steps<(Trial[] | null)[]> {
  const trainingFolds = folds.slice(0, -TEST_FOLDS);
  const recipesOf = (id: string) =>
    drawRecipes(folds.slice(-TEST_FOLDS), `${material.settings.seed}/${id}`, REPEATS);
  const results = rivals.map((): Trial[] | null => []);
  const add = (i: number, trials: Trial[] | string) =>
    (results[i] = typeof trials === 'string' ? null : [...(results[i] ?? []), ...trials]);

  if (methodOf(material.settings).needsRecords) {
    for (const [i, settings] of rivals.entries()) {
      const own = { ...material, settings };
      add(i, yield* attempt(readRewriteMixtures(own, trainingFolds, recipesOf)));
      progress((i + 1) / rivals.length);
    }
    return results;
  }

  const training = yield* train(material.profiles, trainingFolds);
  const { profiles } = training;
  const wordSets: number[][] = [];
  for (const settings of rivals) {
    yield;
    wordSets.push(wordsOf({ ...material, settings }, training));
  }
  for (const [p, { id }] of profiles.entries()) {
    const { matrix, baseline, truths } = mix(material, training, p, recipesOf(id));
    for (const [i, settings] of rivals.entries()) {
      if (!results[i]) continue;
      const input = { matrix, baseline, profiles, words: wordSets[i], settings, cache };
      add(i, yield* attempt(runTrials(input, truths)));
      progress((p + (i + 1) / rivals.length) / profiles.length);
    }
  }
  return results;
}

function* rate(
  material: Material,
  sets: Candidate[],
  stage: Stage,
  progress: OnFraction,
): Steps<Rating[]> {
  const { vocabulary, profiles, lists } = material;
  const { placebo, cache } = stage;
  const rivals = sets.map((set) => ({ ...material.settings, ...set }));
  const mixed = yield* mixtureTrials(material, rivals, stage, (done) => progress(0.85 * done));

  const ratings: Rating[] = [];
  for (const [i, settings] of rivals.entries()) {
    yield;
    const { words } = chooseWords(vocabulary, profiles, settings, lists);
    const clean = placebo
      ? yield* attempt(
          runTrials({ ...placebo.input, words, settings, cache }, zeroAt(placebo.positions)),
        )
      : null;
    const trials = mixed[i];
    const mixtures = trials && scoreOf(trials).error;
    const onClean = Array.isArray(clean) ? scoreOf(clean).error : null;
    const error = mixtures === null || typeof clean === 'string' ? null : mixtures + (onClean ?? 0);
    ratings.push({ ...sets[i], size: words.length, mixtures, placebo: onClean, error });
    progress(0.85 + (0.15 * ratings.length) / rivals.length);
  }
  return ratings;
}

/** Rates a grid of word sets by the method of the settings, then checks the winner on other text. */
export function* sweepWordSets(
  material: Material,
  corpus: CorpusInput,
  progress: OnFraction = () => {},
): Steps<Sweep> {
  const { method, seed } = material.settings;
  const { words, minCount } = resolveSettings({ method });
  const folds = dealFolds(seed);
  const clean = yield* splitCleanPeriods(material, corpus, { words, minCount });

  const choosing = {
    folds: folds.slice(0, -TEST_FOLDS),
    placebo: clean?.choosing,
    cache: new FitCache(),
  };
  const cells = yield* rate(material, candidates(), choosing, (done) => progress(0.75 * done));
  const [winner] = cells
    .filter(({ error }) => error !== null)
    .sort((a, b) => Number(a.error) - Number(b.error));
  if (!winner) {
    throw new Problem(
      'No word set gives an estimate; drop the smallest profile or exclude fewer words.',
    );
  }

  const finalists = [
    { words: winner.words, minCount: winner.minCount },
    { words, minCount },
  ];
  const reporting = { folds, placebo: clean?.reporting };
  const [best, standard] = yield* rate(material, finalists, reporting, (done) =>
    progress(0.75 + 0.25 * done),
  );
  return { cells, best, standard, hasPlacebo: clean !== null };
}
