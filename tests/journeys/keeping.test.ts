import { expect } from 'vitest';
import { button, follow, importCorpus, jsonLines, runSql } from '../browser/actions.ts';
import { reportAndCommand } from '../browser/report.ts';
import { headline, test } from '../browser/visit.ts';
import { madeUpCorpus } from '../made-up.ts';

const SMALL = '#corpus=arxiv-math-ap&method=calibrated&by=year&words=books:1000';
const LARGE = madeUpCorpus({ perMonth: 260 });
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

test('a view that is left keeps its inputs and results, and the focus survives', async ({
  visit,
}) => {
  const page = await visit(`${SMALL}&view=documents&section=detectors`);
  await button(page, 'Try a made-up example').click();
  const results = page.getByRole('article', { name: 'Etascope' });
  const score = button(page, 'Score');
  await expect.poll(() => score.isEnabled()).toBe(true);
  await score.press('Enter');
  await expect.poll(() => hasFocus(score)).toBe(true);
  await expect.poll(() => button(page, 'Cancel').count()).toBe(0);
  await results.waitFor();
  const scored = await page.locator('main').innerText();
  const text = await page.locator('main textarea').inputValue();

  await follow(page, 'Author style');
  await follow(page, 'SQL');
  expect(await runSql(page, 'SELECT 123456789.123')).toBe('123456789.123');
  await follow(page, 'Estimate');
  await headline(page);
  expect(page.url()).not.toContain('sql=');

  await follow(page, 'Documents');
  await follow(page, 'Detectors');
  await expect.poll(() => page.locator('main').innerText()).toBe(scored);
  expect(await page.locator('main textarea').inputValue()).toBe(text);

  await follow(page, 'SQL');
  expect(await page.getByLabel('SQL query').inputValue()).toBe('SELECT 123456789.123');
  await page.getByRole('cell', { name: '123456789.123' }).waitFor();
  await page.getByLabel('Corpus', { exact: true }).selectOption('acl-anthology');
  await page.getByRole('cell', { name: '123456789.123' }).waitFor({ state: 'detached' });
});

test('the settings stay as they were left, and a long list survives a reload', async ({
  visit,
}) => {
  const page = await visit(SMALL);
  for (const [section, name] of [
    ['Groups', /^math\.AP/],
    ['Model profiles', /^GPT-4\.1, polish/],
  ]) {
    await page.locator('summary', { hasText: section }).click();
    const box = page.getByRole('checkbox', { name });
    await box.press('Space');
    await headline(page);
    expect([await box.isVisible(), await hasFocus(box)], section).toEqual([true, true]);
  }

  await page.locator('summary', { hasText: 'Bounds' }).click();
  const bound = page.getByLabel('Upper bound of human');
  await bound.fill('150');
  await bound.press('Enter');
  await expect.poll(() => bound.inputValue()).toBe('100');
  expect(await hasFocus(bound)).toBe(true);

  for (const name of ['Stopwords', 'Common']) await page.getByRole('radio', { name }).check();
  expect(page.url()).toContain('words=books:1000');

  const exclusions = page.getByLabel('Words to exclude');
  await exclusions.fill('large language model, GPT-4');
  await page.getByText('“large language model” and “GPT-4” are split').waitFor();

  const words = (count) => Array.from({ length: count }, (_, i) => `word${i}`).join(', ');
  await exclusions.fill(words(2000));
  await expect.poll(() => page.url()).toContain('stored');
  expect(page.url().length).toBeLessThan(400);
  await page.reload();
  expect(await exclusions.inputValue()).toBe(words(2000));
  await exclusions.fill(words(20_001));
  await page.getByText('A list can have up to 20,000 words').waitFor();
});

test('SQL clears the rows of an earlier query, and says when it shows one result of several', async ({
  visit,
}) => {
  const page = await visit(`${SMALL}&view=sql`);
  expect(await runSql(page, 'SELECT 1; SELECT 2')).toBe('1');
  await page.getByText('Only the first result of your 2 statements is shown.').waitFor();
  await page.getByLabel('SQL query').fill('SELECT 3');
  await page.getByRole('region', { name: 'Query result' }).waitFor({ state: 'detached' });
});

test('a large import, which is shown while its file is written, is whole after a reload', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  expect(LARGE.length).toBeGreaterThan(20_000);
  await importCorpus(page, jsonLines('large.jsonl', LARGE));
  await expect.poll(() => headline(page)).toMatch(/“large”.*95% interval/);
  const shown = await headline(page);

  // The SQL view reads the file, so it waits until that is saved.
  const documents = "SELECT sum(documents) FROM totals WHERE field = 'abstract'";
  await follow(page, 'SQL');
  const counted = await runSql(page, documents);
  expect(Number(counted)).toBeGreaterThan(20_000);

  await page.reload();
  expect(await runSql(page, documents)).toBe(counted);
  await follow(page, 'Estimate');
  await expect.poll(() => headline(page)).toBe(shown);
});

test('a report that is asked for while the file is written has a command that runs', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  // The call that writes the file is held back until the report has been asked for.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = () => post.call(this, message, ...rest);
      if (message.argumentList?.[0]?.value?.method !== 'writeFile') return send();
      const onClick = ({ target }) =>
        target.textContent.includes('Download report') && setTimeout(send, 500);
      addEventListener('click', onClick, { capture: true });
    };
  });
  await page.getByLabel('Choose files').setInputFiles(jsonLines('large.jsonl', LARGE));
  await button(page, 'Count').click();
  await page.getByText('The counts are being saved.').waitFor();
  await follow(page, 'Show the estimate');

  const { stdout } = await reportAndCommand(page);
  expect(stdout).toMatch(/“large”.*95% interval/);
});
