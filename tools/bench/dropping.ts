import { rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { sum } from '../../src/math/vectors.ts';
import { buildSite, launchChromium, serveSite } from '../../tests/browser/production-site.ts';

const PATIENCE = 30 * 60_000;
const SAMPLE_INTERVAL = 500;
/** The report has a chart too. */
const CHART = `body:not(:has([aria-label='Import report'])) [aria-busy=false] .plot[aria-label^=Which] svg`;

/** One file, or several that are dropped together. */
type Paths = string | string[];

export interface Drop {
  /** From choosing the file until the report is shown, and until the chart is. */
  countSeconds: number;
  seconds: number;
  /** NaN unless asked for. */
  peakBytes: number;
}

/** Memory is watched until the estimate of this group of the file is shown too. */
interface MemoryWatch {
  group: string;
  /** The app will ask whether to save files that overlap. */
  overlaps?: boolean;
}

/** The proportional set size of all of Chromium's processes, which counts shared pages once. Linux only. */
async function memoryOf(session: CDPSession): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const sizes = processInfo.map(async ({ id }) => {
    const usage = await readFile(`/proc/${id}/smaps_rollup`, 'utf8').catch(() => '');
    return 1024 * Number(/^Pss:\s+(\d+)/m.exec(usage)?.[1] ?? 0);
  });
  return sum(await Promise.all(sizes)) || NaN;
}

/** Drops a file into the Data view of a new browser, and follows it to its charts. */
async function drop(url: string, path: Paths, watch?: MemoryWatch): Promise<Drop> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const session = await browser.newBrowserCDPSession();
  page.setDefaultTimeout(PATIENCE);

  let watching = Boolean(watch);
  let peakBytes = watch ? 0 : NaN;
  const watcher = (async () => {
    for (; watching; await sleep(SAMPLE_INTERVAL))
      peakBytes = Math.max(peakBytes, await memoryOf(session));
  })();

  /** Playwright's own waits look only twice a second. */
  async function until(selector: string, text = '') {
    const outcome = await page.waitForFunction(
      ([selector, text]) =>
        [...document.querySelectorAll(selector)].some(
          (element) => !text || element.textContent.trim() === text,
        ) || document.querySelector('[role=alert]')?.textContent,
      [selector, text],
      { polling: 50 },
    );
    const value = await outcome.jsonValue();
    if (value !== true) throw new Error(`the app says: ${value}`);
  }

  try {
    await page.goto(`${url}#view=data`, { waitUntil: 'networkidle' });
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    await page.getByLabel('Choose files').setInputFiles(path);
    await until('button:enabled', 'Count');
    await page.getByRole('button', { name: 'Count', exact: true }).click();
    if (watch?.overlaps) {
      await until('button', 'Save anyway');
      await page.getByRole('button', { name: 'Save anyway' }).click();
    }
    await until('a', 'Show the estimate');
    const countSeconds = elapsed();

    await page.getByRole('link', { name: 'Show the estimate' }).click();
    await until(CHART);
    const seconds = elapsed();

    if (watch) {
      // The first chart does without DuckDB, whose memory must count too. A group's word counts need it.
      await page.evaluate(
        (group) => (location.hash += `&method=calibrated&groups=["${group}"]`),
        watch.group,
      );
      await until('[aria-busy=true]');
      await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
      await sleep(2 * SAMPLE_INTERVAL);
    }
    return { countSeconds, seconds, peakBytes };
  } finally {
    watching = false;
    await watcher;
    await browser.close();
  }
}

/** Drops each file into the production build in turn. */
export async function dropFiles(paths: Paths[], watch?: MemoryWatch): Promise<Drop[]> {
  const folder = await buildSite();
  const { server, url } = await serveSite(folder);
  try {
    const drops = [];
    for (const path of paths) drops.push(await drop(url, path, watch));
    return drops;
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
}
