import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { EXAMPLE_PAPER } from '../../src/documents/consistency/example.ts';
import { madeUpPdf } from '../made-up-pdf.ts';
import { completion, MOCK_KEY, startMockLlm } from '../mock-llm.ts';
import { toyEncoder, writeToyModel } from '../toy-models.ts';
import { drop, file } from '../browser/actions.ts';
import { downloadAs } from '../browser/download.ts';
import { temporaryFolder } from '../browser/temporary-folder.ts';
import { test } from '../browser/visit.ts';

// Each sentence repeats one word, so the toy encoder finds them unlike each other.
const STRAY = ['We', 'The', 'Study', 'Results']
  .map((word) => `${Array(20).fill(word).join(' ')}.`)
  .join(' ');
const POINTS = { perplexity: 1, burstiness: 1, personalization: 1, flow: 0, imperfections: 0 };

test('papers are checked, and those that cannot be say why', async ({ visit, allowedOrigins }) => {
  const page = await visit('#view=documents&section=consistency');
  const press = (name) => page.getByRole('button', { name }).click();
  const open = (...files) => page.getByLabel('Open papers').setInputFiles(files);
  const alerted = (hasText) => page.getByRole('alert').filter({ hasText }).waitFor();

  const real = page.getByRole('region', { name: 'Results for real papers' });
  const finding = page.getByRole('region', { name: 'A finding in real papers' });
  expect(await finding.innerText()).toMatch(/2018 to 2022: [\d.]+% \(\d.* of 150 papers/);
  await real.getByRole('img', { name: 'Flagged papers attributed to AI' }).waitFor();

  await open(file('scan.pdf', madeUpPdf([])));
  await alerted(/probably scanned/);
  await open(file('body.md', EXAMPLE_PAPER.replace(/## Abstract[^#]+/, '')));
  await alerted(/has no abstract/);
  await page.getByLabel('Paper, with its abstract').fill('Trees are cool.');
  await press('Use this text');
  await alerted(/too short/);

  // The example needs no encoder, and the visit fails on any request to another origin.
  await press('Try a made-up example');
  await page.getByRole('heading', { name: '2 of 6 paragraphs flagged' }).waitFor();

  const folder = await temporaryFolder();
  const picker = page.getByRole('group', { name: 'Sentence encoder' });
  const model = await writeToyModel(toyEncoder(), join(folder, 'toy'));
  await picker.getByLabel('Open a folder').setInputFiles(model);
  await picker.getByText('is ready').waitFor();
  await press('Try a made-up example');
  await page.getByRole('heading', { name: /of 6 paragraphs flagged/ }).waitFor();
  await page.getByText('false-positive rate is not measured for toy').waitFor();
  expect(await page.locator('article .paragraph').count()).toBe(6);

  const { text: csv } = await downloadAs('CSV', page, 'Download every paragraph');
  expect(csv.trim().split('\r\n')).toHaveLength(7);

  const judge = await startMockLlm(() => ({ body: completion(JSON.stringify(POINTS)) }));
  onTestFinished(() => judge.close());
  allowedOrigins.push(judge.origin);
  const flagged = page.getByRole('heading', { name: '1 of 7 paragraphs flagged' });
  async function dropStray() {
    await drop(page, 'main', 'paper.md', `${EXAMPLE_PAPER}\n${STRAY}`);
    await page.getByText('7 of 7 paragraphs ticked').waitFor();
  }
  await dropStray();
  const stray = page.getByRole('checkbox', { name: STRAY });
  await stray.uncheck();
  await page.getByLabel('Title', { exact: true }).fill('A corrected title');
  await press('Check 1 paper');
  await page.getByRole('heading', { name: 'A corrected title' }).waitFor();
  expect(await page.locator('article').innerText()).not.toContain(STRAY);
  await page.getByText('What was read').click();
  await stray.check();
  await page.getByText('The last result is for other paragraphs').waitFor();
  await press('Check 1 paper');
  await flagged.waitFor();
  expect(STRAY).toContain(await page.locator('mark').innerText());
  await page.getByText('Ask LLM judges').click();
  await page.getByLabel('Address').fill(judge.endpoint.baseUrl);
  await page.getByLabel('Model name').fill('made-up-1');
  await page.getByLabel('API key').fill(MOCK_KEY);
  await page.getByText(`to ${new URL(judge.origin).host}: 1 request`).waitFor();
  await press('Send to the judges');
  await page.getByText('AI-like (model-labelled)').waitFor();
  expect(judge.requests.map(({ body }) => body.messages[1].content)).toEqual([STRAY]);

  // Only the judges that are named vote, and their answers outlast a reload.
  await page.getByLabel('Model name').fill('made-up-2');
  await page.getByText('AI-like (model-labelled)').waitFor({ state: 'detached' });
  await page.getByLabel('Model name').fill('made-up-1');
  await page.getByLabel('Address').fill(`${judge.endpoint.baseUrl}/`);
  await page.reload();
  await picker.getByLabel('Open a folder').setInputFiles(model);
  await picker.getByText('is ready').waitFor();
  await dropStray();
  await press('Check 1 paper');
  await page.getByText('AI-like (model-labelled)').waitFor();
  await page.getByText('Ask LLM judges').click();
  await page.getByText('These judges have answered on every flagged paragraph').waitFor();
  const stored = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect(stored).toContain('burstiness');
  expect(stored).not.toContain(MOCK_KEY);

  const other = EXAMPLE_PAPER.replaceAll('tree', 'hedge');
  await open(file('a.md', EXAMPLE_PAPER), file('b.md', other), file('scan.pdf', madeUpPdf([])));
  await press('Check 2 papers');
  await page.getByText('1 paper skipped').waitFor();
  await page.getByRole('heading', { name: 'How inconsistent the papers look' }).waitFor();
  await page.getByText('What was read (2 papers without a year)').click();
  await page.getByLabel('Year', { exact: true }).first().fill('2021');
  await page.keyboard.press('Tab');
  await page.getByText('(1 paper without a year)').waitFor();

  // An unreadable file erases nothing, and neither does leaving the section.
  await open(file('scan.pdf', madeUpPdf([])));
  await alerted(/probably scanned/);
  await page.getByRole('link', { name: 'Detectors' }).click();
  await page.getByRole('link', { name: 'Consistency' }).click();
  expect(await page.getByLabel('Model name').inputValue()).toBe('made-up-1');
  const { text: years } = await downloadAs('CSV', page, 'Download all results by year');
  expect(years).toMatch(/\n2021,1,[^]*\nUndated,1,/);

  await page.getByText('Build a training set').click();
  await press('Build the set');
  await page.getByText(/[1-9] consistent and [1-9] inconsistent paragraphs/).waitFor();
  await press('Train the detectors on it');
  await alerted(/too small to train on/);
});

test('a file that is dropped on Documents stays in the open section', async ({ visit }) => {
  const page = await visit('#view=documents&section=consistency');
  await page.getByText('Open papers').waitFor();
  await page.getByRole('link', { name: 'Author style' }).click();
  await page.getByText('Add papers').waitFor();
  await drop(page, 'main', 'paper.md', EXAMPLE_PAPER);
  await page.getByRole('button', { name: 'Remove all papers' }).waitFor();
});
