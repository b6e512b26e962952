import { beforeAll, expect, test } from 'vitest';
import { EXAMPLES, TABLES } from '../../src/app/sql/examples.ts';
import { openFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { openProfileFile, writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { runConsoleQuery } from '../../src/counts/sql/console-query.ts';
import { loadConsoleTables } from '../../src/counts/sql/console-tables.ts';
import { openNodeDatabase } from '../../src/platform/node/database.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { writeFrequencyFile } from '../frequency-file.ts';

const counts = {
  cells: [
    { field: 'abstract', group: "A's", period: '2021-01', tokens: 20, documents: 4 },
    { field: 'abstract', group: 'b', period: '2024', tokens: 10, documents: 2 },
  ],
  words: ['the', 'delve'],
  cell: Int32Array.of(0, 1, 1),
  word: Int32Array.of(0, 0, 1),
  count: Float64Array.of(20, 9, 1),
  documents: Float64Array.of(4, 2, 1),
};

let db, corpus;
const rows = async (sql) => (await runConsoleQuery(db, sql)).rows;

async function profileFile(machine) {
  const pair = { field: 'abstract', model: 'Made-up', prompt: 'short', human: 'we use', machine };
  const pairs = Array.from({ length: 20 }, (_, i) => ({ ...pair, id: `pair-${i}` }));
  const counted = countProfiles(pairs, () => ({}));
  return openProfileFile(db, await writeProfileFile(db, counted), 'profile');
}

beforeAll(async () => {
  db = await openNodeDatabase();
  const bytes = await writeFrequencyFile(counts, { name: 'Made up' });
  corpus = await openFrequencyFile(db, bytes, 'counts');
  await loadConsoleTables(db, corpus, [await profileFile('we'), await profileFile('use use')]);
});

test('the examples give the counts, with the later of two namesake profiles', async () => {
  const [byYear, byGroup, added] = Object.values(EXAMPLES);
  expect(await rows(byYear)).toEqual([
    [2024, 100_000],
    [2021, 0],
  ]);
  expect(await rows(byGroup)).toEqual([
    ["A's", 4, '2021-01', '2021-01'],
    ['b', 2, '2024', '2024'],
  ]);
  expect((await rows(added))[0]).toEqual(['Made-up', 'short', 'use', 20, 40, 2]);
});

test('the page lists the columns that the tables have', async () => {
  for (const [name, listed] of Object.entries(TABLES)) {
    const { columns } = await runConsoleQuery(db, `FROM ${name}`);
    expect(columns.map((column) => column.name).join(', ')).toBe(listed);
  }
});

test('values of every type come out as they were typed', async () => {
  const [values] = await rows(`SELECT -1.25, sum(-3), 9007199254740993, NULL, true, 'é',
    DATE '2024-02-29', TIMESTAMP '2024-02-29 01:02:03', [1::BIGINT, 2], {'a': 'b'}`);
  expect(values).toEqual([
    ...[-1.25, -3, '9007199254740993', null, true, 'é'],
    ...['2024-02-29', '2024-02-29T01:02:03.000Z', '[1, 2]', "{'a': b}"],
  ]);
});

test('intervals, times and lists of sums read as DuckDB writes them', async () => {
  const sql = `SELECT INTERVAL 14 MONTH + INTERVAL 90 MINUTE, TIME '01:02:03', [sum(2), sum(3)],
    123456789.123, sum(4); -- a comment`;
  const { rows, columns } = await runConsoleQuery(db, sql);
  expect(rows).toEqual([['1 year 2 months 01:30:00', '01:02:03', '[2, 3]', 123456789.123, 4]]);
  expect(columns.map(({ isWhole }) => isWhole)).toEqual([false, false, false, false, true]);
});

test('a mistake is named, and no query can read a file or allow that again', async () => {
  await expect(rows('SELECT wrod FROM words')).rejects.toThrow(/wrod/);
  await expect(rows(' ')).rejects.toThrow(/empty/);
  await expect(rows(`FROM read_parquet('${corpus.file}')`)).rejects.toThrow(/disabled/);
  await expect(rows('SET enable_external_access = true')).rejects.toThrow(/locked/);
});

test.each([
  ['SELECT 1; SELECT 2', 2],
  ['SELECT 1;; -- and; no more', 1],
  [`SELECT 1 AS "a;b", 'c;d' /* e; f */;`, 1],
  ["SELECT 1, 'it''s; one'; SELECT '--'; SELECT 3", 3],
])('%s is counted as %i statements, and gives the first result', async (sql, statements) => {
  const result = await runConsoleQuery(db, sql);
  expect([result.statements, result.rows[0][0]]).toEqual([statements, 1]);
});
