import { expect } from 'vitest';
import { madeUpCorpus, madeUpPairs } from '../made-up.ts';
import { button, follow, jsonLines } from '../browser/actions.ts';
import { reportAndCommand } from '../browser/report.ts';
import { headline, test } from '../browser/visit.ts';

async function expectSameNumbers({ report, stdout }) {
  const printed = JSON.parse(stdout);
  const percent = (share) => `${(100 * share).toFixed(0)}%`;
  const rows = await report.locator('#periods tbody tr').allInnerTexts();
  expect(rows.map((row) => row.split('\t').slice(1, 6))).toEqual(
    printed.periods.map(({ period, documents, llm, low, high, rangeOnly }) => [
      period,
      documents.toLocaleString('en'),
      rangeOnly ? '–' : percent(llm),
      ...[low, high].map(percent),
    ]),
  );
  expect(await report.locator('.findings dd').allInnerTexts()).toEqual(
    printed.diagnostics.findings.map(({ answer, detail }) => `${answer}. ${detail}`),
  );
}

test('the report states the settings, and its command prints its numbers', async ({ visit }) => {
  const page = await visit(
    '#corpus=arxiv-math-ap&method=calibrated&by=year&words=books:3000&minCount=5&exclude=["via"]&baseline=2016-01:2021-12&holdBeforeRelease=true',
  );
  const shown = await headline(page);
  const both = await reportAndCommand(page, '--json');
  const { report } = both;

  await expectSameNumbers(both);
  expect(await report.locator('.lead').innerText()).toContain(shown);
  expect(await report.locator('#methods').innerText()).toMatch(
    /by year.*3,000 commonest.*5 times.*“via”.*held at 0.*2016 to 2021/s,
  );
  expect(await report.locator('figure h3').first().innerText()).toBe('Which models? (η)');
  expect(await report.locator('script, link, [src]').count()).toBe(0);
});

test('the same holds for an own corpus and profile, whose names stay text', async ({ visit }) => {
  const [group, model] = [`<i>It's "$A"</i>`, '<i>Made-up</i>, `1`'];
  const page = await visit('#view=data');
  const records = madeUpCorpus({ perMonth: 24, groups: [group, 'other'] });
  await page.getByLabel('Choose files').setInputFiles(jsonLines("<i>$it's.jsonl", records));
  await button(page, 'Count').click();
  await page.getByRole('link', { name: 'Show the estimate' }).click();
  await follow(page, 'Models');
  await page.getByRole('link', { name: /own profile/i }).click();
  const pairs = jsonLines('pairs.jsonl', madeUpPairs({ size: 200, model }));
  await page.getByLabel('Choose a file of pairs').setInputFiles(pairs);
  await button(page, 'Make the profile').click();
  await page.getByRole('link', { name: 'Use in the estimate' }).click();
  await page.locator('summary', { hasText: 'Groups' }).click();
  await page.getByRole('checkbox', { name: group }).check();
  await expect.poll(() => headline(page)).toContain(group);

  const both = await reportAndCommand(page, '--json');
  await expectSameNumbers(both);
  expect(await both.report.locator('#methods').innerText()).toContain(model);
  for (const title of ['How many abstracts?', 'Which models?', /scores of/]) {
    expect(await both.report.locator('figure', { hasText: title }).count()).toBe(1);
  }
  expect(await both.report.locator('i:not(.legend i)').count()).toBe(0);
});
