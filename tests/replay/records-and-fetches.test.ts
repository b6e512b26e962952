import { execFile } from 'node:child_process';
import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { button, follow, runSql } from '../browser/actions.ts';
import { temporaryFolder } from '../browser/temporary-folder.ts';
import { headline, test as inBrowser } from '../browser/visit.ts';
import { answerFrom } from '../stand-ins/divert-page.ts';
import { madeUpArticles } from '../stand-ins/made-up-articles.ts';
import { startOpenAlex } from '../stand-ins/start-openalex.ts';
import { visitWithStorage } from './storage.ts';

const RELEASE = 'tests/fixtures/release-6162b64';
const DIVERT = new URL('../stand-ins/divert-fetch.js', import.meta.url).href;
const articles = madeUpArticles({ firstYear: 2019, lastYear: 2024, perMonth: 10 });

/** A copy of the release's files, and a function that runs a command line among them. */
async function copyOfRelease(standIn?) {
  const cwd = await temporaryFolder();
  await cp(RELEASE, cwd, { recursive: true });
  const env = { ...process.env, STAND_IN_URL: standIn?.url, OPENALEX_API_KEY: '' };
  const start = [...(standIn ? ['--import', DIVERT] : []), resolve('bin/etascope.js')];
  const run = (line) =>
    promisify(execFile)(process.execPath, [...start, ...line.split(' ')], { cwd, env });
  const json = async (line) => JSON.parse((await run(`${line} --json`)).stdout);
  return { cwd, run, json };
}

/** The pages of abstracts that were asked for, as "YEAR/PAGE". */
const pagesAsked = ({ requests }) =>
  requests
    .filter(({ searchParams }) => searchParams.has('page'))
    .map(({ searchParams }) => {
      const [, year] = /from_publication_date:(\d{4})/.exec(searchParams.get('filter'));
      return `${year}/${searchParams.get('page')}`;
    });

const MISSING_PAGES = ['2023/2', '2024/1', '2024/2'];
const sizesOf = ({ periods }) => periods.map(({ documents }) => documents);

/** The share of abstracts is refused unless every abstract has its record. */
function expectShares(result) {
  expect(result.method).toBe('abstracts');
  expect(sizesOf(result)).toEqual(Array(6).fill(120));
  expect(result.periods.at(-1).llm).toBeGreaterThanOrEqual(0);
  expect(result.periods.at(-1).llm).toBeLessThanOrEqual(1);
}

test('stored records give the share of abstracts that their texts give now', async () => {
  const { json } = await copyOfRelease();
  const stored = await json('estimate records.parquet --method abstracts --by year');
  expectShares(stored);

  const fresh = await json('estimate texts.jsonl.gz --method abstracts --by year');
  expect(stored.periods.at(-1).llm).toBeCloseTo(fresh.periods.at(-1).llm, 2);
});

test('a stored profile and corpus give the η that the release printed', async () => {
  const { json } = await copyOfRelease();
  const { words, periods } = await json(
    'estimate records.parquet --profiles profiles.parquet --method paper --words all --by year --baseline 2019-01:2021-12',
  );
  const printed = [0.0008505088, 0, 0, 0.0189127963, 0.1876738239, 0.4187168773];
  expect(words).toBe(132);
  expect(periods.map(({ llm }) => llm)).toEqual(printed.map((llm) => expect.closeTo(llm, 8)));
});

inBrowser('a corpus and a profile that the app saved open whole', async ({ visit }) => {
  const saved = JSON.parse(await readFile(join(RELEASE, 'saved.json'), 'utf8'));
  const link =
    'corpus=own-22bd5acbe8d0fecf&profiles=["Made-up LLM/polish"]&by=year&baseline=2019-01:2021-12';
  const page = await visitWithStorage(visit, `#${link}&method=calibrated`, saved);
  expect(await headline(page)).toMatch(/2024, about 43% .*“texts”/);

  await page.evaluate((hash) => (location.hash = hash), link);
  await expect.poll(() => headline(page)).toMatch(/\d% of the abstracts in “texts”/);
  await follow(page, 'SQL');
  const abstracts = "SELECT sum(documents) FROM totals WHERE field = 'abstract'";
  expect(await runSql(page, abstracts)).toBe('720');
  const pairs = "SELECT sum(machine_documents) FROM profile_totals WHERE model = 'Made-up LLM'";
  expect(await runSql(page, pairs)).toBe('120');
});

test('stored records keep their covariate', async () => {
  const { json } = await copyOfRelease();
  const { groups } = await json('estimate records.parquet --by-column desk');
  for (const desk of ['north', 'south']) expect(sizesOf(groups[desk])).toEqual(Array(6).fill(60));
});

test('stored records know an abstract again by its words, and by its DOI', async () => {
  const { cwd, run, json } = await copyOfRelease();
  const texts = String(gunzipSync(await readFile(join(cwd, 'texts.jsonl.gz'))));
  const [first, second, third] = texts.split('\n', 3).map((line) => JSON.parse(line));
  const reworded = (text, ending) => ({ ...text, abstract: `${text.abstract} ${ending}` });
  const added = [
    { ...first, doi: '10.5555/made-up.other' },
    reworded(second, 'Only its DOI is as it was.'),
    { ...reworded(third, 'This one is new.'), doi: '10.5555/made-up.new', title: 'A new one' },
  ];
  await writeFile(join(cwd, 'added.jsonl'), added.map((text) => JSON.stringify(text)).join('\n'));

  await run('count records.parquet added.jsonl --out grown.parquet');
  const grown = await json('estimate grown.parquet --method abstracts --by year');
  expect(sizesOf(grown)).toEqual([121, 120, 120, 120, 120, 120]);
});

test('an unfinished fetch of the command line goes on where it stopped', async () => {
  const standIn = await startOpenAlex(articles);
  const { cwd, run, json } = await copyOfRelease(standIn);
  await run('fetch 0000-0019 --from 2019 --until 2024 --out journal.parquet');

  expect(pagesAsked(standIn)).toEqual(MISSING_PAGES);
  expect(await readdir(cwd)).not.toContain('journal.parquet.unfinished');
  expectShares(await json('estimate journal.parquet --method abstracts --by year'));
});

inBrowser(
  'an unfinished fetch of the app goes on where it stopped',
  async ({ visit, allowedOrigins }) => {
    const standIn = await startOpenAlex(articles);
    const stored = JSON.parse(await readFile(join(RELEASE, 'storage.json'), 'utf8'));
    const page = await visitWithStorage(visit, '#view=data', stored);
    await answerFrom(standIn, page, allowedOrigins);

    await page.getByText('580 of 720 abstracts counted').waitFor();
    await button(page, 'Continue').click();
    await expect.poll(() => headline(page)).toContain('Journal of Made-up Results');
    expect(pagesAsked(standIn)).toEqual(MISSING_PAGES);

    await page.evaluate(() => (location.hash = 'view=data'));
    await page.getByLabel('Saved corpora').getByText('720').waitFor();
    expect(await page.getByText('is unfinished').count()).toBe(0);
  },
);
