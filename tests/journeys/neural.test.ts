import { join } from 'node:path';
import { expect } from 'vitest';
import { HUB } from '../../src/inference/onnx/hub.ts';
import { temporaryFolder } from '../browser/temporary-folder.ts';
import { test } from '../browser/visit.ts';
import { toyEncoder, toyHubAnswer, writeToyModel } from '../toy-models.ts';

// Made up. The toy encoder ignores word order, so BERTScore is 1 where ROUGE-2 is 0.
const PAIRS = `id,model,human,machine
1,Model A,We study the results,Results the study we`;

test('a model comes from the hub after consent, from the cache, or from a folder', async ({
  visit,
  allowedOrigins,
}) => {
  const page = await visit('#view=models&section=similarity&similarityMetric=bertScore');
  const asked = [];
  let stalled = true;
  allowedOrigins.push(HUB);
  await page.context().route(`${HUB}/**`, async (route) => {
    const { pathname } = new URL(route.request().url());
    asked.push(pathname);
    if (stalled && pathname.endsWith('.onnx')) return;
    const answer = toyHubAnswer({ 'toy/encoder': toyEncoder() }, pathname);
    await route.fulfill({ ...answer, headers: { 'access-control-allow-origin': '*' } });
  });

  const picker = page.getByRole('group', { name: 'Encoder for BERTScore' });
  const press = (name) => picker.getByRole('button', { name }).click();
  async function lookUp(name) {
    await picker.getByLabel('Hugging Face name').fill(name);
    await press('Look up');
  }
  async function expectScoredBy(name) {
    await picker.getByText(`${name} is ready`).waitFor();
    await page.getByRole('button', { name: 'Score the pairs' }).click();
    const figure = page.locator('figure', { hasText: `The encoder is ${name}.` });
    if (name === 'toy/encoder') await figure.getByText('Show table').click();
    expect(await figure.getByRole('row', { name: /Model A/ }).innerText()).toMatch('1.000');
  }

  const file = { name: 'pairs.csv', mimeType: 'text/csv', buffer: Buffer.from(PAIRS) };
  await page.getByLabel('Load pairs').setInputFiles(file);
  await picker.waitFor();
  expect(asked).toEqual([]);

  await lookUp('toy/other');
  expect(await picker.getByRole('alert').innerText()).toMatch('no public model toy/other');
  await lookUp('toy/encoder');
  await picker.getByText(/is a download of \d/).waitFor();
  expect(asked.join()).not.toContain('/resolve/');

  await press(/^Download/);
  await expect.poll(() => asked.at(-1)).toMatch(/\.onnx$/);
  await press('Cancel');
  stalled = false;
  await lookUp('toy/encoder');
  await press(/^Download/);
  await picker.getByText('is ready').waitFor();

  asked.length = 0;
  await press('Change');
  await lookUp('toy/encoder');
  await expectScoredBy('toy/encoder');

  const folder = await temporaryFolder();
  await press('Delete download');
  await picker
    .getByLabel('Open a folder')
    .setInputFiles(await writeToyModel(toyEncoder(), join(folder, 'mine')));
  await expectScoredBy('mine');
  expect(asked).toEqual([]);
  expect((await page.evaluate(() => caches.keys())).join()).not.toContain('toy/encoder');
});
