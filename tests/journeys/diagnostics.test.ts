import { expect } from 'vitest';
import { test } from '../browser/visit.ts';

const answered = (page, question) =>
  page.locator(`section[aria-label="${question}"][aria-busy=false]`).innerText();

test('the checks are answered, and a driving word is excluded and put back', async ({ visit }) => {
  const page = await visit();
  expect(await answered(page, 'Is the corpus large enough?')).toMatch(
    /Yes\s+With about [\d,]+ abstracts a quarter/,
  );
  expect(await answered(page, 'What would other choices give?')).toMatch(/\d+% to \d+%/);

  const strongest = page
    .getByRole('table', { name: 'Raise it most' })
    .getByRole('rowheader')
    .first();
  const word = await strongest.innerText();
  await page.getByRole('button', { name: `Exclude ${word}`, exact: true }).click();
  await expect.poll(() => strongest.innerText()).not.toBe(word);
  expect(await page.getByLabel('Words to exclude').inputValue()).toBe(word);

  await page.getByRole('button', { name: `Put back ${word}` }).click();
  await expect.poll(() => strongest.innerText()).toBe(word);
});

test('the check of the mix gives the estimate at a fixed mix', async ({ visit }) => {
  const page = await visit('#corpus=acl-anthology');

  await page.getByText(/^If the groups had kept their proportions/).waitFor();
  const text = await answered(page, 'Does the mix of groups explain the trend?');
  const fixed = Number(/would read ([\d.]+)%/.exec(text)[1]);

  await page.getByLabel('Estimate at the fixed mix').check();
  expect(page.url()).toContain('fixedMix=true');
  const headline = async () => parseFloat(await page.locator('h1 strong').first().innerText());
  await expect.poll(async () => Math.abs((await headline()) - fixed)).toBeLessThan(0.56);
});
