import axe from 'axe-core';
import { expect } from 'vitest';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';
import { headline, test } from '../browser/visit.ts';

const SMALL = 'corpus=arxiv-math-ap&by=year&words=books:1000&profiles=["GPT-3.5/revise"]';
const LOOKS = [
  { colorScheme: 'light', width: 1280 },
  { colorScheme: 'dark', width: 380 },
];

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const shows = (text) => (page) => page.getByText(text).first().waitFor();
const chart = (page) => page.locator('figure svg').first().waitFor();
const example = (page) => press(page, 'Try a made-up example');

/** Each view's link, and the steps that make it show results. */
const VIEWS = {
  'view=estimate&opinions=true': [headline, shows('Raise it most'), shows(/marker/i)],
  'view=compare&comparedCorpora=["arxiv-math-ap"]': [chart],
  'view=words': [chart, shows('Risers')],
  'view=validate': [chart],
  'view=sql': [(page) => press(page, 'Run'), shows(/rows from/)],
  'view=models&section=preferences': [chart],
  'view=models&section=similarity': [chart],
  'view=models&section=classifiers': [chart],
  'view=models&section=own': [shows('From your files')],
  'view=documents&section=author': [example, chart],
  'view=documents&section=detectors': [example, shows('Raises the score')],
  'view=documents&section=comparison': [example, chart],
  'view=documents&section=consistency': [shows('Open papers')],
  'view=data': [
    (page) =>
      page.getByLabel('Choose files').setInputFiles({
        name: 'made-up.jsonl',
        mimeType: 'text/plain',
        buffer: Buffer.from(asJsonLines(madeUpCorpus({ perMonth: 2 }))),
      }),
    (page) => page.getByRole('button', { name: 'Count', exact: true }).waitFor(),
  ],
};

async function faultsOf(page) {
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], preload: false }),
  );
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const spills = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  const untabled = page.locator('figure', { hasNotText: /(Show|Hide) table/ });
  return [
    ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...(spills ? ['the page scrolls sideways'] : []),
    ...((await untabled.count()) > 0 ? ['a chart has no table'] : []),
  ];
}

test('no view has a serious fault, wide and light or narrow and dark', async ({ visit }) => {
  const page = await visit(`#${SMALL}`);
  await page.evaluate(axe.source);
  const faults = [];

  for (const [view, steps] of Object.entries(VIEWS)) {
    const before = await page.locator('main').elementHandle();
    const heading = await page.locator('h1').first().elementHandle();
    await page.evaluate((hash) => (location.hash = hash), `${SMALL}&${view}`);
    if (!view.includes('estimate'))
      await Promise.race([before, heading].map((old) => old.waitForElementState('hidden')));
    for (const step of steps) await step(page);

    for (const { colorScheme, width } of LOOKS) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize({ width, height: 800 });
      faults.push(...(await faultsOf(page)).map((fault) => `${view}, ${colorScheme}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});

test('the keyboard alone changes the estimate, reads its table and leaves the view', async ({
  visit,
}) => {
  const page = await visit();
  const before = await headline(page);
  async function tabTo(target, key = 'Tab') {
    const isFocused = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 60 && !(await isFocused()); presses++)
      await page.keyboard.press(key);
    expect(await isFocused()).toBe(true);
  }

  await tabTo(page.getByRole('radio', { name: 'Common' }));
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => headline(page)).not.toBe(before);
  await tabTo(page.getByRole('button', { name: 'Show table' }).first());
  await page.keyboard.press('Enter');
  await tabTo(page.getByRole('region', { name: /^Table: How many abstracts/ }));
  await tabTo(page.getByRole('link', { name: 'Data', exact: true }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await tabTo(page.getByLabel('Choose files'));
});
