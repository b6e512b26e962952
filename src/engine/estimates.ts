import { parseRange } from '../calendar/periods.ts';
import type { Profile, ProfileSet } from '../counts/profile-set.ts';
import { columnOf } from '../estimate/study/columns.ts';
import { readingOf } from '../estimate/methods/abstracts/describe.ts';
import { distributionOf } from '../estimate/methods/abstracts/distribution.ts';
import { fitAbstracts, NO_RECORDS } from '../estimate/methods/abstracts/fit.ts';
import { etaObstacle } from '../estimate/cautions.ts';
import { HUMAN } from '../estimate/bounds.ts';
import { methodOf } from '../estimate/methods/descriptions.ts';
import { estimate, estimateInSteps } from '../estimate/methods/estimators.ts';
import type { EstimateInput } from '../estimate/estimator.ts';
import type { Estimate, ScoreDistribution } from '../estimate/result.ts';
import { etaSettings, type Settings } from '../estimate/settings.ts';
import type { BaselineSource } from '../estimate/trends/baseline-source.ts';
import { chooseWords } from '../estimate/word-set.ts';
import { Problem } from '../problem.ts';
import type { WorkOptions } from '../progress.ts';
import { formatList } from '../text/format.ts';
import type { Subset } from './abstract-library.ts';
import { background } from './background.ts';
import type { Library } from './library.ts';

export function selectProfiles({ profiles }: ProfileSet, settings: Settings): Profile[] {
  const { field } = settings;
  if (profiles.length === 0) {
    throw new Problem(`There is no profile for ${field}s; choose another field.`);
  }
  if (settings.profiles.length === 0)
    throw new Problem('No profile is selected; select at least one.');

  const find = (id: string) => {
    const profile = profiles.find((profile) => profile.id === id);
    if (profile) return profile;
    const known = formatList(profiles.map((profile) => profile.id));
    throw new Problem(`There is no ${field} profile "${id}"; choose among ${known}.`);
  };
  // A bound on a misspelt name would otherwise be ignored without a word.
  Object.keys(settings.bounds)
    .filter((id) => id !== HUMAN)
    .forEach(find);
  return settings.profiles.map(find);
}

async function prepareWordSet(library: Library, settings: Settings) {
  const [set, lists] = await Promise.all([
    library.profileSet(settings.field),
    library.platform.wordLists(),
  ]);
  const profiles = selectProfiles(set, settings);
  return { profiles, ...chooseWords(set.words, profiles, settings, lists) };
}

/** The size of the word set and what each profile costs it. Known even when no estimate is. */
export async function describeWordSet(library: Library, settings: Settings) {
  const { words, cost } = await prepareWordSet(library, settings);
  return { size: words.length, cost };
}

function loadMatrix(library: Library, corpus: string, settings: Settings) {
  return settings.fixedMix
    ? library.fixedMixMatrix(corpus, settings, parseRange(settings.baseline))
    : library.matrix(corpus, settings);
}

async function loadBaseline(
  library: Library,
  corpus: string,
  settings: Settings,
): Promise<BaselineSource> {
  const range = parseRange(settings.baseline);
  if (!range)
    return { kind: 'reference', ...(await library.reference(settings.field, settings.profiles)) };

  const { baselineCorpus } = settings;
  if (baselineCorpus === undefined)
    return { kind: 'own', range, matrix: await loadMatrix(library, corpus, settings) };
  return {
    kind: 'borrowed',
    range,
    matrix: await library.matrix(baselineCorpus, {
      ...settings,
      groups: [],
      shift: 0,
      years: undefined,
    }),
  };
}

/**
 * An empty baseline for the share of abstracts without early years. That method has its own
 * reference and reads no word counts.
 */
const NO_EARLY_YEARS: BaselineSource = {
  kind: 'reference',
  counts: new Float64Array(),
  foldCounts: new Float32Array(),
  foldTokens: new Float64Array(),
  tokens: 0,
};

/** The input from the corpus's records, without its word totals. */
async function prepareAbstracts(
  library: Library,
  corpus: string,
  settings: Settings,
  where?: Subset['where'],
): Promise<EstimateInput> {
  const { field, fixedMix, shift, years, keep } = settings;
  if (field !== 'abstract') {
    throw new Problem('The share of abstracts cannot read titles; choose the calibrated method.');
  }

  const slice = { ...settings, where };
  const [read, whole, set, { profiles, words }] = await Promise.all([
    library.abstracts.set(corpus, slice),
    library.abstracts.set(corpus, { groups: [], shift, years, keep }),
    library.profileSet(field),
    prepareWordSet(library, settings),
  ]);
  if (!read || !whole) throw new Problem(NO_RECORDS);

  const matrix = await library.abstracts.matrix(corpus, slice, read, set.words);
  const range = parseRange(settings.baseline);
  const column = where && columnOf(read.corpus.records, where.column);
  return {
    matrix,
    profiles,
    words,
    baseline: range ? { kind: 'own', range, matrix } : NO_EARLY_YEARS,
    settings,
    abstracts: { read, whole, column, fixedMix },
  };
}

/** @param where For a method that reads records: only those with this value of a column. */
export async function prepareEstimate(
  library: Library,
  corpus: string,
  settings: Settings,
  where?: Subset['where'],
): Promise<EstimateInput> {
  if (methodOf(settings).needsRecords) return prepareAbstracts(library, corpus, settings, where);
  const [kept] = Object.keys(settings.keep ?? {});
  if (kept !== undefined) {
    throw new Problem(
      `Word totals are kept by group and date alone, so η cannot be limited by “${kept}”; lift that limit to see it.`,
    );
  }
  const [matrix, { profiles, words }] = await Promise.all([
    loadMatrix(library, corpus, settings),
    prepareWordSet(library, settings),
  ]);
  return {
    matrix,
    profiles,
    words,
    baseline: await loadBaseline(library, corpus, settings),
    settings,
  };
}

/** The work's result, or the reason why these settings have none. */
export const orProblem = <T>(work: Promise<T>): Promise<T | Problem> =>
  work.catch((error: unknown) => (error instanceof Problem ? error : Promise.reject(error)));

/** The η that stands beside a headline, or the reason why there is none. */
export async function etaBeside(
  library: Library,
  { corpus, settings, estimate }: { corpus: string; settings: Settings; estimate: Estimate },
  work: WorkOptions,
): Promise<Estimate | Problem> {
  const obstacle = etaObstacle(estimate.headline, settings);
  if (obstacle) return new Problem(obstacle);
  return orProblem(estimateWithIntervals(library, corpus, etaSettings(settings), work));
}

/** Point estimates, quickly enough to follow a slider. */
export async function estimateCorpus(
  library: Library,
  corpus: string,
  settings: Settings,
): Promise<Estimate> {
  return estimate({ ...(await prepareEstimate(library, corpus, settings)), cache: library.fits });
}

/** The same with intervals, in slices that let other requests in. */
export async function estimateWithIntervals(
  library: Library,
  corpus: string,
  settings: Settings,
  { signal }: WorkOptions = {},
): Promise<Estimate> {
  const run = background(signal);
  const input = { ...(await prepareEstimate(library, corpus, settings)), cache: library.fits };
  return (await run(estimateInSteps(input, { intervals: true }))).estimate;
}

/** The scores of the period with this label, beside the baseline's. */
export async function scoreDistribution(
  library: Library,
  corpus: string,
  settings: Settings,
  period: string,
  { signal }: WorkOptions = {},
): Promise<ScoreDistribution> {
  const input = await prepareAbstracts(library, corpus, settings);
  const { periods, reader } = await background(signal)(fitAbstracts(input));
  const fit = periods.find(({ label, isUsable }) => label === period && isUsable);
  if (!fit) throw new Problem(`There are no scores for ${period}; choose another period.`);
  return distributionOf(reader, fit.sample, readingOf(reader, fit, true).rangeOnly);
}
