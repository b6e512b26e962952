import { expect } from 'vitest';
import { test } from '../browser/visit.ts';
import { OWN, visitWithStorage } from './storage.ts';

// After a change that is meant, look at the new pictures: `npm run test:replay -- --update`.
const CHARTS = {
  share: [`${OWN}&method=calibrated&stack=model`, 0],
  panels: [`${OWN}&view=compare&method=calibrated&compare=groups&compareLayout=panels`, -1],
  'word-trend': [`${OWN}&view=words&terms=the`, 0],
  'word-changes': [`${OWN}&view=words&terms=the`, 1],
};

/** One element a line, without the digits and generated names that differ from run to run. */
const stable = (svg) =>
  svg
    .replace(/-?\d+\.\d+(e-?\d+)?/g, (number) => String(Number(Number(number).toFixed(1))))
    .replace(/plot-(clip|marker)-\d+/g, 'plot-$1')
    // A tooltip's empty group is there or not, by the order in which the answers came.
    .replace(/<g [^>]*\/>/g, '')
    .replaceAll('><', '>\n<');

for (const [name, [link, position]] of Object.entries(CHARTS)) {
  test(`the ${name} chart looks as it did`, async ({ visit }) => {
    const page = await visitWithStorage(visit, `#${link}`);
    const chart = page.locator('figure [role=img] > svg').nth(position);
    const draw = () => chart.evaluate((svg) => new XMLSerializer().serializeToString(svg));

    // Intervals and ranges are drawn as they arrive.
    await chart.waitFor();
    const working = page.locator('[aria-busy=true], progress, :text("Working out")');
    let [before, now] = ['', await draw()];
    while (now !== before || (await working.count()) > 0) {
      await page.waitForTimeout(1000);
      [before, now] = [now, await draw()];
    }
    await expect(`${stable(now)}\n`).toMatchFileSnapshot(`../fixtures/charts/${name}.svg`);
  });
}
