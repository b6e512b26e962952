import { expect } from 'vitest';
import { EXAMPLE } from '../../src/documents/author/example.ts';
import { toCsv } from '../../src/text/csv.ts';
import { button, file } from '../browser/actions.ts';
import { test } from '../browser/visit.ts';

test('an author is examined, with a pasted paper and a supplied version', async ({ visit }) => {
  const page = await visit('#view=documents&section=author');
  const press = (name) => button(page, name).click();
  await press('Try a made-up example');
  await page.getByText(/Calibrated score: a signal on 1 of 2 later papers.*3\.1%/).waitFor();
  await page.getByRole('img', { name: 'Features that moved' }).waitFor();

  // A result is withheld under another cut-off or name, and returns with its own.
  const signals = page.getByRole('region', { name: 'Signals' });
  for (const [label, other, own] of [
    ['History ends before', '2024-01', '2023-01'],
    ['Author', 'Author B', 'Author A'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(other);
    await page.getByText('The last result is for other inputs').waitFor();
    expect(await signals.count()).toBe(0);
    await page.getByLabel(label, { exact: true }).fill(own);
    await signals.waitFor();
  }

  // The user's own papers take the example's place, and an unreadable file fails nothing.
  const rows = EXAMPLE.map(({ title, abstract, authors, date }) => [
    title,
    abstract,
    authors[0],
    date,
  ]);
  await page
    .getByLabel('Add papers')
    .setInputFiles([
      file('own.csv', toCsv(['title', 'abstract', 'authors', 'date'], rows)),
      file('broken.pdf', '%PDF-1.4'),
    ]);
  await page.getByText('1 file skipped').waitFor();
  await page.getByLabel('Author', { exact: true }).fill('Author A');

  await page.getByText('Paste a paper').click();
  await page.getByLabel('Text of the paper').fill('Too few words.');
  await press('Add this text');
  expect(await page.getByRole('alert').innerText()).toMatch('too short');
  await page.getByLabel('Text of the paper').fill(EXAMPLE[8].abstract);
  await press('Add this text');
  await page.getByLabel('Authors, with').fill('author, a.');
  await page.getByLabel('Date', { exact: true }).fill('March 2025');
  await press('Use these details');

  await page.getByText('11 papers, 2 authors').waitFor();
  await page.getByText('“author, a.”, 1 paper').waitFor();
  await press('Split off “author, a.”');
  await page.getByText('11 papers, 3 authors').waitFor();
  await press('Examine this author');
  await page.getByText(/LAW: a signal on \d of 2 later papers/).waitFor();
  await press('Join again “author, a.”');
  await page.getByText('11 papers, 2 authors').waitFor();
  expect(await signals.count()).toBe(0);

  await page.getByText('Supplied', { exact: true }).click();
  await page.getByLabel('LLM version of “Night buses').fill(EXAMPLE[7].abstract);
  await press('Examine this author');
  await page.getByText(/LAW: a signal on \d of 3 later papers.*not measured/).waitFor();

  await page.getByLabel('Author', { exact: true }).fill('Author B');
  await press('Examine this author');
  expect(await page.getByRole('alert').innerText()).toMatch('Too little history');
  expect(page.url()).not.toMatch('Author');
});
