import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { button, follow, importCorpus, madeUpExport } from '../browser/actions.ts';
import { headline, test } from '../browser/visit.ts';

const REFUSED = 'may delete what is saved here';

/** Makes the browser give this answer, and counts the requests in `window.requests`. */
const answerRequests = (page, agrees) =>
  page.evaluate((agrees) => {
    window.requests = 0;
    navigator.storage.persist = async () => (window.requests++, agrees);
  }, agrees);

test.for([true, false])(
  'persistent storage is asked for after a save, and a refusal is shown (granted: %s)',
  async (agrees, { visit }) => {
    const page = await visit('#view=data');
    await answerRequests(page, agrees);
    await page.getByText('Nothing yet').waitFor();
    expect(await page.getByText(REFUSED).count()).toBe(0);

    await importCorpus(page, madeUpExport('journal'));
    await follow(page, 'Data');
    await page.getByLabel('Rename journal').waitFor();
    expect(await page.evaluate('requests')).toBe(1);
    expect(await page.getByText(REFUSED).count()).toBe(agrees ? 0 : 1);
  },
);

test("a storage that rejects Blobs, as in Safari's private windows, still keeps corpora and profiles", async ({
  visit,
}) => {
  const page = await visit('#view=data');
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (!(value instanceof Blob || value.file instanceof Blob)) return put.call(this, value, key);
      throw new DOMException('Error preparing Blob/File data to be stored', 'UnknownError');
    };
  });
  await importCorpus(page, madeUpExport('journal'));
  const before = await headline(page);
  const estimate = page.url();

  await page.evaluate(() => (location.hash = 'view=models&section=own'));
  await page.getByLabel('A profile file').check();
  await page
    .getByLabel('Choose a profile file')
    .setInputFiles('tests/fixtures/version-1/profiles.parquet');
  const profiles = page.getByLabel('Saved profiles');
  await profiles.waitFor();

  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(profiles, 'Download').click(),
  ]);
  expect(await readFile(await download.path())).toEqual(
    await readFile('tests/fixtures/version-1/profiles.parquet'),
  );
  await page.goto(estimate);
  expect(await headline(page)).toBe(before);
});
