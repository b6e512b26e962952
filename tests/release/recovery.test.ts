import { availableParallelism } from 'node:os';
import { expect } from 'vitest';
import { encodeParams } from '../../src/app/state/link-format.ts';
import {
  button,
  file,
  follow,
  importCorpus,
  madeUpExport,
  runSql,
  SCREENS,
  showScreen,
  workerNamed,
} from '../browser/actions.ts';
import { download } from '../browser/download.ts';
import { headline, test } from '../browser/visit.ts';
import { asJsonLines, madeUpCorpus, madeUpPairs, MADE_UP_PROFILE } from '../made-up.ts';

const journal = madeUpExport('journal');
const notice = (page, hasText) =>
  page.locator('[role=note], [role=alert]').filter({ hasText }).first();

async function crash(page, name) {
  const worker = await workerNamed(page, name);
  await worker.evaluate(`setTimeout(() => { throw new Error('Made-up crash'); })`).catch(() => {});
}

/**
 * Has `answer` take the requests that match, until the returned function is called. The route itself
 * stays: removing one waits without limit for every worker that Chromium lists, and a worker that was
 * ended together with its own workers can stay listed and never reply.
 */
async function interfere(page, pattern, answer) {
  let isOn = true;
  await page.context().route(pattern, (route) => (isOn ? answer(route) : route.continue()));
  return () => void (isOn = false);
}

/** Replaces a record of the app's storage by what a function, run in the page, makes of it. */
const damage = (page, store, key, change) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('etascope').onsuccess = ({ target: { result: storage } }) => {
      const writing = storage.transaction('${store}', 'readwrite');
      writing.oncomplete = () => resolve(storage.close());
      writing.objectStore('${store}').openCursor('${key}').onsuccess = ({ target: { result } }) =>
        result.update((${change})(result.value));
    };
  })`);

const SETTINGS = `corpus corpusName corpusLabel method field groups by baseline baselineCorpus words list exclude
  minCount profiles holdBeforeRelease fixedMix shift seed eta years leastShift`;
const OWN_PARAMETERS = {
  'view=estimate': 'stack allYears pin drivers scores opinions excessBy excessYear',
  'view=compare':
    'compare comparedCorpora comparedGroups compareColumn compareHold compareShifts compareNames compareAgainst compareBy compareIn compareLayout',
  'view=words': 'terms termsIn per summed smooth sideBySide showModels moversIn newWords',
  'view=models&section=preferences': 'prefIn prefOf prefWords',
  'view=models&section=similarity': 'similarityMetric similarityField',
  'view=models&section=classifiers': 'classify side classes pair',
  'view=validate': 'mixturesOf findWords',
  'view=sql': 'sql',
};

test('every view opens from a damaged link, and names what it could not read', async ({
  visit,
}) => {
  const page = await visit('#view=nowhere&bounds=%7B%22human%E0%A4');
  expect(await notice(page, 'link is damaged').innerText()).toMatch(/view.*bounds/);

  for (const [screen, sign] of Object.entries(SCREENS)) {
    const keys = `${SETTINGS} ${OWN_PARAMETERS[screen] ?? ''}`.trim().split(/\s+/);
    // Of the wrong type for every parameter, and String() throws on it.
    const wrong = Object.fromEntries(keys.map((key) => [key, { toString: 1 }]));
    await showScreen(page, `${screen}&${encodeParams(wrong)}`, sign);

    const message = notice(page, 'link is damaged');
    expect((await message.innerText()).match(/\w+/g), screen).toEqual(expect.arrayContaining(keys));
    await button(message, 'Dismiss').click();
    await message.waitFor({ state: 'detached' });
    expect(page.url()).not.toContain('toString');
  }
});

test('a link asks for each file that its recipient lacks, and then shows what was sent', async ({
  visit,
}) => {
  const sender = await visit('#view=models&section=own');
  await sender
    .getByLabel('Choose a file of pairs')
    .setInputFiles(file('pairs.jsonl', asJsonLines(madeUpPairs({ size: 200 }))));
  await button(sender, 'Make the profile').click();
  const profile = await download(button(sender.getByLabel('Saved profiles'), 'Download'));
  await follow(sender, 'Data');
  const baselineCorpus = await importCorpus(sender, madeUpExport('lender', 2));
  await follow(sender, 'Data');
  const lender = await download(button(sender.getByLabel('Saved corpora'), 'Download'));
  const corpus = await importCorpus(sender, journal);
  const link = `${sender.url()}&${encodeParams({ baselineCorpus, profiles: [MADE_UP_PROFILE], minCount: 5 })}`;
  await sender.goto(link);
  await sender.reload();
  const sent = await headline(sender);

  const context = await sender.context().browser().newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  await page.goto(link);
  await page.getByText('is about a corpus that is not in this browser: “journal”').waitFor();
  await page.getByLabel('Choose the file').setInputFiles(madeUpExport('wrong', 3));
  await notice(page, '“wrong” is not the file').waitFor();
  await page.getByLabel('Choose another file').setInputFiles({ ...journal, name: 'renamed.jsonl' });
  await page.getByText('takes its baseline from a corpus').waitFor();
  await page.getByLabel('Choose the file').setInputFiles(file(lender.name, lender.bytes));
  await page.getByLabel('Open a profile file').setInputFiles(file(profile.name, profile.bytes));
  expect(await headline(page)).toBe(sent);
  expect(page.url()).toBe(link);

  const comparison = { view: 'compare', compare: 'corpora', comparedCorpora: [corpus, 'own-0'] };
  await showScreen(page, encodeParams(comparison), 'text=This link needs a file');
  await follow(page, 'Go on without it');
  await page.locator('figure svg').first().waitFor();
  await context.close();
});

test('damaged storage is named, spares the rest, and is mended by the original', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  await importCorpus(page, madeUpExport('spared', 2));
  await follow(page, 'Data');
  const id = await importCorpus(page, journal);
  const before = await headline(page);

  const faults = [
    ['corpora', (entry) => ({ ...entry, groups: null }), 'its description is damaged'],
    ['files', (blob) => blob.slice(0, 100), 'its file is incomplete'],
    ['files', () => 7, 'its file is missing'],
  ];
  for (const [store, change, fault] of faults) {
    await damage(page, store, id, change);
    await page.reload();
    await notice(page, fault).waitFor();
    await page.getByLabel('Choose the file').setInputFiles(journal);
    expect(await headline(page)).toBe(before);
  }

  await damage(page, 'files', id, (blob) => new Blob([blob.slice(0, 99), '?', blob.slice(100)]));
  await page.reload();
  await notice(page, 'saved file of this corpus is damaged').waitFor();
  await follow(page, 'Data');
  await importCorpus(page, journal);
  expect(await headline(page)).toBe(before);

  await damage(page, 'corpora', id, ({ id }) => ({ id }));
  await page.reload();
  await follow(page, 'Mend or delete');
  const entries = page.getByLabel('Damaged entries');
  expect((await download(button(entries, 'Download'))).text).toMatch(/^PAR1/);
  await button(entries, 'Delete').click();
  await button(entries, 'Delete for good').click();
  await entries.waitFor({ state: 'detached' });
  await page.getByLabel('Rename spared').waitFor();
});

test('without any storage, a corpus is still estimated, and outlives a crash', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  await page.getByText('Nothing yet').waitFor();
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('etascope', 99).onsuccess = resolve)),
  );
  await page.reload();
  await notice(page, 'A newer release').waitFor();
  await importCorpus(page, journal);
  const before = await headline(page);
  await notice(page, 'only until you close this page').waitFor();

  await crash(page, 'analysis');
  await button(page, 'Work them out again').click();
  await follow(page, 'Data');
  await follow(page, 'Estimate');
  expect(await headline(page)).toBe(before);
});

test('the analysis worker and DuckDB start again after a crash or a failed download', async ({
  visit,
  allowedErrors,
}) => {
  allowedErrors.push('Failed to fetch');
  const page = await visit('#view=sql');
  const mend = await interfere(page, '**/duckdb-eh-*.wasm', (route) => route.abort());
  await follow(page, 'Words');
  await page.reload();
  const failure = notice(page, 'database engine did not start');
  await failure.waitFor();
  mend();
  await button(failure, 'Try again').click();
  await page.locator('figure svg').first().waitFor();

  const withDuckDb = 'corpus=arxiv-math-ap&method=calibrated';
  await showScreen(page, withDuckDb, 'figure svg');
  const before = await headline(page);
  for (const name of ['analysis', 'duckdb']) {
    await crash(page, name);
    await button(page, 'Work them out again').click();
    await showScreen(page, withDuckDb, 'figure svg');
    expect(await headline(page), name).toBe(before);
  }
});

test('a task that crashes says so, keeps its input, and runs again', async ({ visit }) => {
  const page = await visit('#view=sql&corpus=arxiv-math-ap');
  const endless = 'SELECT sum(hash(range)) FROM range(1000000000000)';
  await page.getByLabel('SQL query').fill(endless);
  await button(page, 'Run').click();
  await page.getByText('Loading the counts…').waitFor();
  await page.getByText('Running…').waitFor();
  await crash(page, 'sql');
  await notice(page, 'background worker stopped').waitFor();
  expect(await page.getByLabel('SQL query').inputValue()).toBe(endless);
  expect(await runSql(page, 'SELECT 6 * 7')).toBe('42');
});

test('an import whose counters crash keeps its files, and counts them on a second try', async ({
  visit,
  skip,
}) => {
  skip(availableParallelism() < 2, 'One core counts without workers.');
  const page = await visit('#view=data');
  const mend = await interfere(page, '**/counter-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `throw new Error('Made-up crash')` }),
  );
  await page
    .getByLabel('Choose files')
    .setInputFiles(file('large.jsonl', asJsonLines(madeUpCorpus({ perMonth: 100 }))));
  await button(page, 'Count').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/try again/);

  mend();
  await button(page, 'Count').click();
  await page.getByLabel('Import report').getByText('8,400 abstracts').first().waitFor();
});

test('a second tab sees what the first saves, and keeps what the first deletes', async ({
  visit,
}) => {
  const [first, second] = [await visit('#view=data'), await visit('#view=data')];
  await second.getByText('Nothing yet').waitFor();
  await importCorpus(first, journal);
  await follow(second, 'Open');
  const before = await headline(second);

  await follow(first, 'Data');
  await button(first, 'Delete').click();
  await button(first, 'Delete for good').click();
  await first.getByText('Nothing yet').waitFor();
  await follow(second, 'Save or download');
  await button(second, 'Save').click();
  await first.getByLabel('Rename journal').waitFor();

  await follow(second, 'Estimate');
  await second.reload();
  expect(await headline(second)).toBe(before);
});
