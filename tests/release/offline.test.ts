import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import {
  button,
  follow,
  importCorpus,
  madeUpExport,
  runSql,
  SCREENS,
  showScreen,
  workerNamed,
} from '../browser/actions.ts';
import { download } from '../browser/download.ts';
import { buildSite, findChromium, launchChromium } from '../browser/production-site.ts';
import { headline } from '../browser/visit.ts';
import { startHost } from './host.ts';

const RENAMED = 'made-up second release';
const first = inject('siteFolder');
let second, browser;

/** A release in which every script has another address, and data files differ under the same names. */
async function buildSecondRelease() {
  const publicDir = await mkdtemp(join(tmpdir(), 'etascope-public-'));
  const data = (name) => join(publicDir, 'data', name);
  await cp('public', publicDir, { recursive: true });
  await cp(data('pubmed-cancer.parquet'), data('arxiv-math-ap.parquet'));
  const catalogue = JSON.parse(await readFile(data('catalogue.json'), 'utf8'));
  catalogue.corpora[0].name = RENAMED;
  await writeFile(data('catalogue.json'), JSON.stringify(catalogue));

  const folder = await buildSite({ publicDir, build: { assetsDir: 'second' } });
  await rm(publicDir, { recursive: true });
  return folder;
}

async function newProfile(options) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(90_000);
  onTestFinished(() => context.close());
  return async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

const ready = (page) => page.getByText('Ready for offline use').waitFor();
async function saveEverything(page) {
  await button(page, 'Save everything').click();
  await page.getByText(/Ready for offline use\s*$/).waitFor();
}
const copies = (page) => page.evaluate(() => caches.keys());
const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

async function mathematics(page) {
  await showScreen(page, 'corpus=arxiv-math-ap', 'figure svg');
  return headline(page);
}

describe.skipIf(!findChromium())('the offline copy', () => {
  beforeAll(async () => {
    [second, browser] = await Promise.all([buildSecondRelease(), launchChromium()]);
  });
  afterAll(async () => {
    await browser.close();
    await rm(second, { recursive: true });
  });

  test('costs a visitor at most 10 MB, and serves both charts, the report and an import', async () => {
    const host = await startHost({ '/a/b/': first });
    const open = await newProfile();
    const page = await open(`${host.origin}/a/b/`);
    await page.locator('figure svg').first().waitFor();
    expect(host.requests.join()).not.toContain('service-worker');
    const opening = await headline(page);
    await ready(page);

    const paths = new Set(host.requests.map((url) => url.slice('/a/b/'.length).split('?')[0]));
    let bytes = 0;
    for (const path of paths)
      bytes += gzipSync(await readFile(join(first, path || 'index.html'))).length;
    expect(bytes).toBeLessThan(10e6);

    host.online = false;
    await page.close();
    const later = await open(`${host.origin}/a/b/`);
    const charts = later.locator('[aria-busy=false] figure');
    const firstReport = await download(button(later, 'Download report'));
    expect(firstReport.text).toContain('data-table="Which models? (η)"');
    await later.getByRole('radio', { name: 'Calibrated' }).check();
    for (const by of ['Month', 'Year']) {
      await later.getByRole('radio', { name: by, exact: true }).check();
      await charts.getByText(`By ${by.toLowerCase()}, from`).waitFor();
    }
    await later.getByRole('radio', { name: 'Stopwords' }).check();
    await expect.poll(() => headline(later)).not.toBe(opening);
    await follow(later, 'Data');
    await importCorpus(later, madeUpExport('journal'));
    await later.reload();
    expect(await headline(later)).toContain('journal');
    await charts.getByRole('img', { name: 'Which models?' }).waitFor();
    expect((await download(button(later, 'Download report'))).text).toContain('etascope estimate');
    expect(await later.getByRole('alert').allInnerTexts()).toEqual([]);
  });

  test('serves every view once everything is saved', async () => {
    const host = await startHost({ '/a/b/': first });
    const open = await newProfile();
    const page = await open(`${host.origin}/a/b/`);
    const opening = await headline(page);
    await saveEverything(page);

    // The first tab's workers are older than the service worker.
    host.online = false;
    expect(await mathematics(page)).not.toBe(opening);
    await page.close();

    const later = await open(`${host.origin}/a/b/`);
    expect(await headline(later)).toBe(opening);
    await showScreen(later, 'view=words');
    // These workers have their policy from the service worker. The debugger's own task is exempt.
    const evaluating = `new Promise((go) => setTimeout(go)).then(() => eval('"ran"')).catch((e) => e.name)`;
    for (const name of ['analysis', 'duckdb']) {
      const worker = await workerNamed(later, name);
      expect(worker.url()).toMatch(/^http/);
      expect(await worker.evaluate(evaluating), name).toBe('EvalError');
    }
    for (const screen of Object.keys(SCREENS)) {
      await showScreen(later, screen);
      expect(await later.getByRole('alert').allInnerTexts(), screen).toEqual([]);
    }
    await showScreen(later, 'view=sql');
    expect(await runSql(later, 'SELECT 6 * 7')).toBe('42');
  });

  test('keeps an open tab on its release, and a reload moves it to the next', async () => {
    const host = await startHost({ '/app/': first });
    const url = `${host.origin}/app/`;
    const expected = await mathematics(await (await newProfile({ serviceWorkers: 'block' }))(url));
    const open = await newProfile();
    const old = await open(url);
    await saveEverything(old);

    host.sites['/app/'] = second;
    const fresh = await open(url);
    expect(await headline(fresh)).toContain(RENAMED);
    await ready(fresh);
    expect(await copies(fresh)).toHaveLength(2);

    await reconnect(old);
    await old.getByText('A new release of Etascope').waitFor();
    expect(await mathematics(old)).toBe(expected);
    await showScreen(old, 'view=words');
    await Promise.all([old.waitForEvent('load'), button(old, 'Reload').click()]);
    expect(old.url()).toContain('view=words');
    expect(await mathematics(old)).not.toBe(expected);
    await expect.poll(() => copies(old)).toHaveLength(1);

    host.online = false;
    expect(await headline(await open(url))).toContain(RENAMED);
  });

  test('stays whole through a deployment that is half uploaded', async () => {
    const half = await mkdtemp(join(tmpdir(), 'etascope-half-'));
    onTestFinished(() => rm(half, { recursive: true }));
    await cp(second, half, { recursive: true });
    await cp(join(first, 'data'), join(half, 'data'), { recursive: true });

    const host = await startHost({ '/': first });
    const open = await newProfile();
    const page = await open(host.origin);
    const opening = await headline(page);
    await ready(page);

    host.sites['/'] = half;
    await page.reload();
    await page.getByText('is not the one that this page was built with').waitFor();
    const installed = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const worker = (await registration.update()).installing;
      if (!worker) return false;
      await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state !== 'redundant';
    });
    expect(installed).toBe(false);

    host.online = false;
    await page.reload();
    expect(await headline(page)).toBe(opening);
  });

  test('of one site leaves alone that of another, even below its path', async () => {
    const host = await startHost({ '/': first, '/journal/': second });
    const open = await newProfile();
    const pages = [];
    for (const path of Object.keys(host.sites)) {
      pages.push(await open(host.origin + path));
      await ready(pages.at(-1));
    }

    host.online = false;
    for (const page of pages) await page.reload();
    expect(await headline(pages[0])).not.toContain(RENAMED);
    expect(await headline(pages[1])).toContain(RENAMED);
  });

  test('waits to be asked for where the browser saves data', async () => {
    const host = await startHost({ '/': first });
    const page = await (await newProfile())('about:blank');
    await page.addInitScript(() =>
      Object.defineProperty(navigator.connection, 'saveData', { value: true }),
    );
    await page.goto(host.origin);
    await page.getByText('set to save data').waitFor();
    expect(await copies(page)).toEqual([]);
    await button(page, 'Save a copy for offline use').click();
    await ready(page);
  });
});
