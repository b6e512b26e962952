import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { CACHE_FILES } from '../../src/counts/catalogue.ts';
import { unpackValue } from '../../src/counts/formats/counts-cache.ts';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { packOpeningCache } from '../../src/engine/caches/opening-cache.ts';
import { Library } from '../../src/engine/library.ts';
import { nodePlatform, readCatalogue } from '../../src/platform/node/platform.ts';

const library = new Library(nodePlatform());
const [first] = (await readCatalogue()).corpora;
const bundled = async (name) => new Uint8Array(await readFile(`public/data/${name}`));

test('the cached counts give what DuckDB reads from the bundled files', async () => {
  const cached = new Library(
    nodePlatform({
      countsCache: async () => unpackValue(await bundled(CACHE_FILES.counts)),
      database: () => Promise.reject(new Error('The cache must do without DuckDB.')),
    }),
  );
  const matrix = (by, shift) => (one) =>
    one.matrix(first.id, { field: 'abstract', groups: [], by, shift });
  const questions = {
    profiles: (one) => one.profileSet('abstract'),
    infos: (one) => one.profileInfos(),
    months: matrix('month', 0),
    years: matrix('year', -5),
  };

  for (const [name, ask] of Object.entries(questions)) {
    // Node's comparison, because vitest's takes minutes on millions of numbers.
    expect(isDeepStrictEqual(await ask(cached), await ask(library)), name).toBe(true);
  }
});

test('the cached records and totals are those of the first corpus', async () => {
  const read = async (name) => {
    const { records, cells, provenance } = await readFrequencyFile(await bundled(name), name);
    return { records: await records(), cells, provenance };
  };
  const copy = await read(CACHE_FILES.records);
  expect(copy.records.size).toBe(first.documents);
  expect(isDeepStrictEqual(copy, await read(first.file))).toBe(true);
});

// After a change to a method, `--update` writes the file anew.
test('the cached estimates are what the code gives', async () => {
  const fresh = await packOpeningCache(library, first);
  await expect(fresh).toMatchFileSnapshot(`../../public/data/${CACHE_FILES.estimates}`);
});
