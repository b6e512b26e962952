/** Reads records through the product's own engine, with a model that a check has trained or altered. */
import type { AbstractRecords } from '../../src/counts/abstract-records.ts';
import { CACHE_FILES } from '../../src/counts/catalogue.ts';
import { packValue, unpackValue, type CountsCache } from '../../src/counts/formats/counts-cache.ts';
import { estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import {
  STYLE_MODEL_FILE,
  type StyleModel,
} from '../../src/estimate/methods/abstracts/style-model.ts';
import type { Estimate } from '../../src/estimate/result.ts';
import { once } from '../../src/once.ts';
import { platform } from '../training/style/sources.ts';

/** Spares each model the loading of the profiles. */
export const countsCache = once(async () =>
  unpackValue<CountsCache>(await platform.bundledFile(CACHE_FILES.counts)),
);

export type Read = (records: AbstractRecords, given?: object) => Promise<Estimate>;

export function readerWith(model: StyleModel): Read {
  const bundledFile = (name: string) =>
    name === STYLE_MODEL_FILE ? packValue(model) : platform.bundledFile(name);
  const library = new Library({ ...platform, countsCache, bundledFile });
  let corpora = 0;

  return async (records, given = {}) => {
    const id = `test ${corpora++}`;
    await library.abstracts.corpus(id, records);
    return estimateWithIntervals(
      library,
      id,
      resolveSettings({ method: 'abstracts', by: 'year', ...given }),
    );
  };
}
