import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { button, follow } from '../browser/actions.ts';
import { download } from '../browser/download.ts';
import { temporaryFolder } from '../browser/temporary-folder.ts';
import { headline, test } from '../browser/visit.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';
import { answerFrom } from '../stand-ins/divert-page.ts';
import { JOURNALS, madeUpArticles } from '../stand-ins/made-up-articles.ts';
import { spentDay, tooFast } from '../stand-ins/openalex.ts';
import { KEY } from '../stand-ins/server.ts';
import { startOpenAlex } from '../stand-ins/start-openalex.ts';

const [{ name: JOURNAL, issns }] = JOURNALS;
const articles = madeUpArticles({ firstYear: 2019, lastYear: 2024, perMonth: 20 });
const isPageOf = (year) => (url) =>
  url.searchParams.has('page') && url.search.includes(`from_publication_date%3A${year}`);

test('a name leads to a chart in three clicks, over a lost connection', async ({
  visit,
  allowedOrigins,
}) => {
  const standIn = await startOpenAlex(articles);
  let drops = 2;
  standIn.interfere = (url) => (isPageOf(2022)(url) && drops-- > 0 ? 'drop' : undefined);
  const page = await visit();
  await answerFrom(standIn, page, allowedOrigins);

  await page.getByLabel('Journal to estimate').fill('made-up');
  await headline(page);
  expect(standIn.requests).toEqual([]);
  await button(page, 'Find').click();
  await page.getByLabel(JOURNAL).click();
  await button(page, 'Fetch 1,440 abstracts').click();

  await expect.poll(() => headline(page)).toContain(JOURNAL);
  await page.locator('figure svg').first().waitFor();
  expect(drops).toBeLessThan(0);
  const { text } = await download(button(page, 'Download report'));
  expect(text).toMatch(/from OpenAlex on \d{4}-\d\d-\d\d: .*1,440/);
});

test('after a spent allowance and a closed tab it goes on with a key, and its link fetches it again', async ({
  visit,
  allowedOrigins,
}) => {
  const standIn = await startOpenAlex(articles);
  standIn.interfere = (url) =>
    isPageOf(2023)(url) && !url.searchParams.has('api_key') ? spentDay() : undefined;
  const first = await visit('#view=data');
  await answerFrom(standIn, first, allowedOrigins);
  await first.getByLabel('Name or ISSN of a journal').fill(issns[1]);
  await button(first, 'Find').click();
  await button(first, 'Fetch 1,440 abstracts').click();
  await first.getByText('allowance at OpenAlex is spent').waitFor();
  await first.close();

  const page = await visit('#view=data');
  await page.getByText('960 of 1,440 abstracts counted').waitFor();
  await page.getByText('Nothing yet').waitFor();
  standIn.requests.length = 0;
  await page.getByText('Years, sample and key').click();
  await page.getByLabel(/key/i).fill(KEY);
  await button(page, 'Continue').click();
  await expect.poll(() => headline(page)).toContain(JOURNAL);
  expect(standIn.requests.filter(isPageOf(2019))).toEqual([]);

  const [figure, link] = [await headline(page), new URL(page.url()).hash];
  const { text } = await download(button(page, 'Download report'));
  expect(link + text).not.toContain(KEY);

  await follow(page, 'Data');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await page.getByText('Nothing yet').waitFor();
  standIn.interfere = null;
  standIn.requests.length = 0;
  const again = await visit(link);
  await again.getByText('a similar sample').waitFor();
  expect(standIn.requests).toEqual([]);
  await button(again, 'Fetch it from OpenAlex').click();
  expect(await headline(again)).toBe(figure);
});

test('early years ignore the last fetch’s first year, and the report follows them', async ({
  visit,
  allowedOrigins,
}) => {
  const standIn = await startOpenAlex(articles);
  const page = await visit('#view=data');
  await answerFrom(standIn, page, allowedOrigins);
  await page.getByText('Years, sample and key').click();
  await page.getByLabel('From the year').fill('2023');
  await page.getByLabel('Name or ISSN of a journal').fill(issns[0]);
  await button(page, 'Find').click();
  await page.getByText('1,440 records').waitFor();
  await button(page, 'Fetch 480 abstracts').click();
  await expect.poll(() => headline(page)).toContain(JOURNAL);
  const missed = /Without early abstracts|no abstracts from before/;
  expect((await download(button(page, 'Download report'))).text).toMatch(missed);

  await button(page, 'Add early years').click();
  await button(page, 'Look up its journals in OpenAlex').click();
  await button(page, 'Fetch 960 abstracts').click();
  await expect.poll(() => headline(page)).toContain('with early years');
  await page.getByText('960 abstracts were new').waitFor();
  expect((await download(button(page, 'Download report'))).text).not.toMatch(missed);
});

test('a preview hides neither a running fetch nor its failure', async ({
  visit,
  allowedOrigins,
}) => {
  const standIn = await startOpenAlex(articles);
  standIn.interfere = (url) => (isPageOf(2020)(url) ? tooFast(3) : undefined);
  const page = await visit('#view=data');
  await answerFrom(standIn, page, allowedOrigins);
  await page.getByLabel('Name or ISSN of a journal').fill(issns[0]);
  await button(page, 'Find').click();
  await button(page, 'Fetch 1,440 abstracts').click();

  const buffer = Buffer.from(asJsonLines(madeUpCorpus({ perMonth: 1 })));
  const files = page.getByLabel('Import', { exact: true }).locator('input[type=file]');
  await files.setInputFiles({ name: 'other.jsonl', mimeType: 'application/json', buffer });
  await page.getByText('other.jsonl').first().waitFor();
  await page.getByText('asks for a pause').waitFor();
  standIn.interfere = () => spentDay();
  await page.getByText('allowance at OpenAlex is spent').waitFor();
  expect(await page.getByText('other.jsonl').count()).toBeGreaterThan(0);
});

test('the command line writes no corpus until it is whole', async () => {
  const standIn = await startOpenAlex(articles);
  const cwd = await temporaryFolder();
  const bin = join(import.meta.dirname, '../../bin/etascope.js');
  const etascope = (line) =>
    promisify(execFile)(process.execPath, [bin, ...line.split(' ')], { cwd });
  const fetch = `fetch ${issns[0]} --service openalex --service-url ${standIn.url} --out j.parquet`;

  standIn.interfere = (url) => (isPageOf(2023)(url) ? spentDay() : undefined);
  await expect(etascope(fetch)).rejects.toThrow(/No corpus was made/);
  expect(await readdir(cwd)).toEqual(['j.parquet.unfinished']);

  standIn.interfere = null;
  await expect(etascope(`${fetch} --from 2024`)).rejects.toThrow(/another, unfinished fetch/);
  expect((await etascope(fetch)).stderr).toContain('Going on after the 960 abstracts');
  expect(await readdir(cwd)).toEqual(['j.parquet']);
  const { periods } = JSON.parse((await etascope('estimate j.parquet --by year --json')).stdout);
  expect(periods.map(({ documents }) => documents)).toEqual(Array(6).fill(240));
});
