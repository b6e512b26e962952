import { rmSync, writeFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import type { CorpusDocument } from '../../src/corpus/read/documents.ts';
import { count } from '../../src/index.ts';
import { buildSite, launchChromium, serveSite } from '../../tests/browser/production-site.ts';
import { pick, seeded } from '../../tests/random.ts';
import type { Check, Figure } from '../validation/check.ts';
import type { Workspace } from '../validation/workspace.ts';
import { realAbstracts, writeJsonLines } from './abstracts.ts';

const ESTIMATE = '[aria-busy=false] figure svg .band';
const COMPARED = '.results[aria-busy=false] figure svg';
const SETTLED = '[aria-label="Other choices"][aria-busy=false]';

/** Real abstracts in groups of falling size. A made-up last word keeps repeats from being duplicates. */
function* dealt(abstracts: CorpusDocument[], size: number, groups: number) {
  const random = seeded(1);
  for (let i = 0; i < size; i++) {
    const { abstract, ...rest } = pick(random, abstracts);
    const word = [...String(i)].map((digit) => 'abcdefghij'[Number(digit)]).join('');
    const group = `Journal ${1 + Math.floor(groups * random() ** 1.5)}`;
    yield { ...rest, id: String(i), abstract: `${abstract} X${word}.`, group };
  }
}

async function frequencyFile(workspace: Workspace, documents: Iterable<CorpusDocument>) {
  const files = writeJsonLines(workspace.temporary('journals.jsonl'), documents);
  const path = workspace.temporary('journals.parquet');
  writeFileSync(path, (await count({ files })).bytes);
  return path;
}

/** Playwright's own waits look only twice a second. */
const until = (page: Page, selector: string, text = '') =>
  page.waitForFunction(
    ([selector, text]) =>
      [...document.querySelectorAll(selector)].some(
        (element) => element.checkVisibility() && element.textContent.includes(text),
      ),
    [selector, text],
    { polling: 20 },
  );

/** Seconds from the start of an action until each of these is on the page, in turn. */
async function timed(page: Page, action: () => Promise<unknown>, ...signs: [string, string?][]) {
  const start = performance.now();
  await action();
  const times = [];
  for (const [selector, text] of signs) {
    await until(page, selector, text);
    times.push((performance.now() - start) / 1000);
  }
  return times;
}

async function opened(browser: Browser, url: string, path: string): Promise<Page> {
  const viewport = { width: 1400, height: 900 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  page.setDefaultTimeout(2 * 60_000);
  await page.goto(`${url}#view=data`);
  await page.getByLabel('Choose files').setInputFiles(path);
  const show = page.getByRole('link', { name: 'Show the estimate' });
  const start = page.getByRole('button', { name: /^(Count|Open)$/ });
  await show.or(start).first().waitFor();
  if (await start.isVisible()) await start.click();
  await show.click();
  await until(page, ESTIMATE);
  return page;
}

const click = (page: Page, selector: string) => () => page.locator(selector).dispatchEvent('click');
const openCompare = (page: Page) => click(page, 'nav a:text-is("Compare")');
const seconds = (label: string, value: number, atMost: number): Figure => ({
  ...{ label, value, atMost },
  unit: 's',
});

async function fewGroups(page: Page): Promise<Figure[]> {
  const [chart, settled] = await timed(page, openCompare(page), [COMPARED], [SETTLED]);
  await until(page, '.lead', '8 groups');
  return [
    seconds('12,000 abstracts in 8 groups: Compare, to the chart', chart, 1),
    seconds('the same, settled', settled, 3),
  ];
}

async function manyGroups(page: Page): Promise<Figure[]> {
  const [reload, eta] = await timed(
    page,
    () => page.reload({ waitUntil: 'commit' }),
    ['[aria-busy=false] figure svg'],
    ['.plot[aria-label^=Which] svg'],
  );
  await until(page, ESTIMATE);
  await page.locator('summary', { hasText: 'Groups' }).click();
  const tick = click(page, 'label:has-text("Journal 12 ") input');
  const [group] = await timed(page, tick, ['[aria-busy=false] h1', '(Journal 12)']);

  const [, compared] = await timed(page, openCompare(page), ['.lead', '24 compared'], [SETTLED]);
  return [
    seconds('300,000 abstracts in 500 groups: reload', reload, 2),
    seconds('the same, to the chart of η', eta, 5),
    seconds('choose a group', group, 0.5),
    seconds('compare 24 groups, settled', compared, 5),
  ];
}

export const compareGroups: Check = {
  name: 'compare',
  needsData: true,
  async run(workspace) {
    const abstracts = await realAbstracts(workspace);
    const small = await frequencyFile(workspace, dealt(abstracts, 12_000, 8));
    const large = await frequencyFile(workspace, dealt(abstracts, 300_000, 500));

    const folder = await buildSite();
    const { server, url } = await serveSite(folder);
    const browser = await launchChromium();
    try {
      return [
        ...(await fewGroups(await opened(browser, url, small))),
        ...(await manyGroups(await opened(browser, url, large))),
      ];
    } finally {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    }
  },
};
