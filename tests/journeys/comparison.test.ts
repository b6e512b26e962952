import { expect } from 'vitest';
import { downloadAs } from '../browser/download.ts';
import { test } from '../browser/visit.ts';

test('detectors are compared on the example, and a bad file loses nothing', async ({ visit }) => {
  const page = await visit('#view=documents&section=comparison');
  await page.getByRole('button', { name: 'Try a made-up example' }).click();
  const compare = page.getByRole('button', { name: 'Compare', exact: true });

  const figures = page.getByRole('region', { name: 'Figures of each detector' });
  expect(await figures.innerText()).toMatch(
    /Etascope\s+\d+\.\d%\s\([^]*LAW[^]*Calibrated[^]*LLMDet/,
  );
  const pairs = page.getByRole('region', { name: 'Pairs of detectors' });
  expect(await pairs.getByRole('row').count()).toBe(1 + 6);
  await page.getByLabel('Human texts only').check();
  await page.getByText('On the 80 texts that every detector scored').waitFor();

  // The figures are withheld while a choice differs from theirs.
  await page.getByLabel('Seed of the split').fill('2');
  await page.getByText('The last result is for other inputs').waitFor();
  expect(await figures.count()).toBe(0);
  await compare.click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByLabel('Seed of the split').fill('1');
  await figures.waitFor();

  const buffer = Buffer.from('text,year\nSome words,2020');
  await page
    .getByLabel('Open a labelled set')
    .setInputFiles({ name: 'a.csv', mimeType: '', buffer });
  expect(await page.getByRole('alert').innerText()).toContain('needs the columns text and label');

  const { text } = await downloadAs('CSV', page, 'detector-scores');
  expect(text.trim().split('\n')).toHaveLength(1 + 240);
});
