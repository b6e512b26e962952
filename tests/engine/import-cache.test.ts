import { expect, test, vi } from 'vitest';
import { startImportCache } from '../../src/engine/caches/import-cache.ts';
import { Library } from '../../src/engine/library.ts';
import { adoptFile, adoptImport, prepareFirstChart } from '../../src/engine/own-corpora.ts';
import { countFiles } from '../counting.ts';

import { writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { asJsonLines, madeUpCorpus, madeUpPairs } from '../made-up.ts';

const rows = countProfiles(madeUpPairs({ size: 200 }).map((p) => ({ ...p, field: 'abstract' })));
const platform = nodePlatform({
  profileFiles: async () => [
    { name: 'profiles', bytes: await writeProfileFile(await platform.database(), rows) },
  ],
});

const records = madeUpCorpus({ firstYear: 2024, perMonth: 90 }).map((record, i) => ({
  ...record,
  category: ['a', 'b', 'half \ud800'][i % 3],
  journal: ['', 'Walls', 'Tides'][i % 3],
  authors: ['A One', 'B Two', 'C Three'].slice(i % 3),
  date: i % 50 === 0 ? '2024' : record.date,
}));
const { bytes, counted } = await countFiles([new File([asJsonLines(records)], 'made-up')], {
  provenance: { name: 'Made up' },
  pool: { size: 1 },
});

async function adopt(vocabulary?) {
  const library = new Library(platform);
  const opened = vi.spyOn(library, 'fileOf');
  const entry = vocabulary
    ? await adoptImport(library, startImportCache(counted, vocabulary)())
    : await adoptFile(library, new File([bytes], 'Made up'));
  library.keepUnopened(entry.id, async () => ({ name: 'Made up', bytes }));
  const matrix = (groups, by = 'month', shift = 0) =>
    library.matrix(entry.id, { field: 'abstract', groups, by, shift });
  const all = [await matrix([]), await matrix([], 'quarter', -2), await matrix([], 'year', 7)];
  const { records } = await library.abstracts.corpus(entry.id);
  const wasOpened = opened.mock.calls.length > 0;
  const { cells, provenance, pooled } = await library.overview(entry.id);
  return { entry, all, records, cells, provenance, pooled, wasOpened, group: await matrix(['b']) };
}

const fromFile = await adopt();

test('an import’s cache says what the file does, without opening it', async () => {
  expect(fromFile.all[0].tooCoarse).toBeGreaterThan(0);
  expect(await adopt(await prepareFirstChart(new Library(platform)))).toEqual({
    ...fromFile,
    wasOpened: false,
  });
});

test('counts that were cached for other profiles are read from the file', async () => {
  expect(await adopt(['the', 'of'])).toEqual(fromFile);
});
