import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { RELEASE } from './commands.ts';

/**
 * The release's databases and localStorage. A Blob is written as `{ blob: BASE64 }`, and a
 * Uint8Array as `{ bytes: BASE64 }`.
 */
export const STORED = JSON.parse(await readFile(join(RELEASE, 'storage.json'), 'utf8'));

/** Opens the app in a browser that holds what a release left there. */
export async function visitWithStorage(visit, fragment, stored = STORED) {
  // Any file of the site has its origin, and this one does not start the app.
  const page = await visit('release.json');
  await page.evaluate(async ({ databases, local }) => {
    const decode = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    const revive = (_, value) =>
      value?.blob ? new Blob([decode(value.blob)]) : value?.bytes ? decode(value.bytes) : value;
    for (const { name, version, stores } of JSON.parse(JSON.stringify(databases), revive)) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const { name, keyPath, entries } of stores) {
          const store = request.result.createObjectStore(name, { keyPath });
          for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      request.result.close();
    }
    Object.assign(localStorage, local);
  }, stored);
  await page.goto(inject('siteUrl') + fragment);
  return page;
}
/** The link to the corpus and profile of the release's stored browser data. */
export const OWN =
  'corpus=own-b29eb4ab51a34ec8&corpusName=corpus&profiles=["Made-up LLM/polish"]&by=year&baseline=2018-01:2021-12';
