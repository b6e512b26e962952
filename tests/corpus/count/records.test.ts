import { openFile } from '../../../src/counts/formats/open-file.ts';
import { readPackedRecords } from '../../../src/counts/formats/record-rows.ts';
import { FREQUENCY_FORMAT } from '../../../src/counts/formats/file-header.ts';
import fnv1a from '@sindresorhus/fnv1a';
import { expect, test } from 'vitest';
import { BatchScanner } from '../../../src/corpus/count/batch-scanner.ts';
import { Collector } from '../../../src/corpus/count/collector.ts';
import { readFrequencyFile } from '../../../src/counts/formats/frequency-file.ts';
import { writePackedCorpus } from '../../../src/counts/formats/frequency-writer.ts';
import { PackedRecords } from '../../../src/counts/packed/packed-records.ts';
import { STYLE_WORDS } from '../../../src/counts/style-words.ts';
import { tokenize } from '../../../src/text/tokenize.ts';
import { seeded } from '../../random.ts';

const random = seeded(1);
const styleWord = () => STYLE_WORDS[Math.floor(STYLE_WORDS.length * random() ** 4)];
const documents = Array.from({ length: 400 }, (_, i) => ({
  abstract: `x${i} ${Array.from({ length: i % 90 }, styleWord).join(' ')}`,
  title: 'Notably, a title',
  period: ['2021', '2024-03'][i % 2],
  group: ['a', 'a', 'b', 'c'][i % 4],
  doi: i % 3 ? `10.5555/é${i}` : '',
  covariates: { authors: String(1 + (i % 10)), ...(i > 300 && { country: 'NA' }) },
}));
documents[7].abstract = `${STYLE_WORDS.at(-1)} ${'The '.repeat(300)}`;

function collect(all = documents) {
  const scanner = new BatchScanner({ raw: true, markerSets: [] });
  const collector = new Collector(true, {});
  for (let i = 0; i < all.length; i += 64)
    collector.add(scanner.scanDocuments(all.slice(i, i + 64)));
  return collector.finish();
}

async function throughFile(corpus, options?) {
  const bytes = await writePackedCorpus(corpus, { name: 'Made up' }, options);
  return (await readFrequencyFile(bytes, 'made-up')).records();
}

const valuesOf = ({ levels, codes }) => Array.from(codes, (code) => levels[code]);

function styleOf({ style }, i) {
  const counts = {};
  for (let j = style.starts[i]; j < style.starts[i + 1]; j++) {
    counts[style.words[style.word[j]]] = style.count[j];
  }
  return counts;
}

function plainStyle(text, words = STYLE_WORDS) {
  const counts = {};
  for (const word of tokenize(text)) {
    if (words.includes(word)) counts[word] = Math.min(255, (counts[word] ?? 0) + 1);
  }
  return counts;
}

test('the style words are what the kernel needs: distinct tokens, and at most 8,192', () => {
  expect([...new Set(tokenize(STYLE_WORDS.join(' ')))]).toEqual(STYLE_WORDS);
  expect(STYLE_WORDS.length).toBeLessThanOrEqual(8192);
});

test('the file holds a record of each abstract, as plain counting gives it', async () => {
  const records = await throughFile(collect());
  expect(documents.map((_, i) => styleOf(records, i))).toEqual(
    documents.map(({ abstract }) => plainStyle(abstract)),
  );
  expect([...records.length]).toEqual(documents.map(({ abstract }) => tokenize(abstract).length));
  expect(valuesOf(records.period)).toEqual(documents.map(({ period }) => period));
  expect(valuesOf(records.group)).toEqual(documents.map(({ group }) => group));
  expect([...records.doiKey]).toEqual(
    documents.map(({ doi }) => (doi ? fnv1a(doi, { size: 64 }) : 0n)),
  );
  expect(new Set(records.key).size).toBe(documents.length);
  expect(records.sampled.every(Boolean)).toBe(true);
});

test('keys never change, since saved files are matched by them', async () => {
  const abstract = 'We delve into Über-studies of electroencephalographically recorded data.';
  expect((await throughFile(collect([{ ...documents[0], abstract }]))).key[0]).toBe(
    898934078546006763n,
  );
});

test('numbers are binned, other covariates kept, and pooled groups followed', async () => {
  const { covariates, group } = await throughFile(collect(), { maxGroups: 1 });
  expect(covariates.authors.levels).toEqual(['', '1–2', '3–4', '5–6', '7–8', '9–10']);
  expect(valuesOf(covariates.authors).slice(0, 3)).toEqual(['1–2', '1–2', '3–4']);
  expect(valuesOf(covariates.country).slice(300, 302)).toEqual(['', 'NA']);
  expect(valuesOf(group).slice(0, 4)).toEqual(['a', 'a', 'other', 'other']);
});

test('a large corpus keeps every key, and the same sample of style counts in any order', async () => {
  const corpus = collect();
  const thinned = ({ records }) => new PackedRecords(records.styleWords, 150).addAll(records);
  const records = await throughFile({ ...corpus, records: thinned(corpus) });
  expect(records).toMatchObject({ size: 400, samplingRate: 0.25 });
  expect(records.sampled.filter(Boolean).length).toBeGreaterThan(75);
  expect(documents.map((_, i) => styleOf(records, i))).toEqual(
    documents.map(({ abstract }, i) => (records.sampled[i] ? plainStyle(abstract) : {})),
  );
  expect(thinned(collect(documents.toReversed())).unpack().sampled.reverse()).toEqual(
    records.sampled,
  );
});

test('a large corpus keeps its small groups whole, through a file and a merge', async () => {
  const corpus = collect();
  const random = seeded(3);
  const half = () => Math.floor(random() * 2 ** 32) | 0;
  const records = new PackedRecords(corpus.records.styleWords, 5000);
  for (let i = 0; i < 12_008; i++) {
    const group = i % 1501 === 0 ? 'b' : 'a';
    records.add({ ...corpus.records.at(0), group, key: { low: half(), high: half() } });
  }

  const file = await writePackedCorpus({ ...corpus, records }, { name: 'made-up' });
  const read = await readPackedRecords(await openFile(file, 'made-up', FREQUENCY_FORMAT));
  for (const own of [records, read, records.filter(() => true)]) {
    const { group, sampled, groupRates, samplingRate } = own.unpack();
    const small = group.levels.indexOf('b');
    expect([samplingRate, groupRates[small]]).toEqual([0.25, 1]);
    expect([...sampled.filter((_, i) => group.codes[i] === small)]).toEqual(Array(8).fill(1));
  }
});

test('records can be put on another list of style words', () => {
  const words = STYLE_WORDS.filter((_, w) => w % 3 > 0).reverse();
  const records = new PackedRecords(words).addAll(collect().records).unpack();
  expect(documents.map((_, i) => styleOf(records, i))).toEqual(
    documents.map(({ abstract }) => plainStyle(abstract, words)),
  );
});
