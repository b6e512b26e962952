import { METHOD_NAMES } from '../estimate/methods/descriptions.ts';
import type { Settings } from '../estimate/settings.ts';
import { testCleanPeriods } from '../estimate/validate/clean-periods.ts';
import type { Material } from '../estimate/validate/held-out.ts';
import { testKnownMixtures } from '../estimate/validate/known-mixtures.ts';
import { sweepWordSets } from '../estimate/validate/sweep.ts';
import { Problem } from '../problem.ts';
import type { WorkOptions } from '../progress.ts';
import { background } from './background.ts';
import { orProblem, prepareEstimate, selectProfiles } from './estimates.ts';
import type { Library } from './library.ts';

async function loadMaterial(library: Library, settings: Settings): Promise<Material> {
  const [set, lists] = await Promise.all([
    library.profileSet(settings.field),
    library.platform.wordLists(),
  ]);
  const profiles = selectProfiles(set, settings);
  const rewrites = settings.field === 'abstract' ? await library.abstracts.heldOutRewrites() : null;
  return { vocabulary: set.words, profiles, lists, settings, rewrites };
}

const reporter =
  ({ onProgress }: WorkOptions) =>
  (done: number) =>
    onProgress?.({ label: 'Testing', done, total: 1 });

export const validation = {
  async knownMixtures(library: Library, settings: Settings, work: WorkOptions = {}) {
    const run = background(work.signal);
    return run(testKnownMixtures(await loadMaterial(library, settings), reporter(work)));
  },

  async cleanPeriods(library: Library, corpus: string, settings: Settings, work: WorkOptions = {}) {
    const run = background(work.signal);
    const input = await prepareEstimate(library, corpus, settings);
    const others = METHOD_NAMES.filter((method) => method !== settings.method).map((method) =>
      orProblem(prepareEstimate(library, corpus, { ...settings, method })),
    );
    const usable = (await Promise.all(others)).flatMap((other) =>
      other instanceof Problem ? [] : [other],
    );
    return run(testCleanPeriods(input, usable, reporter(work)));
  },

  async sweep(library: Library, corpus: string, settings: Settings, work: WorkOptions = {}) {
    const run = background(work.signal);
    const input = await prepareEstimate(library, corpus, settings);
    return run(sweepWordSets(await loadMaterial(library, settings), input, reporter(work)));
  },
};
