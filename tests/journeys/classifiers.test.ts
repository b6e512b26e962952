import { expect } from 'vitest';
import { file, follow } from '../browser/actions.ts';
import { asJsonLines } from '../made-up.ts';
import { markedPairs } from '../marked-pairs.ts';
import { toyClassifier, writeToyModel } from '../toy-models.ts';
import { temporaryFolder } from '../browser/temporary-folder.ts';
import { test } from '../browser/visit.ts';

test('bundled results show at once, and loaded pairs train and evaluate', async ({ visit }) => {
  const page = await visit('#view=models&section=classifiers');
  const scores = page.getByRole('region', { name: 'On these sources', exact: true });
  expect(await scores.innerText()).toMatch(/% accuracy[^]*Llama 2 7B\/polish/);

  await page.getByLabel('Your pairs').check();
  const buffer = Buffer.from(asJsonLines(markedPairs('A', 'delve')));
  await page.getByLabel('Load pairs').setInputFiles({ name: 'pairs.jsonl', mimeType: '', buffer });
  await page.getByRole('button', { name: 'Train and test' }).click();
  const telling = page.getByRole('region', { name: 'telling words' });
  expect(await telling.innerText()).toContain('delve');

  await follow(page, 'Similarity');
  await follow(page, 'Classifiers');
  expect(await telling.innerText()).toContain('delve');
  const others = asJsonLines(markedPairs('A', 'tapestry'));
  await page.getByLabel('Load pairs').setInputFiles(file('others.jsonl', others));
  await telling.waitFor({ state: 'detached' });
  await page.getByLabel('Load pairs').setInputFiles({ name: 'pairs.jsonl', mimeType: '', buffer });

  const folder = await temporaryFolder();
  await writeToyModel(toyClassifier({ labels: ['no', 'yes'] }), folder);
  await page.getByLabel('Your classifier').check();
  await page.getByLabel('Open a folder').setInputFiles(folder);
  // The wrong way round, so that the scores can only come from the mapping.
  await page.getByLabel('no means').selectOption('machine');
  await page.getByLabel('yes means').selectOption('human');
  await page.getByRole('button', { name: 'Evaluate' }).click();
  await page.getByText('Your classifier, as it is.').waitFor();
  expect(await scores.innerText()).toMatch(/\s0\.0% accuracy[^]*100\.0% of human texts/);
});
