import { expect, test } from 'vitest';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { count, estimate, evidence } from '../../src/index.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';

/** Columns that no guess would choose, beside some that it would. */
const rows = madeUpCorpus({ firstYear: 2020, perMonth: 4 }).map(({ date, abstract }, i) => ({
  'Manuscript ID': `M${i}`,
  abstract: 'This column holds something else, which must not be counted as an abstract at all.',
  synopsis: abstract,
  date,
  category: 'ignored',
  section: `Section ${i % 2}`,
  funder: `Funder ${i % 3}`,
}));
const CHOICES = { text: 'synopsis', group: 'section', covariates: ['funder'] };
const fileOf = (some, name = 'export.jsonl') => new File([asJsonLines(some)], name);
const [older, newer] = [rows.slice(0, 192), rows.slice(192)];
const idOf = async ({ bytes }) => (await readFrequencyFile(bytes, 'counts')).provenance.originalId;

test('a corpus that was grown is the one counted at once, in any order and under any name', async () => {
  const whole = await count({ files: fileOf(rows), ...CHOICES });
  const first = await count({ files: fileOf(older), ...CHOICES });
  const grown = await count({ files: [first.bytes, fileOf(newer)] });
  const turned = await count({
    files: [fileOf(newer, 'a.jsonl'), fileOf(older.toReversed(), 'b.jsonl')],
    ...CHOICES,
  });
  expect(grown.warnings).toEqual([]);
  expect([await idOf(grown), await idOf(turned)]).toEqual(Array(2).fill(await idOf(whole)));
  expect(await idOf(await count({ files: fileOf(rows), ...CHOICES, covariates: [] }))).not.toBe(
    await idOf(whole),
  );

  const byFunder = async ({ bytes }) =>
    (await estimate({ corpus: bytes, byColumn: 'funder' })).window;
  expect(await byFunder(grown)).toEqual(await byFunder(whole));

  const { scores } = await evidence({ files: fileOf(rows), corpus: grown.bytes });
  expect(scores.rows.map(([id]) => id)).toEqual(rows.map((row) => row['Manuscript ID']));
});

test('a guessed group column is kept, where a later export has a better guess', async () => {
  const withJournal = ({ synopsis, date, section }) => ({
    abstract: synopsis,
    date,
    journal: section,
  });
  const { bytes } = await count({ files: fileOf(older.map(withJournal)) });
  const later = newer.map((row) => ({ ...withJournal(row), category: 'Physics' }));
  const grown = await readFrequencyFile(
    (await count({ files: [bytes, fileOf(later)] })).bytes,
    'grown',
  );
  expect([...new Set(grown.cells.map(({ group }) => group))]).toEqual(['Section 0', 'Section 1']);
});

test('a closing sentence goes although its number changes, and a title may start like front matter', async () => {
  const plain = rows.map(({ synopsis, date }, i) => ({
    abstract: synopsis,
    date,
    title: `Cover image-based study ${i}`,
  }));
  const funded = plain.map((row, i) =>
    row.date < '2023'
      ? row
      : {
          ...row,
          abstract: `${row.abstract} This made-up award reflects the mission of the Made-up Fund. Grant ${1000 + i}.`,
        },
  );
  const counted = await count({ files: fileOf(funded) });
  expect(counted.report.documents).toBe(rows.length);
  expect(await idOf(counted)).toBe(await idOf(await count({ files: fileOf(plain) })));
});

test('files that cannot be added rightly are refused, unless the user insists', async () => {
  const { bytes } = await count({ files: fileOf(older), ...CHOICES });
  const raw = await count({ files: fileOf(newer), ...CHOICES, raw: true });
  const ungrouped = fileOf(newer.map((row) => ({ ...row, section: undefined })));

  await expect(count({ files: [bytes, raw.bytes] })).rejects.toThrow(/counted raw.*--force/);
  await expect(count({ files: [bytes, ungrouped] })).rejects.toThrow(/grouped by “section”/);
  expect((await count({ files: [bytes, raw.bytes], force: true })).overlaps).toHaveLength(1);
  expect((await count({ files: [bytes, ungrouped], group: 'category' })).warnings.join()).toContain(
    '“ignored”',
  );
  expect((await count({ files: [raw.bytes, fileOf(older)] })).overlaps).toEqual([]);
});
