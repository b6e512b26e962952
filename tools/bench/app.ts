import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page, Request } from 'playwright-core';
import { median, sum } from '../../src/math/vectors.ts';
import { buildSite, launchChromium, serveSite } from '../../tests/browser/production-site.ts';
import type { Check } from '../validation/check.ts';

const VISITS = 5;
const MOVES = 100;
/** Every so many moves the slider rests until the interval is drawn. */
const REST_EVERY = 10;

/** A first visit: the time until both charts are painted, and the gzipped size of all that came before. */
async function firstVisit(browser: Browser, url: string, folder: string) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 } });
  const finished: Request[] = [];
  context.on('requestfinished', (request) => finished.push(request));
  await context.addInitScript(`new MutationObserver((_, observer) => {
    if (document.querySelectorAll('figure svg').length < 2) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.chartAt = performance.now()));
  }).observe(document, { childList: true, subtree: true })`);

  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => 'chartAt' in window);
  const [origin, ms] = await page.evaluate<number[]>('[performance.timeOrigin, chartAt]');
  await page.getByText('Ready for offline use').waitFor({ timeout: 120_000 });

  const paths = finished
    .filter((request) => request.url().startsWith(url) && request.timing().startTime < origin + ms)
    .map((request) => request.url().slice(url.length).split('?')[0] || 'index.html');
  const sizes = [...new Set(paths)].map(
    (path) => gzipSync(readFileSync(join(folder, path))).length,
  );
  return { page, seconds: ms / 1000, megabytes: sum(sizes) / 1e6 };
}

/** Milliseconds from a slider's input event until both new charts, and then the share's band, are laid out. */
async function moveSlider(page: Page) {
  const slider = page.getByLabel('Top words in Google Books');
  const stops = Number(await slider.getAttribute('max')) + 1;
  const charts: number[] = [];
  const intervals: number[] = [];

  for (let move = 0; move < MOVES; move++) {
    // Over the whole range, so that each move gives another word set than the last few.
    const position = (7 * move + 3) % stops;
    const rests = (move + 1) % REST_EVERY === 0;
    const [chart, interval] = await slider.evaluate(
      (input: HTMLInputElement, { position, rests }) =>
        new Promise<number[]>((resolve) => {
          const plots = ['How many abstracts?', 'Which models? (η)'].map(
            (title) => document.querySelector(`.plot[aria-label="${title}"]`) as HTMLElement,
          );
          const start = performance.now();
          const waiting = new Set(plots);
          let bothAt = 0;
          const observer = new MutationObserver((changes) => {
            for (const plot of plots) {
              if (changes.some(({ target }) => plot.contains(target))) waiting.delete(plot);
            }
            // A chart that is drawn again from its old numbers does not count.
            if (waiting.size > 0 || plots.some((plot) => plot.closest('[aria-busy=true]'))) return;

            plots[1].getBoundingClientRect();
            const now = performance.now() - start;
            bothAt ||= now;
            if (rests && !plots[0].querySelector('.band')) return;
            observer.disconnect();
            resolve([bothAt, now]);
          });
          for (const plot of plots) observer.observe(plot, { childList: true, subtree: true });
          input.value = String(position);
          input.dispatchEvent(new Event('input', { bubbles: true }));
        }),
      { position, rests },
    );
    charts.push(chart);
    if (rests) intervals.push(interval);
    await page.waitForTimeout(30);
  }
  return { charts: charts.sort((a, b) => a - b), intervals };
}

export const app: Check = {
  name: 'app',
  needsData: false,
  async run() {
    const folder = await buildSite();
    const { server, url } = await serveSite(folder);
    const browser = await launchChromium();
    try {
      const visits = [];
      for (let i = 0; i < VISITS; i++) {
        await visits.at(-1)?.page.context().close();
        visits.push(await firstVisit(browser, url, folder));
      }
      const { page, megabytes } = visits[VISITS - 1];
      const { charts, intervals } = await moveSlider(page);
      await page.getByRole('radio', { name: 'Calibrated' }).check();
      await page.locator('.plot[aria-label^=Which] .band').waitFor();
      const calibrated = await moveSlider(page);

      return [
        {
          label: `both first charts, median of ${VISITS}`,
          value: median(visits.map((visit) => visit.seconds)),
          unit: 's',
          atMost: 1,
        },
        { label: 'downloaded before it, gzipped', value: megabytes, unit: 'MB', atMost: 1 },
        {
          label: 'slider to both charts redrawn, median',
          value: median(charts),
          unit: 'ms',
          atMost: 16,
        },
        {
          label: 'the same, 95th percentile',
          value: charts[Math.ceil(0.95 * MOVES) - 1],
          unit: 'ms',
          atMost: 33,
        },
        {
          label: `slider to its interval, slowest of ${intervals.length}`,
          value: Math.max(...intervals),
          unit: 'ms',
          atMost: 300,
        },
        {
          label: 'slider to both charts with the calibrated η, median',
          value: median(calibrated.charts),
          unit: 'ms',
          atMost: 33,
        },
      ];
    } finally {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    }
  },
};
