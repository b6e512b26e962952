import { expect, test } from 'vitest';
import { BatchScanner } from '../../../src/corpus/count/batch-scanner.ts';
import { Collector } from '../../../src/corpus/count/collector.ts';
import { LIMITS } from '../../../src/corpus/count/limits.ts';
import { SeenHashes } from '../../../src/corpus/count/seen-hashes.ts';
import { loadCountMatrix } from '../../../src/counts/count-matrix.ts';
import { openFrequencyFile } from '../../../src/counts/formats/frequency-file.ts';
import { writePackedCorpus } from '../../../src/counts/formats/frequency-writer.ts';
import { inWordOrder } from '../../../src/counts/formats/parquet/word-order.ts';
import { poolCells } from '../../../src/counts/packed/packed-corpus.ts';
import { WordSums } from '../../../src/counts/packed/packed-words.ts';
import { STYLE_WORDS } from '../../../src/counts/style-words.ts';
import { openNodeDatabase } from '../../../src/platform/node/database.ts';
import { madeUpRecords } from './made-up-records.ts';
import { toParquet } from '../../rewritten-file.ts';

const documents = madeUpRecords(600).map((r) => ({ ...r, group: r.category, period: r.date }));

function collect(limits = {}, all = documents) {
  const scanner = new BatchScanner({ raw: true, markerSets: [['w3']] });
  const collector = new Collector(true, { mine: ['w3'] }, { ...LIMITS, ...limits });
  for (let i = 0; i < all.length; i += 50)
    collector.add(scanner.scanDocuments(all.slice(i, i + 50)));
  return { ...collector.finish(), warnings: collector.report.warnings };
}

function sumsOverGroups(corpus) {
  return Object.fromEntries(
    poolCells(corpus.cells, corpus.words.length, new Set()).map(
      ({ field, period, tokens, documents, marked, words }) => [
        field + period,
        [tokens, documents, marked, words.small.toSorted().join(), words.large.toSorted().join()],
      ],
    ),
  );
}

test.each([{ groups: 2 }, { cells: 40 }, { entries: 5000 }])(
  'past %o, groups are pooled and no count changes',
  (limits) => {
    const corpus = collect(limits);
    expect(new Set(corpus.cells.map((cell) => cell.group))).toContain('other');
    expect(corpus.warnings).toEqual([expect.stringMatching(/pooled as "other"/)]);
    expect(sumsOverGroups(corpus)).toEqual(sumsOverGroups(collect()));
  },
);

test('what pooling cannot mend is refused', () => {
  expect(() => collect({ words: 100 })).toThrow(/over 100 distinct words/);
  expect(() => collect({ entries: 100 })).toThrow(/count them in parts/);
});

test('counts go on rightly after a scanner starts afresh', () => {
  const rare = (d) => Array.from({ length: 5100 }, (_, i) => `r${d}x${i}`).join(' ');
  const all = documents
    .slice(0, 60)
    .map((one, d) => ({ ...one, title: '', group: '', period: '', abstract: `w3 ${rare(d)} the` }));
  const { words, cells } = collect({}, all);
  expect(words.length).toBe(60 * 5100 + 1 + STYLE_WORDS.length);
  expect(cells[0].marked).toEqual([60]);
  expect([...cells[0].words.large]).toEqual([
    words.indexOf('w3'),
    60,
    60,
    words.indexOf('the'),
    60,
    60,
  ]);
});

test('hashes are remembered as their table grows', () => {
  const seen = new SeenHashes();
  const added = () =>
    Array.from({ length: 9000 }, (_, i) => seen.add(i + 1, i * 7919)).filter(Boolean).length;
  expect([added(), added()]).toEqual([9000, 0]);
});

test('sorting in several passes gives the order of one', () => {
  const { cells, words } = collect();
  const listed = (options) => {
    const entries = [];
    for (const { runs, rows, large } of inWordOrder(
      cells.map((cell) => cell.words),
      words.length,
      options,
    )) {
      const ids = runs.flatMap(({ word, length }) => Array(length).fill(word));
      rows.forEach((row, i) =>
        entries.push(`${ids[i]}:${row < 0 ? large.slice(~row, ~row + 3) : row}`),
      );
    }
    return entries;
  };
  expect(listed({ passRows: 1000, pieceRows: 77 })).toEqual(listed({}));
});

test('pooled rows give the same answers, and are ignored once out of date', async () => {
  const db = await openNodeDatabase();
  const slice = { field: 'abstract', groups: [], by: 'year' };
  const open = (bytes) => openFrequencyFile(db, bytes, 'made-up');
  const write = async (options) =>
    open(await writePackedCorpus(collect(), { name: 'Made up' }, options));
  const read = async (corpus) =>
    (await loadCountMatrix(db, corpus, slice, ['the', 'w7'], 'documents')).counts;

  const [plain, pooled] = [await write({}), await write({ pooledFrom: 5000 })];
  expect([plain.pooled, pooled.pooled]).toEqual([[], ['abstract']]);
  expect(await read(pooled)).toEqual(await read(plain));
  const inParts = await write({ partEntries: 700, usesUp: true });
  expect(await read(inParts)).toEqual(await read(plain));
  const edited = await toParquet(db, `SELECT * FROM '${pooled.file}' WHERE "group" <> 'g0'`);
  expect((await open(edited)).pooled).toEqual([]);
});

test('many words, huge counts and unknown documents survive the file', async () => {
  const words = Array.from({ length: 70_000 }, (_, w) => `w${w}`);
  const sums = new WordSums(words.length);
  words.forEach((_, w) => sums.add(w, w === 0 ? 2 ** 40 : w, w % 2 ? NaN : 1));
  const cell = {
    field: 'abstract',
    group: '',
    period: '',
    tokens: 2 ** 41,
    documents: 1,
    marked: [],
    words: sums.take(),
  };
  const db = await openNodeDatabase();
  const file = await db.addFile(
    await writePackedCorpus({ cells: [cell], words, markers: {} }, { name: 'Made up' }),
  );
  expect(
    await db.rows(`SELECT max("count")::DOUBLE AS most, sum(documents)::DOUBLE AS known,
      sum((word = 'w' || "count")::INTEGER)::DOUBLE AS matched FROM '${file}' WHERE kind = 'word'`),
  ).toEqual([{ most: 2 ** 40, known: 35_000, matched: 69_999 }]);
});
