import { expect, test } from 'vitest';
import { countFiles } from '../counting.ts';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { openProfileFile, writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { openNodeDatabase } from '../../src/platform/node/database.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { madeUpRecords } from '../corpus/count/made-up-records.ts';
import { asJsonLines, madeUpPairs } from '../made-up.ts';
import { seeded } from '../random.ts';
import { rewrite } from '../rewritten-file.ts';

const db = await openNodeDatabase();
const count = async (content) =>
  (await countFiles([new File([content], 'made-up')], { provenance: { name: 'Made up' } })).bytes;
const openProfiles = (bytes) => openProfileFile(db, bytes, 'made-up');

const frequencies = await count(asJsonLines(madeUpRecords(200)));
const pairs = madeUpPairs({ size: 40 }).map((pair) => ({ ...pair, field: 'abstract' }));
const profiles = await writeProfileFile(db, countProfiles(pairs));

test.each([
  ['frequency', frequencies, count],
  ['profile', profiles, openProfiles],
])('none of 200 flipped bits in a %s file changes a number silently', async (_, bytes, open) => {
  const random = seeded(1);
  const label = Buffer.from(bytes).lastIndexOf('etascope checksum ');
  let refused = 0;
  for (let flip = 0; flip < 200; flip++) {
    // Every fourth is near the end, where the checksum itself is.
    const at = bytes.length - 1 - Math.floor(random() * (flip % 4 ? bytes.length : 80));
    const flipped = bytes.with(at, bytes[at] ^ (1 << Math.floor(8 * random())));
    const message = await open(flipped).then(
      () => null,
      (error) => error.message,
    );
    // From the label on there are no counts, and nothing that says how to read them.
    if (message !== null || at < label) expect(message, `byte ${at}`).toMatch(/damaged/);
    refused += Number(message !== null);
  }
  expect(refused).toBeGreaterThan(150);
});

test('a file that another tool rewrote, in any order, still opens with its records', async () => {
  const records = async (bytes) => (await readFrequencyFile(await count(bytes), 'x')).records();
  const sql = `SELECT * REPLACE ("count"::DOUBLE AS "count") FROM FILE ORDER BY word DESC, key`;
  const [theirs, ours] = [
    await records(await rewrite(db, frequencies, sql)),
    await records(frequencies),
  ];
  expect(theirs.key.toSorted()).toEqual(ours.key.toSorted());
  expect(theirs.style.word.toSorted()).toEqual(ours.style.word.toSorted());
  expect((await openProfiles(await rewrite(db, profiles, 'FROM FILE'))).profiles).toHaveLength(1);
});

test.each([
  ['total', 'count', 'NULL'],
  ['total', 'documents', '1e9'],
  ['total', 'period', `'2024-13'`],
  ['word', 'count', '-1'],
  ['word', 'count', `'NaN'::DOUBLE`],
  ['word', 'count', '1000'],
  ['word', 'documents', '1000'],
  ['word', 'group', `'unheard of'`],
  ['record', 'count', '1e6'],
  ['record', 'style', 'NULL'],
])(
  'count refuses a file without a checksum whose %s rows have a %s of %s',
  async (kind, column, value) => {
    const sql = `SELECT * REPLACE (if(kind = '${kind}', ${value}, "${column}") AS "${column}") FROM FILE`;
    await expect(count(await rewrite(db, frequencies, sql))).rejects.toThrow(/^made-up is damaged/);
  },
);

test.each([
  ['total', 'human', '1'],
  ['word', 'machine', '-1'],
  ['word', 'human', `'NaN'::DOUBLE`],
  ['word', 'kept', '1e6'],
])('a profile file is refused whose %s rows have a %s of %s', async (kind, column, value) => {
  const sql = `SELECT * REPLACE (if(kind = '${kind}', ${value}, ${column}) AS ${column}) FROM FILE`;
  await expect(openProfiles(await rewrite(db, profiles, sql))).rejects.toThrow(
    /^made-up is damaged/,
  );
});
