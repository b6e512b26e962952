import { expect, test } from 'vitest';
import { readCorpusTexts } from '../../../src/engine/corpus-texts.ts';
import { countFiles } from '../../counting.ts';
import { renamedCopy } from '../../../src/counts/formats/frequency-copies.ts';
import { readFrequencyFile } from '../../../src/counts/formats/frequency-file.ts';
import { readCountedCorpus } from '../../../src/counts/formats/frequency-reader.ts';
import { readNamed } from '../../../src/platform/node/files.ts';
import { asJsonLines } from '../../made-up.ts';
import { madeUpRecords } from './made-up-records.ts';

const records = madeUpRecords(300).map((record, i) => ({ ...record, doi: `10.5555/${i}` }));
const fileOf = (some) => new File([asJsonLines(some)], 'made-up.jsonl');
const count = (files, options = {}) =>
  countFiles(files, { provenance: { name: 'Made up' }, ...options });
const countsOf = async (some, options?) =>
  new File([(await count([fileOf(some)], options)).bytes], 'counts.parquet');

/** All that a file holds, in a form that does not depend on the order of anything. */
async function contentOf({ bytes }) {
  const { cells, words, records } = await readCountedCorpus(bytes, 'made-up');
  const entries = ({ small, large }) => [
    ...Array.from(small, (entry) => `${words[entry >>> 10]} ${(entry >>> 5) & 31} ${entry & 31}`),
    ...Array.from(large, (w, i) => (i % 3 ? '' : `${words[w]} ${large[i + 1]} ${large[i + 2]}`)),
  ];
  return {
    totals: cells.filter(({ field }) => field === 'abstract').map((c) => [c.tokens, c.documents]),
    records: Array.from({ length: records.size }, (_, i) => JSON.stringify(records.at(i))).sort(),
    cells: cells.map((cell) => ({ ...cell, words: entries(cell.words).sort().join() })),
  };
}

const whole = await contentOf(await count([fileOf(records)]));

test('a frequency file and an overlapping export give what the exports give together', async () => {
  const options = { markers: { mine: ['w3'] } };
  const grown = await count([
    fileOf(records.slice(150)),
    await countsOf(records.slice(0, 200), options),
  ]);
  expect(grown).toMatchObject({
    warnings: [],
    report: { documents: 100, skipped: { duplicate: { count: 50 } } },
  });
  expect(await contentOf(grown)).toEqual(await contentOf(await count([fileOf(records)], options)));
  expect(await contentOf(await count([await countsOf(records), fileOf(records)]))).toEqual(whole);
});

test('frequency files that overlap by whole or nested periods merge exactly', async () => {
  const early = records.filter(({ date }, i) => date < '2021-02' || (date === '2021-02' && i < 99));
  const late = records.filter(({ date }) => date >= '2020-03');
  const merged = await count([await countsOf(early), await countsOf(late)]);
  expect(await contentOf(merged)).toEqual(whole);
  expect(merged.warnings).toEqual([
    `${early.length + late.length - 300} abstracts are in more than one frequency file, and counted once.`,
  ]);
});

test('where they overlap within a period, totals and records stay exact, and the file says so', async () => {
  const merged = await count([
    await countsOf(records.slice(0, 200)),
    await countsOf(records.slice(100)),
  ]);
  expect(await contentOf(merged)).toMatchObject({ totals: whole.totals, records: whole.records });
  const { provenance } = await readFrequencyFile(merged.bytes, 'merged');
  expect(provenance.caveats).toMatch(/taken out in proportion/);
});

test('raw counts keep their repeats, but the same file twice counts once', async () => {
  const raw = { raw: true };
  const parts = [
    await countsOf(records.slice(0, 20), raw),
    await countsOf(records.slice(10, 30), raw),
  ];
  expect((await count(parts)).overlaps).toEqual([expect.stringMatching(/10 abstracts.*each time/)]);
  const grown = await count([parts[0], fileOf(records.slice(15, 30))], raw);
  expect(grown.overlaps).toEqual([expect.stringMatching(/5 abstracts.*each time/)]);
  expect((await count([fileOf(records), fileOf(records)], raw)).report.documents).toBe(300);
});

test('an older file has no keys, so any overlap in time is warned of', async () => {
  const { bytes } = await readNamed('tests/fixtures/version-1/corpus.parquet');
  const older = new File([bytes], 'older.parquet');
  const grown = await count([older, fileOf(records)]);
  expect(grown.overlaps).toEqual([expect.stringContaining('overlap in time (2020-01 to 2021-03)')]);
  expect(await (await readFrequencyFile(grown.bytes, 'grown')).records()).toBeNull();

  const again = await count([new File([grown.bytes], 'grown'), fileOf(records)]);
  expect(again.report.documents).toBe(0);
  const earlier = records.map((record) => ({ ...record, date: '2001' }));
  expect((await count([older, fileOf(earlier)])).overlaps).toEqual([]);
});

test('a lone abstract dated decades before the rest is set aside, and named', async () => {
  const stray = {
    ...records[0],
    abstract: 'We show that this is a very old study.',
    doi: '',
    date: '1964-05',
  };
  const counted = await count([fileOf([stray, ...records])]);
  expect(counted.warnings).toEqual([expect.stringContaining('1 abstract dated 1964')]);
  expect(counted.report).toMatchObject({ documents: 300, firstDate: '2020-01' });
  expect(await contentOf(counted)).toEqual(whole);
});

test('a renamed copy has the same counts, and remembers its id', async () => {
  const { bytes } = await count([fileOf(records)]);
  const twice = await renamedCopy(await renamedCopy(bytes, 'Second'), 'Third');
  expect(await contentOf({ bytes: twice })).toEqual(whole);
  expect((await readFrequencyFile(twice, 'x')).provenance).toMatchObject({
    name: 'Third',
    originalId: (await readFrequencyFile(bytes, 'x')).provenance.originalId,
  });
});

test('the texts that other features read are those that were counted', async () => {
  const odd = [
    { ...records[1], abstract: `<p>${records[1].abstract}</p>` },
    { ...records[2], abstract: '…' },
  ];
  const files = [fileOf([...odd, ...records.slice(0, 9)]), fileOf(records.slice(5, 12))];
  const texts = [];
  for await (const batch of readCorpusTexts(
    files.map((file) => ({ file, choices: {} })),
    { raw: false },
  )) {
    texts.push(...batch.documents.map(({ abstract }) => abstract));
  }
  expect(texts.length).toBe((await count(files)).report.documents);
  expect(texts.sort()).toEqual(
    records
      .slice(0, 12)
      .map(({ abstract }) => abstract)
      .sort(),
  );
});
