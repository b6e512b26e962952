/** Reads records through the product's own engine, with a model that a check has trained or altered. */
import type { AbstractRecords } from '../../src/counts/abstract-records.ts';
import { CACHE_FILES } from '../../src/counts/catalogue.ts';
import { packValue, unpackValue, type CountsCache } from '../../src/counts/formats/counts-cache.ts';
import { estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { runStudy } from '../../src/engine/study.ts';
import { GROUP_COLUMN, valuesOf } from '../../src/estimate/study/columns.ts';
import { designStudy } from '../../src/estimate/study/design.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import {
  STYLE_MODEL_FILE,
  type StyleModel,
} from '../../src/estimate/methods/abstracts/style-model.ts';
import type { Estimate } from '../../src/estimate/result.ts';
import { once } from '../../src/once.ts';
import { platform } from '../training/style/sources.ts';

/** Gives records to the library. They have no file, so the file's overview is faked. */
async function give(library: Library, id: string, records: AbstractRecords) {
  library.overview = async () => ({
    provenance: { name: 'test' },
    cells: [],
    records: async () => records,
  });
  await library.abstracts.corpus(id);
}

/** Loaded once, so that the libraries of all models share the profiles. */
export const countsCache = once(async () =>
  unpackValue<CountsCache>(await platform.bundledFile(CACHE_FILES.counts)),
);

/** The settings for the share of abstracts, by year unless `given` says otherwise. */
export const shareSettings = (given = {}) =>
  resolveSettings({ method: 'abstracts', by: 'year', ...given });

export type Read = (records: AbstractRecords, given?: object) => Promise<Estimate>;

function libraryWith(model: StyleModel): Library {
  const bundledFile = (name: string) =>
    name === STYLE_MODEL_FILE ? packValue(model) : platform.bundledFile(name);
  return new Library({ ...platform, countsCache, bundledFile });
}

/** Sets one group, or every group, of some records against all the others. */
export function comparerWith(model: StyleModel) {
  const library = libraryWith(model);
  let corpora = 0;

  return async (records: AbstractRecords, period: string, only?: string) => {
    const corpus = { id: `test ${corpora++}`, name: 'test', totals: [], hasRecords: true };
    await give(library, corpus.id, records);
    const values = valuesOf(records, GROUP_COLUMN, { groups: [] }).filter(
      ({ value }) => !only || value === only,
    );
    const by = { column: GROUP_COLUMN, values };
    const design = designStudy({
      corpora: [corpus],
      given: {},
      compares: true,
      by,
      against: 'rest',
      period,
    });
    return (await runStudy(library, design)).window.rest;
  };
}

export function readerWith(model: StyleModel): Read {
  const library = libraryWith(model);
  let corpora = 0;

  return async (records, given = {}) => {
    const id = `test ${corpora++}`;
    await give(library, id, records);
    return estimateWithIntervals(library, id, shareSettings(given));
  };
}
