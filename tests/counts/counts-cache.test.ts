import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { Library } from '../../src/engine/library.ts';
import { openingOf, packOpening } from '../../src/engine/caches/opening-cache.ts';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { unpackSnapshot } from '../../src/counts/formats/counts-cache.ts';
import { nodePlatform, readCatalogue } from '../../src/platform/node/platform.ts';

const library = new Library(nodePlatform());

test('the bundled snapshot is what DuckDB reads from the bundled files', async () => {
  const catalogue = await readCatalogue();
  const [{ id, by }] = catalogue.corpora;
  const stored = await unpackSnapshot(await readFile(`public/data/${catalogue.snapshot}`));
  const fresh = await library.takeSnapshot(id, by);

  // Node's comparison, because vitest's takes minutes on millions of numbers.
  const stale = Object.keys(fresh).filter((key) => !isDeepStrictEqual(stored[key], fresh[key]));
  expect(stale).toEqual([]);
});

test("the opening screen's records are those of the first corpus", async () => {
  const { corpora, records } = await readCatalogue();
  const read = async (name) =>
    (
      await readFrequencyFile(new Uint8Array(await readFile(`public/data/${name}`)), name)
    ).records();
  const copy = await read(records);
  expect(copy.size).toBe(corpora[0].documents);
  expect(isDeepStrictEqual(copy, await read(corpora[0].file))).toBe(true);
});

// After a change to the method, `--update` writes the file anew.
test('the opening estimate is what the code gives', async () => {
  const { corpora, opening } = await readCatalogue();
  const fresh = packOpening(await openingOf(library, corpora[0]));
  await expect(fresh).toMatchFileSnapshot(`../../public/data/${opening}`);
});
