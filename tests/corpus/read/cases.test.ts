// The files in tests/fixtures/import are made up. Its expected.tsv gives their right values.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { cleanAbstract } from '../../../src/corpus/clean/clean.ts';
import { tallySources } from '../../../src/corpus/count/tally-sources.ts';
import { documentsOf } from '../../../src/corpus/read/batch-documents.ts';
import { readBatches } from '../../../src/corpus/read/batches.ts';
import { previewSource } from '../../../src/corpus/read/preview.ts';
import { tokenize } from '../../../src/text/tokenize.ts';

const bytesOf = (name) => readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url));
const fileOf = (name) => new File([bytesOf(name)], name);

async function read(name) {
  const batches = [];
  for await (const batch of readBatches(fileOf(name))) batches.push(documentsOf(batch));
  const documents = batches.flatMap((batch) => batch.documents);
  const total = (key) => String(batches.reduce((sum, batch) => sum + batch[key], 0));
  const dates = documents.map(({ date }) => date).sort();
  return {
    documents,
    words: documents.map(({ abstract }) => tokenize(cleanAbstract(abstract).text).join(' ')),
    counts: { records: total('records'), withText: total('withText') },
    dates: { firstDate: dates[0], lastDate: dates.at(-1) },
  };
}

const REFUSED = 'pubmed-abstract-text.txt';
const cases = Papa.parse(String(bytesOf('expected.tsv')), {
  header: true,
  delimiter: '\t',
  quoteChar: '\0',
  skipEmptyLines: true,
}).data.filter(({ file, fault }) => !fault.startsWith('full text') && file !== REFUSED);

/** Each abstract ends with one of these, and those with an addition say which words follow. */
const ENDING = '(?:repaired with lime|the harbour office|volunteers are few)';
const OPENING = '(?:we measured how|this study links|we compare counts)';
const ADDITIONS = {
  'wos.bib': ' 1 and more',
  'zotero-textless.bib': ' the gap was small p 0 05 and the gain 20 or 3 days',
  'ovid-medline-labels.ris': ' we counted twice the counts agree one count is enough',
  'biorxiv.json': '(?: the owls call the recorder hears them)?',
};
const SUMMARY =
  '(?:moss likes damp walls and gardeners can use this |ferries are late when the tide is high )?';

test.each(cases)('$file', async ({ file, records, withText, firstDate, lastDate }) => {
  const { counts, dates, words, documents } = await read(file);
  expect({ ...counts, ...dates }).toEqual({ records, withText, firstDate, lastDate });
  expect(documents).toHaveLength(Number(withText));
  expect(documents.map(({ title }) => title)).not.toContain('');
  if (file === 'pop-snippets.csv') return;
  const whole = `^${SUMMARY}${OPENING}(?: \\w+){32,40} ${ENDING}${ADDITIONS[file] ?? ''}$`;
  for (const text of words) expect(text).toMatch(new RegExp(whole));
});

test("PubMed's text for reading is refused with the export to choose", async () => {
  await expect(read(REFUSED)).rejects.toThrow(/choose Save, then the format "PubMed"/);
});

test.each([
  ...`crossref-pages.json crossref-by-doi.json doaj.json pybliometrics.csv ebsco-new.csv
    pop-snippets.csv endnote.xml endnote.enw eric.nbib scopus-plain.txt ovid-text.txt
    ovid-reprint.txt cochrane-text.txt refworks-cnki.txt`
    .split(/\s+/)
    .map((file) => [file, 'Wall Botany']),
  ['wos.bib', 'Ecology'],
  ['arxiv-atom.xml', 'q-bio.PE'],
  ['openreview-v2.json', 'MOSS 2025'],
  ['openalex-2026.csv', 'Biology'],
])('%s is grouped as %s', async (file, group) => {
  expect((await read(file)).documents[0].group).toBe(group);
});

test.each([
  ['crossref-by-doi.json', 'message.issued'],
  ['ojs-report-old.csv', 'Date submitted'],
  ['ris-year-in-da-month-in-y1.ris', 'Y1'],
  ['pubmed-book.xml', 'ContributionDate'],
  ['lens-patents.csv', 'Publication Date'],
  ['screening-time-as-date.csv', null],
])('the preview of %s names the date column %s', async (file, date) => {
  expect(await previewSource(fileOf(file))).toMatchObject([{ chosen: { date }, problem: null }]);
});

test('snippets bring a warning', async () => {
  const { report } = await tallySources([fileOf('pop-snippets.csv')], {});
  expect(report.warnings).toEqual([
    expect.stringMatching(/100% of the texts are cut off.*snippets/),
  ]);
});
