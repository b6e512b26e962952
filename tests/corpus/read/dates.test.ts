// Every record here is made up.
import { expect, test } from 'vitest';
import { describeDateUses } from '../../../src/corpus/read/dates/meanings.ts';
import { tallySources } from '../../../src/corpus/count/count-sources.ts';
import { documentsOf } from '../../../src/corpus/read/batch-documents.ts';
import { readBatches } from '../../../src/corpus/read/batches.ts';
import { previewSource } from '../../../src/corpus/read/preview.ts';

const fileOf = (content) => new File([content], 'made-up');
async function batchesOf(content, choices = {}) {
  const batches = [];
  for await (const batch of readBatches(fileOf(content), choices)) batches.push(documentsOf(batch));
  return batches;
}
const read = async (...args) => (await batchesOf(...args))[0];
const datesOf = async (...args) =>
  (await batchesOf(...args)).flatMap(({ documents }) => documents.map(({ date }) => date));
const table = (header, ...rows) =>
  [`${header},abstract`, ...rows.map((row) => `${row},Owls.`), ''].join('\n');
const medline = (fields) => `PMID- 1\n${fields}\nAB  - Owls.\nSO  - X\n`;

test.each([
  [medline('DP  - 2023\nDEP - 20230615'), '2023-06-15'],
  [medline('DP  - 2023 Mar\nDEP - 20221015'), '2022-10-15'],
  [medline('DP  - 1998 Mar\nDEP - 20080101'), '1998-03'],
  [table('Year,Month', '2024,March'), '2024-03'],
  [table('Jahr,Monat', '2024,3'), '2024-03'],
  [table('pub_year,pub_month,pub_day', '2024,3,9'), '2024-03-09'],
  [table('EID,Title,Year,Month', '1,Owls,2024,3'), '2024-03'],
  [table('Year,Date', '2023,2025-02-17'), '2023'],
  [table('Publication Date', '"=""4/23/2024"""'), '2024-04-23'],
  [table('uploaded_on,Date indexed,Published', '2025-01-02,2025-01-03,2024-03-09'), '2024-03-09'],
  [table('Issue date,Available online', '2024-05-01,2023-12-09'), '2023-12-09'],
  [table('Received,Accepted,Published', '2023-01-02,2023-06-03,2024-03-09'), '2024-03-09'],
  [table('decisionDate,dateReceived', '2025-01-02,2024-03-09'), '2024-03-09'],
  [table('date,published', '2024-03-09,10.5555/2025.01.02'), '2024-03-09'],
  [table('Screening date,importedAt', '2025-01-02,2025-01-03'), ''],
  [table('id,date', 'https://openalex.org/W1,2024-01-01', 'W2,2024-03-09'), '2024'],
])('dates %j as %j', async (content, date) => {
  expect((await datesOf(content))[0]).toBe(date);
});

test('reports the columns in use, and offers the date received', async () => {
  const content =
    medline('DP  - 2023\nDEP - 20230615\nPHST- 2022/11/02 00:00 [received]') +
    medline('DP  - 2023 Jul').repeat(2);
  const { report } = await tallySources([fileOf(content)], {});
  expect(report.dates).toEqual([
    { column: 'DP', meaning: 'issue', records: 2 },
    { column: 'DEP', meaning: 'online', records: 1 },
  ]);
  const [{ chosen, dateColumns }] = await previewSource(fileOf(content));
  expect(chosen.date).toBe('DP');
  expect(dateColumns).toContainEqual({ column: 'Date received', meaning: 'received' });
  expect(await datesOf(content, { date: 'Date received' })).toEqual(['2022-11-02']);
  expect(await datesOf(content, { date: 'DP' })).toEqual(['2023', '2023-07', '2023-07']);
});

test('a column of unclear meaning is questioned, and left out if its dates are close together', async () => {
  const [spread, close] = ['2021-03-09', '2025-02-16'].map((first) =>
    table('created_at', first, '2025-02-17'),
  );
  expect(await read(spread)).toMatchObject({
    firstDate: '2021-03-09',
    warnings: [expect.stringMatching(/dated by "created_at".*--date/)],
  });
  expect(await read(close)).toMatchObject({
    firstDate: '',
    warnings: [expect.stringMatching(/read as undated, since "created_at"/)],
  });
  expect(await read(close, { date: 'created_at' })).toMatchObject({
    firstDate: '2025-02-16',
    warnings: [],
  });
});

test('an implausible date is set aside and named, with its row', async () => {
  const batch = await read(table('date', '2024-03-09', '2100-01-01', 'x,y,z', '1970-01-01'));
  expect([batch.firstDate, batch.lastDate]).toEqual(['2024-03-09', '2024-03-09']);
  expect(batch.skipped.filter(({ reason }) => reason === 'implausible date')).toEqual([
    { reason: 'implausible date', example: '"2100-01-01" in Owls.', row: 2 },
    { reason: 'implausible date', example: '"1970-01-01" in Owls.', row: 4 },
  ]);
});

test("a file's own dates outrank an order that was given for others", async () => {
  const choices = { dayOrder: 'month-first' };
  expect(await datesOf(table('date', '03/07/2024'), choices)).toEqual(['2024-03-07']);
  expect((await datesOf(table('date', '03/07/2024', '25/02/2024'), choices))[0]).toBe('2024-07-03');
});

test('only the orders that a date can have are offered', async () => {
  const orders = async (date) =>
    (await previewSource(fileOf(table('date', date))))[0].openDate.orders;
  expect(await orders('03/07/2024')).toEqual(['day-first', 'month-first']);
  expect(await orders('03-07-24')).toEqual(['day-first', 'month-first', 'year-first']);
});

test('a column without dates is a problem, and the records are still shown', async () => {
  const content = table('date,shelf', '2024,Birds');
  expect(await previewSource(fileOf(content), { date: 'shelf' })).toMatchObject([
    {
      problem: expect.stringMatching(/no usable dates in "shelf"/),
      sample: [{ abstract: 'Owls.' }],
    },
  ]);
});

test('a sentence about the dates names each kind once, and counts columns where they are many', () => {
  const many = Array.from({ length: 22 }, (_, i) => ({
    column: `date_${i}`,
    meaning: 'published',
    records: 1,
  }));
  const online = { column: 'DEP', meaning: 'online', records: 66 };
  expect(describeDateUses([online, ...many])).toBe(
    'the online date ("DEP", 75%) and the publication date (22 columns, 25%)',
  );
  expect(describeDateUses(many.slice(0, 2))).toBe('the publication date ("date_0" or "date_1")');
});
