import { expect } from 'vitest';
import { MADE_UP_EXAMPLE } from '../../src/app/documents/detectors/made-up-example.ts';
import { toCsv } from '../../src/text/csv.ts';
import { markedPairs } from '../marked-pairs.ts';
import { downloadAs } from '../browser/download.ts';
import { test } from '../browser/visit.ts';

test('texts get scores beside their false-positive rates', async ({ visit }) => {
  const page = await visit('#view=documents&section=detectors');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const card = (name) => page.getByRole('article', { name }).innerText();

  await page.getByLabel('Text to score').fill('We study maps.');
  await press('Score');
  expect(await page.getByRole('alert').innerText()).toMatch('too short to score');

  await page.getByLabel('Text to score').fill('我们研究了一个夏天里三盏灯旁飞蛾数量的变化。');
  await press('Score');
  await page.getByRole('alert').filter({ hasText: 'English only' }).waitFor();

  await press('Try a made-up example');
  await page.getByRole('region', { name: 'Every text' }).getByRole('button').last().click();
  expect(await card('Etascope')).toMatch(/of 500 [^]*the highest rate among \d sets/);
  const heading = page.getByRole('article', { name: 'Etascope' }).locator('h4');
  expect(await heading.evaluate((one) => getComputedStyle(one).marginTop)).toBe('0px');
  const marked = page.getByRole('region', { name: 'The text, with its evidence marked' });
  expect(await marked.innerText()).toBe(MADE_UP_EXAMPLE.split('\n\n')[1]);
  expect((await marked.locator('.towards').allInnerTexts()).join()).toMatch('findings');

  // The result and the choices are still there after a visit to another section.
  await page.getByLabel('Compare with human texts from').selectOption('Computing');
  await page.getByRole('checkbox', { name: /ZipPy/ }).check();
  await page.getByRole('link', { name: 'Author style' }).click();
  await page.getByRole('link', { name: 'Detectors' }).click();
  await marked.waitFor();
  await press('Score');
  await page.getByRole('article', { name: 'ZipPy' }).waitFor();
  await page.getByRole('region', { name: 'Every text' }).getByRole('button').last().click();
  expect(await card('ZipPy')).toMatch(/of 200 arXiv cs abstracts[^]*a pivotal role/);

  const pairs = markedPairs('Model A', 'Notably we delve.', { size: 120 });
  const rows = pairs.map(({ human, machine, model }) => [human, machine, model]);
  const buffer = Buffer.from(toCsv(['human', 'machine', 'model'], rows));
  await page.getByRole('checkbox', { name: /LLMDet/ }).check();
  await page
    .getByLabel('Load pairs')
    .setInputFiles({ name: 'p.csv', mimeType: 'text/csv', buffer });
  await page.getByText(/pairs of 1 profile loaded/).waitFor();
  await page.getByLabel('Open papers or a table').setInputFiles({
    name: 'paper.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(markedPairs('Model A', 'Notably we delve.', { seed: 2 })[0].machine),
  });
  await press('Score');
  expect(await card('LLMDet')).toMatch(/0 of \d+ human texts held out of your pairs/);

  // An unreadable file is named, and the scores stay.
  const broken = { name: 'broken.pdf', mimeType: '', buffer: Buffer.from('%PDF-1.4') };
  await page.getByLabel('Open papers or a table').setInputFiles(broken);
  await press('Score');
  await page.getByRole('alert').filter({ hasText: 'broken.pdf' }).waitFor();

  const { text } = await downloadAs('CSV', page, 'Download all scores');
  expect(text).toMatch(/,ZipPy,[^]*,LLMDet,\d/);
});
