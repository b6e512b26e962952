import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const file = (name, content) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});
export const jsonLines = (name, records) => file(name, asJsonLines(records));

/** Drops a file on the element that `selector` finds. */
export async function drop(page, selector, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.dispatchEvent(selector, 'drop', { dataTransfer });
}

const UNDER_MORE = ['Words', 'Models', 'Validate', 'SQL', 'The paper’s figures'];

export async function follow(page, name) {
  if (UNDER_MORE.includes(name)) await page.getByRole('button', { name: /^More(:|$)/ }).click();
  await page.getByRole('link', { name, exact: true }).click();
}

export const madeUpExport = (name, seed = 1) =>
  jsonLines(`${name}.jsonl`, madeUpCorpus({ perMonth: 15, seed }));

/** From the Data view to the file's estimate. Returns the id of its corpus. */
export async function importCorpus(page, source) {
  await page.getByLabel('Choose files').setInputFiles(source);
  await button(page, 'Count').click();
  await follow(page, 'Show the estimate');
  return page.getByLabel('Corpus', { exact: true }).inputValue();
}

/** The newest worker of this name, once there is one. */
export async function workerNamed(page, name) {
  let found;
  await expect
    .poll(async () => {
      const workers = page.workers();
      // A worker in the middle of a long job does not answer.
      const nameOf = (worker) =>
        Promise.race([worker.evaluate('name').catch(() => null), setTimeout(2000)]);
      const names = await Promise.all(workers.map(nameOf));
      return (found = workers[names.lastIndexOf(name)]) !== undefined;
    })
    .toBe(true);
  return found;
}

/** Every view and section, and something that it shows only once its code and data are there. */
export const SCREENS = {
  'view=estimate': 'figure svg',
  'view=compare': 'figure svg',
  'view=words': 'figure svg',
  'view=models&section=preferences': 'figure svg',
  'view=models&section=similarity': 'figure svg',
  'view=models&section=classifiers': 'figure svg',
  'view=models&section=own': 'text=Make a profile of a new model',
  'view=validate': 'figure svg',
  'view=documents&section=author': 'main h1',
  'view=documents&section=detectors': 'main textarea',
  'view=documents&section=comparison': 'main h1',
  'view=documents&section=consistency': 'text=Open papers',
  'view=data': 'text=Choose files',
  'view=sql': 'main textarea',
  'view=figures': 'main h1',
};

/** Changes the view without a reload. By way of Data, so that no chart of the last view is left. */
export async function showScreen(page, fragment, sign = SCREENS[fragment]) {
  for (const [hash, shown] of [
    ['view=data', SCREENS['view=data']],
    [fragment, sign],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await page.locator(shown).first().waitFor();
  }
}

export async function runSql(page, sql) {
  await page.getByLabel('SQL query').fill(sql);
  await button(page, 'Run').click();
  return page.getByRole('region', { name: 'Query result' }).getByRole('cell').first().innerText();
}
