import { expect, test } from 'vitest';
import { estimateCorpus } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { readNamed } from '../../src/platform/node/files.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { MADE_UP_PROFILE } from '../made-up.ts';

const folder = 'tests/fixtures/version-1';
const library = new Library(
  nodePlatform({ profileFiles: async () => [await readNamed(`${folder}/profiles.parquet`)] }),
);

// The shares are those of the release that wrote the files.
test.each([
  ['2019:2021', 0.31159017],
  ['reference', 0.34103017],
])('files of version 1 still give the same estimate against %s', async (baseline, llm) => {
  const settings = resolveSettings({
    method: 'paper',
    by: 'year',
    words: 'all',
    baseline,
    profiles: [MADE_UP_PROFILE],
  });
  const { periods } = await estimateCorpus(library, `${folder}/corpus.parquet`, settings);
  expect(periods.at(-1)).toMatchObject({
    label: '2024',
    documents: 72,
    llm: expect.closeTo(llm, 7),
  });
});
