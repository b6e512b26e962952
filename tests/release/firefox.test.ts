import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import which from 'which';
import { temporaryFolder } from '../browser/temporary-folder.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';
import { startHost } from './host.ts';

const NAMES = process.env.FIREFOX_PATH
  ? [process.env.FIREFOX_PATH]
  : [
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ];
const executablePath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

test('Firefox estimates, imports, draws words, and does so offline too', async ({ skip }) => {
  const missing = 'No Firefox was found (set FIREFOX_PATH to name one)';
  if (!executablePath && process.env.CI) throw new Error(`${missing}, and CI must run this test.`);
  skip(!executablePath, missing);

  const folder = await temporaryFolder();
  // Large enough for the pool of counters.
  const source = join(folder, 'journal.jsonl');
  await writeFile(source, asJsonLines(madeUpCorpus({ perMonth: 100 })));

  const host = await startHost({ '/app/': inject('siteFolder') });
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  const textOf = (selector) =>
    page.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);
  const shows = (selector, pattern) =>
    expect.poll(() => textOf(selector), { timeout: 120_000 }).toMatch(pattern);
  const press = (tag, text) =>
    page.locator(`::-p-xpath(//${tag}[normalize-space()="${text}"][not(@disabled)])`).click();

  await page.goto(`${host.origin}/app/`);
  await shows('.headline h1', /\d%.*computer science/s);
  await shows('footer', /Ready for offline use/);

  await press('button', 'Save everything');
  await shows('footer', /Ready for offline use\s*$/);

  await press('a', 'Data');
  await (await page.waitForSelector('.drop input[type=file]')).uploadFile(source);
  await press('button', 'Count');
  await press('a', 'Show the estimate');
  await shows('.headline h1', /\d%.*journal/s);

  host.online = false;
  await page.reload();
  await shows('.headline h1', /\d%.*journal/s);
  await press('button', 'More');
  await press('a', 'Words');
  await shows('main', /furthermore/);
  await page.waitForSelector('figure svg path');
  expect(await textOf('[role=alert]')).toBe('');
  expect(errors).toEqual([]);
});
