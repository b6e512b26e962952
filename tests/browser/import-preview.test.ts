// Every record here is made up.
import { readFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import { expect } from 'vitest';
import { countsCopy } from '../../src/counts/formats/frequency-copies.ts';
import { readFrequencyFile } from '../../src/counts/formats/frequency-file.ts';
import { count } from '../../src/index.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';
import { button, file } from './actions.ts';
import { test } from './visit.ts';

const records = madeUpCorpus({ perMonth: 4 });
const choose = (page, ...files) => page.getByLabel('Choose files').setInputFiles(files);
const exportOf = (name, from, to) => file(name, asJsonLines(records.slice(from, to)));

async function download(page, link) {
  const [saved] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return readFile(await saved.path());
}

test('an overlapping export is added to a saved corpus, and each abstract counts once', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  await choose(page, exportOf('owls.jsonl', 0, 200));
  await button(page, 'Count').click();
  await page.getByText('owls: 200 abstracts counted').waitFor();

  await page.reload();
  await page.getByLabel('Add files').setInputFiles(exportOf('later.jsonl', 150, 300));
  await button(page, 'Count').click();
  await page.getByText('owls: 300 abstracts counted').waitFor();
  await page.getByText('50 skipped: duplicate').waitFor();
  const menu = page.getByLabel('Corpus', { exact: true });
  expect(await menu.innerText()).toMatch(/owls \(200 abstracts\).*owls \(300 abstracts\)/s);
  const skipped = page.getByRole('group', { name: /skipped records/ });
  const rows = String(await download(page, button(skipped, 'CSV')))
    .trim()
    .split('\r\n');
  expect([rows.length, rows[50]]).toEqual([
    51,
    expect.stringMatching(/^later.jsonl,50,duplicate,/),
  ]);

  await button(page, 'Delete the earlier version').click();
  await expect.poll(() => page.getByLabel('Rename owls').count()).toBe(1);
  await page.getByLabel('Add files').setInputFiles(exportOf('later.jsonl', 150, 300));
  await button(page, 'Count').click();
  await page.getByText('so it is unchanged').waitFor();
  expect(await page.getByLabel('Rename owls').count()).toBe(1);
});

test('counts without keys are not saved with overlapping texts until the user agrees', async ({
  visit,
}) => {
  const { bytes } = await count({ files: new File([asJsonLines(records.slice(0, 200))], 'old') });
  const page = await visit('#view=data');
  const older = file('older.parquet', await countsCopy(bytes, 'old'));
  await choose(page, older, exportOf('later.jsonl', 150, 300));
  await button(page, 'Count').click();
  await page.getByText('These files overlap in time').waitFor();
  await page.getByText('Nothing yet').waitFor();
  await button(page, 'Back to the files').click();
  await button(page, 'Count').click();
  await button(page, 'Save anyway').click();
  await page.getByText('older: 350 abstracts counted').waitFor();
});

test('good files are counted as their card shows them, and the rest are listed', async ({
  visit,
}) => {
  const TRAILER = 'A video summary is on the website of the journal.';
  const table = (date, from) =>
    `abstract,date,filed,pages\n${records
      .slice(from, from + 4)
      .map(({ abstract }, i) => `"${abstract} ${TRAILER}",2019,${date},${i}\n`)
      .join('')}`;
  const archive = zipSync({
    'README.txt': strToU8('Exported on a Monday.\n'),
    'settled.csv': strToU8(table('25/02/2024', 0) + table('01/04/2024', 4)),
  });

  const page = await visit('#view=data');
  await choose(
    page,
    file('open.csv', table('03/07/2024', 8)),
    file('export.zip', archive),
    file('unwanted.csv', table('03/07/2024', 12)),
    file('paper.pdf', '%PDF-1.7\n'),
  );
  await page.getByText('3 of 4 files will be counted. paper.pdf is left out.').waitFor();
  expect(await page.getByText('Left out, while the rest').innerText()).toContain('README.txt');
  expect(await page.locator('main').innerText()).not.toContain('--');
  await button(page, 'Remove unwanted.csv').click();

  await page.getByLabel('Date column').selectOption('abstract');
  await page.getByText('Nothing can be counted yet').waitFor();
  expect(await button(page, 'Count').isDisabled()).toBe(true);
  expect(await page.getByRole('row').count()).toBe(4);

  await page.getByLabel('Date column').selectOption('filed');
  await page.getByLabel('Month first').check();
  expect(await page.getByLabel('Year first').count()).toBe(0);
  await page.getByLabel('Keep another column').selectOption('pages');
  await page.getByLabel('Add more files').setInputFiles(file('late.csv', table('05/06/2024', 16)));
  await page.getByText('open.csv and 2 more files').waitFor();
  await button(page, 'Count').click();
  await page.getByText('Not read: paper.pdf is a PDF').waitFor();

  await page.getByText(`“${TRAILER}” ends about 100% of the texts`).waitFor();
  await page.getByText(/^Cleaned: .*\(16\)/).waitFor();
  await expect.poll(() => page.getByLabel(/^Rename/).count()).toBe(1);
  const saved = await readFrequencyFile(await download(page, button(page, 'Download')), 'saved');
  const { period, covariates } = await saved.records();
  expect(period.levels.filter(Boolean).sort()).toEqual([
    '2024-02',
    '2024-03',
    '2024-04',
    '2024-05',
  ]);
  expect(Object.keys(covariates)).toEqual(['pages']);
  expect(saved.provenance.dropped).toBe(TRAILER);

  await button(page, 'Count again without screening').click();
  await page.getByText('These passages were kept.').waitFor();
  await expect.poll(() => page.getByLabel(/^Rename/).count()).toBe(1);
});

test('a file dropped during a count waits, and is cleaned although the first was not', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  await choose(page, exportOf('first.jsonl', 0, 100));
  await page.getByLabel('Clean the abstracts').uncheck();
  await expect.poll(() => button(page, 'Count').isEnabled()).toBe(true);
  await button(page, 'Count').evaluate(
    (count, content) => {
      count.click();
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'second.jsonl'));
      window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    asJsonLines(records.slice(100, 130)),
  );
  await page.getByText('first: 100 abstracts counted').waitFor();
  expect(await page.getByLabel('Clean the abstracts').isChecked()).toBe(true);
  await button(page, 'Count').click();
  await page.getByText('second: 30 abstracts counted').waitFor();
});

test('examples and every score are offered at import, and again from the dropped files', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  const source = exportOf('owls.jsonl', 0, Infinity);
  await choose(page, source);
  await button(page, 'Count').click();
  await page.getByRole('heading', { name: 'Examples' }).click();
  const examples = page.getByRole('group', { name: 'Examples' });
  const highest = await examples.locator('article').first().innerText();
  const shown = await examples.locator('article > p').first().textContent();
  expect(records.map(({ abstract }) => abstract)).toContain(shown);
  expect(await examples.locator('article mark').count()).toBeGreaterThan(6);
  const scores = String(await download(page, button(examples, 'CSV')));
  expect(scores.trim().split('\r\n')).toHaveLength(1 + records.length);

  await page.getByRole('link', { name: 'Show the estimate' }).click();
  await page.reload();
  await page.getByRole('heading', { name: 'Examples' }).click();
  await examples.getByText('keeps counts and no texts').evaluate((text, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'owls.jsonl'));
    text.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, String(source.buffer));
  expect(await examples.locator('article').first().innerText()).toBe(highest);
});
