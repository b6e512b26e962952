/** With no setting given, the app, the command line and the API give one answer. */
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { afterAll, expect } from 'vitest';
import { countsCopy } from '../../src/counts/formats/frequency-copies.ts';
import { count, estimate } from '../../src/index.ts';
import { button } from '../browser/actions.ts';
import { download } from '../browser/download.ts';
import { headline, test } from '../browser/visit.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';

const folder = await mkdtemp(join(tmpdir(), 'etascope-agreement-'));
afterAll(() => rm(folder, { recursive: true }));

async function saved(name, content) {
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

async function countsAlone() {
  const files = new File([asJsonLines(madeUpCorpus({ perMonth: 40 }))], 'totals.jsonl');
  return countsCopy((await count({ files })).bytes, 'totals');
}

const yearsOnly = madeUpCorpus({ perMonth: 30 }).map((row) =>
  row.date >= '2024' ? { ...row, date: '2024' } : row,
);

const CASES = [
  ['arxiv-cs', { method: 'abstracts', by: 'quarter' }],
  ['arxiv-math-ap', { method: 'abstracts', by: 'year' }],
  ['acl-anthology', { method: 'abstracts', by: 'year' }],
  ['pubmed-cancer', { method: 'abstracts', by: 'year' }],
  [
    await saved('from-2020.jsonl', asJsonLines(madeUpCorpus({ firstYear: 2020, perMonth: 13 }))),
    { method: 'abstracts', baseline: { from: '2020-01', to: '2021-12' } },
  ],
  [await saved('years-only.jsonl', asJsonLines(yearsOnly)), { headline: { from: '2024-01' } }],
  [await saved('totals.parquet', await countsAlone()), { method: 'calibrated', abstracts: null }],
];

const printed = async (...flags) =>
  (await promisify(execFile)(process.execPath, ['bin/etascope.js', 'estimate', ...flags])).stdout;

async function open(visit, corpus) {
  if (!corpus.startsWith(folder)) return visit(`#corpus=${corpus}`);
  const page = await visit('#view=data');
  await page.getByLabel('Choose files').setInputFiles(corpus);
  await button(page, 'Count').click();
  await page.getByRole('link', { name: 'Show the estimate' }).click();
  return page;
}

/** The periods of a chart's CSV file must be those of the JSON, apart from withheld figures. */
async function expectChart(page, title, { periods }) {
  const figure = page.locator('figure', { hasText: title });
  const { text } = await download(figure.getByRole('button', { name: 'CSV' }));
  const { data } = Papa.parse(text.trim(), { header: true, dynamicTyping: true });
  expect(data.map((row) => [String(row.Period), row['LLM-style share'] ?? null])).toEqual(
    periods.map(({ period, llm, rangeOnly }) => [
      period,
      rangeOnly ? null : expect.closeTo(llm, 5),
    ]),
  );
}

for (const [corpus, expected] of CASES) {
  test(`all three agree on ${corpus.replace(folder, '')}`, async ({ visit }) => {
    const { report, csv, ...fromApi } = await estimate({ corpus, report: true, csv: true });
    expect(fromApi).toMatchObject(expected);
    expect(JSON.parse(await printed(corpus, '--json', '--auto-view'))).toEqual(fromApi);
    expect(Papa.parse(csv.trim(), { header: true }).data[0].method).toBe(fromApi.method);

    const page = await open(visit, corpus);
    const sentence = await headline(page);
    const { llm, low, high, rangeOnly } = fromApi.headline;
    for (const share of rangeOnly ? [low, high] : [llm, low, high]) {
      expect(sentence).toContain(`${(100 * share).toFixed(0)}%`);
    }
    if (fromApi.abstracts) await expectChart(page, 'How many abstracts?', fromApi);
    if (fromApi.eta) await expectChart(page, 'Which models?', fromApi.eta);
    expect(report).toContain(sentence);

    const [table, notes] = (await printed(corpus)).split('\n\n');
    expect(Math.max(...table.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(100);
    expect(notes.match(/^(In .*(about|no clear sign|anywhere from)).*/gm)).toEqual([
      expect.stringContaining(sentence),
    ]);
  });
}
