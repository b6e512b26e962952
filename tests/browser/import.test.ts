import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { expect } from 'vitest';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';
import { button, drop } from './actions.ts';
import { headline, test } from './visit.ts';

const records = madeUpCorpus({ perMonth: 15 });

const pick = (page, name, content) =>
  page
    .getByLabel('Choose files')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

test('a dropped file gives a chart that outlives a reload, and can be renamed, downloaded and deleted', async ({
  visit,
}) => {
  const page = await visit();
  await headline(page);
  await drop(page, 'header', 'my journal.jsonl', asJsonLines([...records, records[0]]));
  await button(page, 'Count').click();
  await page.getByText(/^1 skipped: duplicate/i).waitFor();
  await page.getByRole('img', { name: 'Documents by year' }).waitFor();

  await page.getByRole('link', { name: 'Show the estimate' }).click();
  const before = await headline(page);
  expect(before).toMatch(/the abstracts in “my journal”/);
  const link = page.url();
  await page.reload();
  expect(await headline(page)).toBe(before);
  await page.locator('figure svg').first().waitFor();

  await page.getByRole('link', { name: 'Data', exact: true }).click();
  await page.getByLabel('Rename my journal').fill('<b>Renamed</b>');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => page.getByLabel('Corpus', { exact: true }).innerText())
    .toContain('<b>Renamed</b>');
  expect(decodeURIComponent(page.url())).toContain('corpusLabel=<b>Renamed</b>');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  const copy = await readFile(await download.path());
  expect((await readFrequencyFile(copy, 'copy')).provenance.name).toBe('<b>Renamed</b>');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await page.getByText('Nothing yet').waitFor();

  // The old link asks for its corpus, and the downloaded file brings the view back.
  await page.goto(link);
  await page.getByText('a corpus that is not in this browser').waitFor();
  await page.getByRole('link', { name: 'Data', exact: true }).click();
  await pick(page, 'my journal.parquet', copy);
  await button(page, 'Count').click();
  await page.getByRole('link', { name: 'Show the estimate' }).click();
  expect(await headline(page)).toBe(before);
  await page.goto(link);
  await page.reload();
  expect(await headline(page)).toBe(before);
});

test('a wrong, cancelled or over-quota import leaves the saved corpora as they were', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  await pick(page, 'dates.csv', `abstract;date\n${records[0].abstract};03/04/2024\n`);
  await page.getByText('can be read two ways').waitFor();
  expect(await button(page, 'Count').isDisabled()).toBe(true);
  await page.getByLabel('Day first').check();
  await page.getByRole('cell', { name: '2024-04-03' }).waitFor();
  await button(page, 'Count').click();
  await page.getByText('too few abstracts from before ChatGPT').waitFor();

  await pick(page, 'paper.pdf', '%PDF-1.7\n');
  expect(await page.getByRole('alert').innerText()).toMatch(/PDF/);
  await button(page, 'Remove').click();

  await pick(page, 'long.jsonl', asJsonLines(records).repeat(20));
  await button(page, 'Count').click();
  await button(page, 'Cancel').click();
  await button(page, 'Start over').click();

  await page.evaluate(() => {
    // The storage fills up between the file and its entry.
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === 'corpora') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await pick(page, 'more.jsonl', asJsonLines(records));
  await button(page, 'Count').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/not saved.*storage is full/s);

  await page.reload();
  await page.getByLabel('Rename dates').waitFor();
  expect(await page.getByLabel(/^Rename/).count()).toBe(1);
});

test('monthly counts are fetched from an address when the user asks', async ({
  visit,
  allowedOrigins,
}) => {
  const months = [2401, 2402].map((YYMM) => ({
    YYMM,
    num_abstracts: 300,
    num_word: 900,
    the: 60,
    of: 30,
  }));
  const server = createServer((_, response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(asJsonLines(months)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  allowedOrigins.push(origin);

  const page = await visit('#view=data');
  await page.getByText('Fetch the monthly counts').click();
  await page.getByLabel('Category or address').fill(`${origin}/made.UP.json`);
  await button(page, 'Fetch').click();
  await button(page, 'Count').click();
  expect(await page.getByLabel('Import report').locator('h2').first().innerText()).toMatch(
    /600 abstracts/,
  );
  server.close();
});
