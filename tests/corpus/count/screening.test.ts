// Every record here, and every file in tests/fixtures/screening, is made up.
import { wasScreened } from '../../../src/counts/provenance.ts';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { countTexts } from '../../../src/corpus/count/count-sources.ts';
import { countFiles } from '../../counting.ts';
import { tallySources } from '../../../src/corpus/count/tally-sources.ts';
import { readCorpusTexts } from '../../../src/engine/corpus-texts.ts';
import { asJsonLines, madeUpCorpus } from '../../made-up.ts';

const fixture = (name) =>
  new File([readFileSync(new URL(`../../fixtures/screening/${name}`, import.meta.url))], name);
const fileOf = (some) => new File([asJsonLines(some)], 'made-up.jsonl');
const provenance = { name: 'Made up' };
const count = (parts, options = {}) => countTexts(parts.map(fileOf), { provenance, ...options });
const keysOf = ({ counted }) => [...counted.records.unpack().key].sort();

test.each([
  ['nih-headings.json', 3, 130],
  ['openalex-citation-stubs.json', 1, 42],
  ['openalex-page-junk.json', 1, 44],
  ['scopus-conference-review.csv', 2, 86],
  ['openalex-erratum-paratext.json', 1, 42],
  ['openalex-full-text.json', 2, 86],
  ['preprint-and-article.json', 2, 86],
  ['publisher-leftovers.csv', 3, 130],
  ['escaped-breaks.csv', 3, 130],
])('%s has %i abstracts of %i words', async (name, documents, tokens) => {
  const { report } = await tallySources([fixture(name)], {});
  expect(report).toMatchObject({ documents, tokens });
  expect(report.skippedRecords).toHaveLength(3 - documents);
  const unscreened = await tallySources([fixture(name)], { screen: false });
  expect(unscreened.report).toMatchObject({ documents: documents + report.setAside, setAside: 0 });
});

test.each([
  ['cut-in-later-years.csv', /texts of 2023 and 2024 are cut off/],
  ['stopwords-removed.csv', /3 texts without function words/],
])('%s brings a warning', async (name, warning) => {
  const { report } = await tallySources([fixture(name)], {});
  expect(report.warnings).toEqual([expect.stringMatching(warning)]);
});

test('where nothing is left, the error names the way to count it all the same', async () => {
  const counting = countTexts([fixture('stopwords-removed.csv')], { provenance });
  await expect(counting).rejects.toThrow(/no function words: 3.*--no-screen/);
});

test('a corpus of titles is counted, unscreened', async () => {
  const titles = madeUpCorpus({ perMonth: 1 }).map(({ date }, i) => ({
    date,
    abstract: `Wells ${i}`,
  }));
  const { report, counted } = await count([titles]);
  expect(report).toMatchObject({ documents: 84, screened: false });
  expect(wasScreened(counted.provenance.cleaning)).toBe(false);
});

const records = madeUpCorpus({ perMonth: 10 });
const isLate = ({ date }) => date >= '2023';
const changed = (change, applies: (record, i) => boolean = isLate, some = records) =>
  some.map((one, i) => (applies(one, i) ? { ...one, abstract: change(one.abstract, i) } : one));

describe('recurring passages', () => {
  const NOTE =
    'This award reflects the mission of the Well Fund and was judged worthy of its support.';
  const clean = count([records]).then(keysOf);
  const closed = (text) => `${text} ${NOTE}`;

  test.each([
    ['in later years', changed(closed)],
    ['as an opening', changed((text) => `${NOTE} ${text}`)],
    ['glued to the text', changed((text) => text + NOTE)],
    ['as a label without a stop', changed((text) => `International audience ${text}`)],
    ['of several sentences', changed((text) => `${closed(text)} Read more in the Digest.`)],
    ['one behind another', changed((text, i) => closed(i % 2 ? `${text} Video online.` : text))],
    [
      'in one year of one small journal',
      changed(closed, ({ date }, i) => date >= '2024' && i % 20 === 0).map((one, i) => ({
        ...one,
        journal: i % 20 ? 'Large' : 'Small',
      })),
    ],
  ])('are dropped %s', async (_, some) => {
    expect(keysOf(await count([some]))).toEqual(await clean);
  });

  test('are found across files, in any order, recorded, and dropped again on reading', async () => {
    const parts = changed(closed)
      .map((one) => [one])
      .slice(-30);
    const result = await count(parts);
    const { dropped, cleaning } = result.counted.provenance;
    expect([dropped, wasScreened(cleaning)]).toEqual([NOTE, true]);
    expect(keysOf(await count(parts.toReversed()))).toEqual(keysOf(result));

    const files = parts.map((part) => ({ file: fileOf(part), choices: {} }));
    const keys = [];
    for await (const batch of readCorpusTexts(files, { raw: false, drop: [dropped] }))
      keys.push(...batch.records.map(({ key }) => key));
    expect(keys).toEqual(parts.map((_, i) => result.counted.records.at(i).key));
  });

  test('are only named without screening', async () => {
    const { report, counted } = await count([changed(closed)], { screen: false });
    expect(report.recurring).toEqual([{ text: NOTE, place: 'ending', share: 2 / 7 }]);
    expect(report.cleaned).toEqual({});
    expect(counted.provenance.dropped).toBeUndefined();
    expect(counted.provenance.cleaning).toMatch(/^standard/);
    expect(['standard-2', counted.provenance.cleaning, undefined].some(wasScreened)).toBe(false);
  });

  const PHRASE = 'Implications for practice are discussed.';
  const WORDINGS = ['theory', 'policy', 'research', 'teaching', 'care', 'work'];
  test.each([
    [
      'the start of a sentence',
      (text, i) => `The aim of this study was to investigate well ${i}. ${text}`,
    ],
    ['a short sentence in a few texts', (text, i) => (i % 50 ? text : `${text} ${PHRASE}`)],
    [
      'a sentence that is worded in many ways',
      (text, i) =>
        i % 5
          ? text
          : `${text} ${i % 2 ? PHRASE : PHRASE.replace('practice', `${WORDINGS[i % 6]} ${i}`)}`,
    ],
    [
      'a sentence that also stands in mid-text',
      (text, i) => (i % 3 ? text.replace('. ', `. ${PHRASE} `) : `${text} ${PHRASE}`),
    ],
  ])('do not include %s', async (_, change) => {
    expect((await count([changed(change, () => true)])).report.recurring).toEqual([]);
  });

  test('cost a large file no second reading where its first records show them', async () => {
    const many = madeUpCorpus({ perMonth: 400 });
    const bytesReadOf = async (some) => {
      const file = fileOf(some);
      let read = 0;
      const slice = (start, end = file.size) => ((read += end - start), file.slice(start, end));
      const { report } = await tallySources([{ name: file.name, size: file.size, slice }], {});
      return { times: read / file.size, dropped: report.cleaned['recurring text'] };
    };
    const plain = await bytesReadOf(many);
    const closedOnes = await bytesReadOf(changed(closed, () => true, many));
    expect(closedOnes.dropped).toBe(many.length);
    expect(closedOnes.times).toBeLessThan(plain.times + 0.6);
  }, 60_000);
});

test('in years with many cut texts, those that only lack a stop go too, and the user is told', async () => {
  const cut = changed(
    (text, i) =>
      text
        .split(' ')
        .slice(0, 40 + (i % 17))
        .join(' ')
        .replace(/\.$/, ''),
    (one, i) => isLate(one) && i % 3 === 0,
  );
  cut[0] = { ...cut[0], abstract: cut[0].abstract.slice(0, -1) };
  const { report } = await count([cut]);
  expect(report.skipped).toMatchObject({ 'text cut off': { count: 80 } });
  expect(report.warnings).toEqual([
    expect.stringContaining('33% of the texts of 2023 and 2024 are cut off'),
    expect.stringContaining('set aside 33% of the texts of 2023 and 2024, but 0% of the others'),
  ]);
});

test('equal parts of the years bring no warning', async () => {
  const { report } = await count([
    changed(
      () => 'Peer reviewed',
      (_, i) => i % 5 === 0,
    ),
  ]);
  expect(report).toMatchObject({ setAside: 168, warnings: [] });
});

describe('one DOI', () => {
  const supplement = records.slice(0, 300).map((one) => ({ ...one, doi: '10.5555/supplement' }));
  const documentsOf = async (files) => (await countFiles(files, { provenance })).report.documents;
  const countsOf = async (some) =>
    new File([(await countFiles([fileOf(some)], { provenance })).bytes], 'counts.parquet');

  test.each([1, 150, 299])('of a supplement counts every abstract, split at %i', async (at) => {
    const [first, second] = [supplement.slice(0, at), supplement.slice(at)];
    expect(await documentsOf([fileOf(supplement)])).toBe(300);
    expect(await documentsOf([fileOf(first), fileOf(second)])).toBe(300);
    expect(await documentsOf([await countsOf(first), fileOf(second)])).toBe(300 - at);
  });

  test('of a paper counts once, if either its title or most of its words are the same', async () => {
    const [paper, other] = supplement;
    for (const copy of [
      { ...paper, abstract: other.abstract },
      { ...paper, title: 'Spelt otherwise', abstract: `${paper.abstract} It is so.` },
    ]) {
      expect(await documentsOf([fileOf([paper, copy])])).toBe(1);
      expect(await documentsOf([fileOf([paper]), fileOf([copy])])).toBe(1);
      expect(await documentsOf([await countsOf([paper]), fileOf([copy])])).toBe(0);
    }
  });
});

test('papers that only share a title both count', async () => {
  const pair = records.slice(0, 2).map((one) => ({ ...one, title: 'A note on wells' }));
  expect((await count([pair])).report.documents).toBe(2);
});

test('a revised text under the same title counts once, unless both are papers of one issue', async () => {
  const paper = { ...records[0], doi: '10.5555/1', journal: 'Wells' };
  const revised = { ...paper, doi: '10.5555/2', abstract: `${paper.abstract} It is so.` };
  expect((await count([[paper], [{ ...revised, journal: 'Drafts' }]])).report.documents).toBe(1);
  expect((await count([[paper], [revised]])).report.documents).toBe(2);
});

test('a frequency file remembers titles and shared DOIs', async () => {
  const imported = (files) => countFiles(files, { provenance });
  const countsOf = async (some) => new File([(await imported([fileOf(some)])).bytes], 'a.parquet');
  const article = { ...records[0], abstract: `${records[0].abstract} It is so.` };
  const grown = await imported([await countsOf([records[0]]), fileOf([article])]);
  expect(grown.report).toMatchObject({ documents: 0, setAside: 1 });

  const shared = records.slice(0, 300).map((one) => ({ ...one, doi: '10.5555/supplement' }));
  const parts = [await countsOf(shared.slice(0, 150)), await countsOf(shared.slice(150))];
  expect((await imported(parts)).warnings).toEqual([]);
});
