import { expect } from 'vitest';
import { madeUpCorpus, madeUpJournals, madeUpPairs, MADE_UP_PROFILE } from '../made-up.ts';
import { follow, importCorpus, jsonLines } from '../browser/actions.ts';
import { downloadAs } from '../browser/download.ts';
import { reportAndCommand } from '../browser/report.ts';
import { test } from '../browser/visit.ts';

test('groups with known shares are set apart, and their counts can be queried', async ({
  visit,
}) => {
  const records = [
    ...madeUpCorpus({ groups: ['=Keen'] }),
    ...madeUpCorpus({ seed: 2, groups: ['Wary'], share: () => 0 }),
    ...madeUpCorpus({ seed: 3, groups: ['New'], firstYear: 2024, perMonth: 1 }),
  ];
  const page = await visit(`#view=models&section=own&profiles=["${MADE_UP_PROFILE}"]`);
  const tab = (name) => follow(page, name);
  await page.getByLabel('Choose a file of pairs').setInputFiles(jsonLines('p', madeUpPairs()));
  await page.getByRole('button', { name: 'Make the profile' }).click();
  await page.getByRole('link', { name: 'Use in the estimate' }).waitFor();
  await tab('Data');
  await page.getByLabel('Choose files').setInputFiles(jsonLines('journals.jsonl', records));
  await page.getByRole('button', { name: 'Count', exact: true }).click();
  await page.getByRole('link', { name: 'Show the estimate' }).click();
  await tab('Compare');

  await page.getByText(/2024, the 3 groups are not all alike/).waitFor();
  await page.getByRole('checkbox', { name: /^New/ }).uncheck();
  await page.getByLabel('Years to compare: first year').selectOption('2024');
  const lead = page.getByText(/^In 2024, =Keen shows more LLM style than Wary/);
  const gapIn = async () => (await lead.innerText()).match(/by (\d+) .* (\d+) to (\d+)/).slice(1);
  const [, low, high] = (await gapIn()).map(Number);
  expect([low < 40, high > 40]).toEqual([true, true]);

  await page.evaluate(() => (location.hash += '&method=calibrated'));
  await page.getByRole('heading', { name: /Share of words in LLM style, 2024/ }).waitFor();
  expect(Math.abs((await gapIn())[0] - 40)).toBeLessThan(6);
  const choices = page.locator('[aria-label="Other choices"][aria-busy=false]');
  expect(await choices.innerText()).toMatch(
    /gap between =Keen and Wary runs from [23]\d to [34]\d points, and is clear under (all|[3-9])/,
  );
  await page.getByLabel('Panels').check();
  const multiples = page.getByRole('img', { name: /by year/ });
  expect(await multiples.textContent()).toMatch(/=Keen.*Wary|Wary.*=Keen/);

  await tab('SQL');
  const ask = async (sql) => {
    await page.getByLabel('SQL query').fill(sql);
    await page.keyboard.press('Control+Enter');
  };
  await ask('SELECT count(*) FROM range(100000000000)');
  await page.getByText('Running…').waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await ask('SELECT nothing FROM totals');
  await page
    .getByRole('alert')
    .getByText(/nothing/)
    .waitFor();
  await ask(`SELECT group_name, sum(documents) AS n FROM totals
    WHERE field = 'abstract' GROUP BY ALL ORDER BY ALL`);
  await page.getByText('3 rows from journals').waitFor();
  expect((await downloadAs('CSV', page)).text).toContain(`"'=Keen",1680\r\nNew,12\r\nWary,1680`);
});

test('a gap goes when team size is held fixed, and the report’s command prints its tables', async ({
  visit,
}) => {
  const page = await visit('#view=data');
  await importCorpus(page, jsonLines("it's.jsonl", madeUpJournals()));
  await follow(page, 'Compare');
  await page.getByRole('checkbox', { name: /^New/ }).uncheck();
  await page.getByText(/^In 2024, Keen shows more LLM style than Wary/).waitFor();

  await page.getByLabel('Compare by').selectOption('number of authors');
  await page.getByText(/^In 2024, 4 authors shows more LLM style than 1 author/).waitFor();
  await page.getByLabel('Compare by').selectOption('group');
  await page.getByRole('checkbox', { name: /^New/ }).uncheck();
  await page.getByLabel('Hold fixed').selectOption('number of authors');
  await page.getByText(/^In 2024, at the same mix of team sizes, there is no clear/).waitFor();

  await page.getByText('When was it written?', { exact: true }).click();
  await page.getByRole('spinbutton', { name: 'Keen' }).fill('5');
  await page.keyboard.press('Tab');
  await page
    .getByText(/Keen.* to July 2024/)
    .first()
    .waitFor();
  await page.reload();
  await page.getByText(/Dates were moved: Keen 5 months earlier/).waitFor();

  const { report, stdout } = await reportAndCommand(page);
  const squeezed = (text) => text.trim().replace(/\s+/g, ' ');
  const rows = await report.locator(':is(#periods, #differences) tbody tr').allInnerTexts();
  expect(rows.length).toBeGreaterThan(10);
  expect(stdout.split('\n').map(squeezed)).toEqual(expect.arrayContaining(rows.map(squeezed)));
  expect(stdout).toContain(await page.locator('.results .lead').innerText());
  expect(await report.locator('figure svg').count()).toBe(3);
});
