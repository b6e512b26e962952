import { expect } from 'vitest';
import { button, follow } from '../browser/actions.ts';
import { download } from '../browser/download.ts';
import { headline, test } from '../browser/visit.ts';
import { answerFrom } from '../stand-ins/divert-page.ts';
import { JOURNALS, madeUpArticles } from '../stand-ins/made-up-articles.ts';
import { startOpenAlex } from '../stand-ins/start-openalex.ts';

const [{ name: JOURNAL }] = JOURNALS;
const years = { firstYear: 2019, lastYear: 2025 };
const articles = [
  ...madeUpArticles({ ...years, perMonth: 13, share: (year) => Math.max(0, year - 2022) / 4 }),
  ...madeUpArticles({
    ...years,
    journal: 1,
    perMonth: 60,
    share: (year) => Math.max(0, year - 2022) / 10,
  }),
];

test('a journal’s name leads to the slide with its field in five clicks', async ({
  visit,
  allowedOrigins,
}) => {
  const standIn = await startOpenAlex(articles);
  const page = await visit();
  await answerFrom(standIn, page, allowedOrigins);
  const slide = (format) =>
    page.getByRole('group', { name: /^Slide/ }).getByRole('button', { name: format });

  await page.getByLabel('Journal to estimate').fill('made-up');
  await button(page, 'Find').click();
  await page.getByLabel(JOURNAL).click();
  await button(page, /^Fetch [\d,]+ abstracts/).click();
  await expect.poll(() => headline(page)).toContain(JOURNAL);
  await page.getByText('Yes, LLM style has been rising since 2023.').waitFor();
  await button(page, 'Compare with its field').click();
  await page.getByText(/shows more LLM style than its field \(Made-up Studies\)/).waitFor();
  await page
    .getByText(/a random sample of 4,200 of the 5,040 abstracts .* in journals other than/)
    .waitFor();

  const { bytes } = await download(slide('PNG'));
  expect(bytes.readUInt32BE(16) / bytes.readUInt32BE(20)).toBeCloseTo(16 / 9, 3);
  const { text } = await download(slide('SVG'));
  expect(text).toContain('Other journals in Made-up Studies');
  expect(text).toContain('from OpenAlex (CC0)');
  expect(text).not.toMatch(/Books top|seen 3/);

  const asked = standIn.requests.length;
  await follow(page, 'Estimate');
  await button(page, 'Compare with its field').click();
  await page.getByRole('heading', { name: /and in its field/ }).waitFor();
  expect(standIn.requests.length).toBe(asked);
});

test('a look at one group alone leaves the comparison as it was', async ({ visit }) => {
  const page = await visit(
    '#view=compare&comparedGroups=["cs.CL","cs.CV"]&compareShifts=[["cs.CL",-5]]',
  );
  const heading = page.getByRole('heading', { level: 1 });
  const lead = page.locator('.results[aria-busy=false] .lead');
  const before = [await lead.innerText(), await heading.innerText()];
  expect(before[1]).toMatch(/by group, with some dates moved$/);

  await page.getByRole('link', { name: 'cs.CL', exact: true }).click();
  await expect.poll(() => headline(page)).toContain('(cs.CL)');
  await page.reload();
  await follow(page, 'Compare');
  expect([await lead.innerText(), await heading.innerText()]).toEqual(before);
  expect(page.url()).not.toMatch(/[#&](shift|groups)=/);

  await page.getByLabel('Corpus', { exact: true }).selectOption('acl-anthology');
  expect(page.url()).not.toContain('compareShifts');
});
