import { beforeAll, expect, test } from 'vitest';
import { Library } from '../../src/engine/library.ts';
import {
  excessVocabulary,
  markerBounds,
  trainOnProfiles,
} from '../../src/engine/second-opinions.ts';
import { estimateSentences } from '../../src/engine/sentence-mixture.ts';
import { countFiles } from '../counting.ts';
import { writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { trainLiang } from '../../tools/validation/liang.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { openNodeDatabase } from '../../src/platform/node/database.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { asJsonLines, MADE_UP_PROFILE, madeUpCorpus, madeUpPairs } from '../made-up.ts';
import { toParquet } from '../rewritten-file.ts';

let db;
beforeAll(async () => {
  db = await openNodeDatabase();
});

const counting = { pool: { size: 1 }, provenance: { name: 'x' } };
const fileOf = (records) => new File([asJsonLines(records)], 'made-up.jsonl');
const rewritten = async (bytes, columns) =>
  toParquet(db, `SELECT * ${columns} FROM '${await db.addFile(bytes)}'`);
const libraryOf = (bytes) =>
  new Library(
    nodePlatform({
      database: async () => db,
      corpusFile: async () => ({ name: 'made-up', bytes }),
      profileFiles: async () => [{ name: 'made-up', bytes }],
    }),
  );

/** 999 abstracts a year, so that p = (count + 1) / 1000. */
async function counted(uses) {
  const records = Object.entries(uses).flatMap(([year, count]) =>
    Array.from({ length: 999 }, (_, i) => ({
      date: year,
      abstract: i < count ? 'We delve and delve deeply.' : 'We look.',
    })),
  );
  const options = { raw: true, markers: { own: ['Delve', 'deeply'] }, ...counting };
  return (await countFiles([fileOf(records)], options)).bytes;
}
const request = { corpus: 'x', field: 'abstract', groups: [] };

test('a rise is extrapolated from the last clean years, and a fall is not', async () => {
  const library = libraryOf(
    await counted({ 2020: 49, 2021: 9, 2022: 19, 2023: 99, 2024: 199, 2025: 299 }),
  );
  const { years } = (await markerBounds(library, request)).sets.find((s) => s.name === 'own');
  expect(years.map(({ year, q, gap }) => [year, q.toFixed(4), gap.toFixed(4)])).toEqual([
    [2023, '0.0100', '0.0900'],
    [2024, '0.0400', '0.1600'],
    [2025, '0.0500', '0.2500'],
  ]);
  const error = Math.sqrt((0.2 * 0.8 + 9 * 0.02 * 0.98 + 4 * 0.01 * 0.99) / 1000);
  expect(years[1].low).toBeCloseTo(0.16 - 1.96 * error, 3);

  const { words } = await excessVocabulary(library, { ...request, year: 2024 });
  expect(words.map((w) => [w.word, w.ratio.toFixed(3), w.standing])).toEqual([
    ['delve', '5.000', 'clear'],
    ['deeply', '5.000', 'clear'],
  ]);
});

test('missing years and unknown document counts are named', async () => {
  const short = libraryOf(await counted({ 2022: 1, 2023: 1, 2024: 1 }));
  const blind = libraryOf(
    await rewritten(
      await counted({ 2021: 1, 2022: 1, 2024: 1 }),
      `REPLACE (CASE WHEN kind = 'total' THEN documents END AS documents)`,
    ),
  );
  for (const opinion of [markerBounds, excessVocabulary]) {
    expect((await opinion(short, request)).note).toContain('2024 is compared with 2021 and 2022');
    expect((await opinion(blind, request)).note).toContain('does not say how many abstracts');
  }
});

const pairs = madeUpPairs({ size: 150 }).map((pair) => ({ ...pair, field: 'abstract' }));
const side = (name) => pairs.flatMap((pair) => splitSentences(pair[name]));
const model = trainLiang(side('human'), side('machine'));

test('a profile file trains the model that its texts do, and an older one still opens', async () => {
  const settings = resolveSettings({ profiles: [MADE_UP_PROFILE] });
  const bytes = await writeProfileFile(db, countProfiles(pairs));
  const stored = await trainOnProfiles(libraryOf(bytes.slice()), settings);
  expect(stored.weights).toEqual(model.weights);

  const older = libraryOf(await rewritten(bytes, 'EXCLUDE (human_sentences, machine_sentences)'));
  expect(await older.profileInfos()).toHaveLength(1);
  await expect(trainOnProfiles(older, settings)).rejects.toThrow('no sentence counts for Made-up');
});

test('texts are read as an import counts them, and the rise is found', async () => {
  const records = madeUpCorpus({ firstYear: 2022, perMonth: 10 });
  const file = fileOf([...records, records[0], { ...records[1], abstract: 'Withdrawn.' }]);
  const { report } = await countFiles([file], counting);
  const slice = { ...request, by: 'year', raw: false, knownGroups: ['made-up.A'], seed: 1 };
  const run = (changes) =>
    estimateSentences([{ file, choices: {} }], model, { ...slice, ...changes });

  const { periods, documents } = await run();
  expect(documents).toBe(report.documents);
  expect(periods[0].alpha).toBeLessThan(0.1);
  expect(periods[2].alpha).toBeCloseTo(0.4, 1);

  const parts = [await run({ groups: ['made-up.A'] }), await run({ groups: ['other'] })];
  expect(parts[0].periods[0].sentences + parts[1].periods[0].sentences).toBe(periods[0].sentences);
});
