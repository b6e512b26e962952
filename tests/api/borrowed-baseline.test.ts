import { expect, test } from 'vitest';
import { estimateCorpus } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { adoptCorpus } from '../../src/engine/own-corpora.ts';
import { countFiles } from '../counting.ts';
import { writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { tokenize } from '../../src/text/tokenize.ts';
import { asJsonLines, MADE_UP_PROFILE, madeUpCorpus, madeUpPairs } from '../made-up.ts';

const pairs = madeUpPairs({ size: 1500 }).map((pair) => ({ ...pair, field: 'abstract' }));
/** Another model's versions of a part of the same texts. */
const overlapping = pairs.slice(0, 200).map((pair) => ({ ...pair, model: 'Other' }));

const library = new Library(
  nodePlatform({
    async profileFiles() {
      const rows = countProfiles([...pairs, ...overlapping]);
      return [
        {
          name: 'profiles',
          bytes: await writeProfileFile(await library.platform.database(), rows),
        },
      ];
    },
  }),
);

async function adopt(records) {
  const file = new File([asJsonLines(records)], 'made-up.jsonl');
  const { bytes } = await countFiles([file], {
    provenance: { name: 'Made up' },
    pool: { size: 1 },
  });
  return adoptCorpus(library, { name: 'Made up', bytes });
}

const late = () => adopt(madeUpCorpus({ firstYear: 2024, perMonth: 100 }));
const settings = (changes) =>
  resolveSettings({
    method: 'paper',
    by: 'year',
    words: 'all',
    profiles: [MADE_UP_PROFILE],
    ...changes,
  });

test('the reference counts each human text once, however many profiles use it', async () => {
  const tokensOf = (own) => own.flatMap((pair) => tokenize(pair.human)).length;
  const both = await library.reference('abstract', [MADE_UP_PROFILE, 'Other/polish']);
  expect(both.tokens).toBe(tokensOf(pairs));
  expect(both.counts.reduce((a, b) => a + b)).toBe(both.tokens);
  expect((await library.reference('abstract', ['Other/polish'])).tokens).toBe(
    tokensOf(overlapping),
  );
});

test('a corpus without early years is told to borrow a baseline, and then reads its true share', async () => {
  const corpus = await late();
  const { id } = corpus;
  expect(resolveSettings({}, { corpus }).baseline).not.toBe('reference');
  await expect(estimateCorpus(library, id, settings())).rejects.toThrow(/--baseline reference/);

  const early = await adopt(
    madeUpCorpus({ seed: 7, firstYear: 2016, lastYear: 2021, perMonth: 60 }),
  );
  for (const changes of [{ baseline: 'reference' }, { baselineCorpus: early.id }]) {
    const { periods, warnings } = await estimateCorpus(library, id, settings(changes));
    expect(periods[0].llm).toBeCloseTo(0.4, 1);
    expect(warnings[0]).toMatch(/baseline is borrowed/);
  }
});

test('dates that are mostly years give yearly periods', async () => {
  const records = madeUpCorpus({ perMonth: 30 }).map((record) => ({
    ...record,
    date: record.date.slice(0, 4),
  }));
  expect(resolveSettings({}, { corpus: await adopt(records) })).toMatchObject({
    by: 'year',
    baseline: '2015-01:2021-12',
  });
});
