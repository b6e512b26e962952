import { readFile } from 'node:fs/promises';
import { expect, onTestFinished } from 'vitest';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';
import { ANSWERS, MOCK_KEY, startMockLlm } from '../mock-llm.ts';
import { button, file, follow } from '../browser/actions.ts';
import { headline, test } from '../browser/visit.ts';

const corpus = file('journal.jsonl', asJsonLines(madeUpCorpus({ perMonth: 15 })));
const chart = (page) => page.locator('figure', { hasText: 'Which models? (η)' }).first();
const shapes = (page) =>
  chart(page)
    .locator('svg path')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));

test('a corpus is simulated, across Cancel, a reload and a batch file, into a profile that changes the chart', async ({
  visit,
  allowedOrigins,
}) => {
  const script = ['refusal', 'preamble', 'cutOff', 'malformed', 'limited', 'broken'];
  const held = [];
  const server = await startMockLlm((body, n) => {
    const holding = (n >= 20 && n < 24) || (n >= 30 && n < 34) || (n >= 42 && n < 46);
    return holding ? new Promise((release) => held.push(release)) : ANSWERS[script[n]]?.(body);
  });
  onTestFinished(server.close);
  allowedOrigins.push(server.origin);

  const page = await visit('#view=data');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  page.on('framenavigated', (frame) => urls.push(frame.url()));
  await page.getByLabel('Choose files').setInputFiles(corpus);
  await button(page, 'Count').click();
  await page.getByRole('link', { name: 'Show the estimate' }).click();
  await page.evaluate(() => (location.hash += '&method=calibrated'));
  await chart(page).waitFor();
  const before = { headline: await headline(page), shapes: await shapes(page) };

  await follow(page, 'Models');
  await page.getByRole('link', { name: /own profile/i }).click();
  const form = page.getByRole('region', { name: 'Simulation' });
  await form.getByLabel('Sample size').fill('150');
  await button(form, 'Draw the sample').click();
  await form.getByText('Drew 150 of 870 abstracts').waitFor();
  await form.getByLabel('Provider', { exact: true }).selectOption('other');
  await form.getByLabel('Address').fill(server.endpoint.baseUrl);
  await form.getByLabel('Model name').fill('made-up-1');
  await form.getByLabel('API key').fill('mistyped');
  const statement = await form.getByRole('note').innerText();
  expect(statement).toContain(`${server.origin}/v1/chat/completions`);
  expect(statement).toMatch(/^150 requests.*about [\d,]+ tokens/s);
  await button(form, 'Send 150 requests').click();
  expect(await form.getByRole('alert').innerText()).toMatch(/did not accept the API key/);

  async function cancelWithFourInFlight() {
    await expect.poll(() => held.length).toBe(4);
    await form.getByText('The last usable reply').waitFor();
    await button(form, 'Cancel').click();
    // Cancel acts while the four still hang. Their replies are kept when they come.
    await form.getByRole('button', { name: /^Resume/ }).waitFor();
    for (const release of held.splice(0)) release();
  }

  await form.getByLabel('API key').fill(MOCK_KEY);
  await button(form, 'Send 150 requests').click();
  await cancelWithFourInFlight();
  await button(form, 'Resume: send 128 requests').waitFor();

  await page.reload();
  expect(await form.getByLabel('API key').inputValue()).toBe('');
  await form.getByLabel('Pick the files').setInputFiles(corpus);
  await form.getByLabel('API key').fill(MOCK_KEY);
  await button(form, 'Resume: send 128 requests').click();
  // Resuming while four replies are on their way does not ask for them again.
  await expect.poll(() => held.length).toBe(4);
  await button(form, 'Cancel').click();
  await form.getByRole('button', { name: /^Resume/ }).click();
  await form.getByText('Waiting for the replies that were on their way').waitFor();
  await form.getByText(/no progress for \d+ s/).waitFor();
  for (const release of held.splice(0)) release();
  await cancelWithFourInFlight();

  await button(form, 'Resume: send 106 requests').waitFor();
  await form.getByText('As a batch file').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(form, 'Download the requests').click(),
  ]);
  const batch = await readFile(await download.path(), 'utf8');
  const lines = batch
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const results = lines.map(({ custom_id, body }) => ({ custom_id, response: ANSWERS.good(body) }));
  results[0] = { custom_id: results[0].custom_id, error: { message: 'Expired' } };
  await form
    .getByLabel('Import the results')
    .setInputFiles(file('output.jsonl', asJsonLines(results.toReversed())));
  await form.getByText('Read 105 replies and 1 error.').waitFor();
  await form.getByText('From this page').click();
  await button(form, 'Resume: send 1 request').click();
  await button(form, 'Make profiles from 146 replies').click();

  // Only the texts that met the 429 and the 500 were sent twice.
  const sent = server.requests.map(({ body }) => body.messages[0].content);
  expect([sent.length, new Set(sent).size]).toEqual([47, 45]);
  expect((await form.locator('summary').allInnerTexts()).sort()).toEqual(
    ['cut off', 'malformed', 'preamble or comment', 'refusal'].map((one) => `1 set aside: ${one}`),
  );
  await form.getByText('made-up-1/short (146 texts)').waitFor();
  await form.getByRole('link', { name: 'Use in the estimate' }).click();
  await expect.poll(() => headline(page)).not.toBe(before.headline);
  await expect.poll(() => shapes(page)).not.toEqual(before.shapes);
  await chart(page).getByLabel('Layers of η').selectOption('profile');
  await chart(page).getByText('Show table').click();
  await chart(page).getByRole('columnheader', { name: 'made-up-1, short', exact: true }).waitFor();

  const stored = async () =>
    JSON.stringify([
      await page.context().storageState({ indexedDB: true }),
      await page.evaluate(() => ({ ...sessionStorage })),
    ]);
  const everything = [await stored(), batch, ...urls].join();
  expect(everything).toContain('finishReason');
  expect(everything).not.toContain(MOCK_KEY);

  await follow(page, 'Models');
  await button(form, 'Clear saved replies').click();
  await button(form, 'Clear for good').click();
  await button(form, 'Send 150 requests').waitFor();
  expect(await stored()).not.toContain('finishReason');
});
