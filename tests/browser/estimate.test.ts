import { expect } from 'vitest';
import { headline, test } from './visit.ts';

const alert = (page) => page.getByRole('alert').innerText();

test('the chart appears, follows a control, and its state survives Back and a reload', async ({
  visit,
}) => {
  const page = await visit();
  const first = await headline(page);
  expect(first).toMatch(/In 20\d\d, about \d+% of the abstracts in “arXiv .*95% interval/);
  const share = page.getByRole('img', { name: 'How many abstracts?' });
  const eta = page.getByRole('img', { name: 'Which models? (η)' });
  expect(await share.locator('.band path, .total path').count()).toBe(2);
  await page.setViewportSize({ width: 1440, height: 900 });
  for (const chart of [share, eta]) {
    await expect
      .poll(() => chart.evaluate((one) => one.getBoundingClientRect().bottom))
      .toBeLessThan(900);
  }
  const totalOfEta = () => eta.locator('.total path').getAttribute('d');
  const firstEta = await totalOfEta();
  expect(await page.getByLabel('Placebo check').innerText()).toMatch(/0% \(0% to \d%\)/);

  await page.getByRole('button', { name: 'Pin to compare' }).click();
  await page.getByLabel('Top words in Google Books').fill('2');
  await expect.poll(() => headline(page)).not.toBe(first);
  await expect.poll(() => page.url()).toContain('words=books:150');
  await expect.poll(totalOfEta).not.toBe(firstEta);
  const second = await headline(page);
  for (const chart of [share, eta]) expect(await chart.getByText('ChatGPT').count()).toBe(1);

  await page.reload();
  expect(await headline(page)).toBe(second);
  await page
    .getByText(/^Pinned: .*40,000/)
    .nth(1)
    .waitFor();

  await page.goBack();
  await expect.poll(() => headline(page)).toBe(first);
});

test('the controls of η leave the headline alone, and a link can still name a method', async ({
  visit,
}) => {
  const page = await visit('#corpus=arxiv-math-ap&by=year');
  const total = await headline(page);
  await page.getByLabel('Period whose scores are shown').selectOption('2024');
  await page.getByText('Why this figure? The scores of 2024').waitFor();

  const eta = page.getByRole('region', { name: 'Which models? (η)', exact: true });
  await eta.getByRole('radio', { name: 'Calibrated' }).check();
  await eta.getByText('95% interval').waitFor();
  await page.getByLabel('Sets from the Beyond Via paper').selectOption('8a');
  await expect.poll(() => eta.getByRole('radio', { name: 'The paper’s' }).isChecked()).toBe(true);
  await page.goBack();

  await eta.getByRole('radio', { name: 'The paper’s' }).check();
  await eta.getByText('Bounds and release dates').click();
  await eta.getByLabel('Hold each model at 0').check();
  await eta.getByRole('button', { name: 'Show table' }).click();
  const columns = await eta.getByRole('columnheader').allInnerTexts();
  const cells = async () => (await eta.getByRole('row', { name: /^2024/ }).innerText()).split('\t');
  const shareOf = async (model) => (await cells())[columns.indexOf(model)].trim();
  await expect
    .poll(() => Promise.all(['GPT-4.1', 'Claude 2026'].map(shareOf)))
    .toEqual(['0%', '0%']);
  expect(await headline(page)).toBe(total);

  const old = await visit('#corpus=arxiv-math-ap&by=year&method=calibrated');
  expect(await headline(old)).toContain('of the text of');
  await old.locator('figure', { hasText: 'GPT-3.5' }).waitFor();
  await old.getByRole('button', { name: 'Use the share of abstracts' }).click();
  await expect.poll(() => headline(old)).toBe(total);
});

test('settings that allow no estimate give a sentence with the fix', async ({ visit }) => {
  const page = await visit('#method=paper&words=list&minCount=-4');
  expect(await alert(page)).toMatch(/word set is empty; choose/);
  await page.getByText('the default is used for “minCount”').waitFor();

  await page.getByLabel('Your words').fill('The, OF');
  await expect.poll(() => alert(page)).toMatch(/2 words cannot tell 6 profiles apart/);

  const list = Buffer.from('the;of;and\r\nin\tto, we is for with');
  await page
    .getByLabel('Upload a list')
    .setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: list });
  await page.getByText('9 words in use').waitFor();
  expect(await headline(page)).toMatch(/\d+%/);

  await page.getByLabel('Baseline from').fill('2021-11');
  await page.keyboard.press('Enter');
  expect(await alert(page)).toMatch(/move the baseline/);
});

test('another corpus and one of its groups can be chosen', async ({ visit }) => {
  const page = await visit('#corpus=acl-anthology');
  expect(await headline(page)).toContain('ACL Anthology');
  await page.getByText('in LLM style, by year').waitFor();

  await page.locator('summary', { hasText: 'Groups' }).click();
  await page.getByLabel('emnlp').check();
  await expect.poll(() => headline(page)).toContain('(emnlp)');
});
