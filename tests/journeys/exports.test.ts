import { parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { downloadAs } from '../browser/download.ts';
import { headline, test } from '../browser/visit.ts';

test('a chart is saved with its legend and caption, and its table in two formats', async ({
  visit,
}) => {
  const page = await visit('#by=year');
  await page.emulateMedia({ colorScheme: 'dark' });
  await headline(page);
  const figure = page.locator('figure').first();

  const svg = await downloadAs('SVG', figure);
  const words = await page.evaluate((markup) => {
    const parsed = new DOMParser().parseFromString(markup, 'image/svg+xml');
    return [...parsed.querySelectorAll('text')].map((text) => text.textContent).join(' ');
  }, svg.text);
  expect(words).toMatch(/computer science.*95% interval.*ChatGPT.*by year/);
  expect(words).toContain(await figure.locator('figcaption p').innerText());
  // A drawing program would paint these black.
  expect(svg.text).not.toMatch(/var\(|currentColor/i);
  expect(svg.text).toMatch(/<rect [^>]*fill="rgb\(255, 255, 255\)"/);

  const { bytes: png } = await downloadAs('PNG', figure);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2700]);
  expect(png.length).toBeGreaterThan(100_000);

  const { text } = await downloadAs('CSV', figure);
  const csv = Papa.parse(text, { header: true, skipEmptyLines: true }).data;
  const { bytes } = await downloadAs('Parquet', figure);
  const parquet = await parquetReadObjects({ file: new Uint8Array(bytes).buffer, compressors });
  const shares = (rows) => rows.map((row) => [row.Period, Number(row['LLM-style share'])]);
  expect(shares(csv)).toEqual(shares(parquet));
  const latest = new Map(shares(csv)).get('2025');
  expect(await headline(page)).toContain(`In 2025, about ${Math.round(100 * latest)}%`);
});

test('a figure fits a journal’s column, waits for its band, and names its pinned result', async ({
  visit,
}) => {
  const page = await visit('#corpus=arxiv-math-ap&by=year');
  const figure = page.locator('figure').first();
  await figure.getByRole('button', { name: 'Pin to compare' }).click();
  await figure.getByRole('button', { name: 'Layout' }).click();
  await figure.getByRole('radio', { name: /Single column/ }).check();
  for (const part of ['Title', 'Caption']) await figure.getByLabel(part).uncheck();
  await page.getByLabel('Minimum count in profiles').fill('9');

  const { text } = await downloadAs('SVG', figure);
  expect(text).toMatch(/^<svg[^>]* width="88mm"/);
  expect(text).toContain('class="band"');
  expect(text).toMatch(/>Pinned: [^<]*\b3\b/);
  expect(text).not.toContain('Made with');
  const { bytes: png } = await downloadAs('PNG', figure);
  expect(png.readUInt32BE(16)).toBe(Math.round((600 * 88) / 25.4));

  // Each year's label stands under the middle of its step.
  const [label, line] = await Promise.all(
    [figure.locator('svg text', { hasText: /^2021$/ }), figure.locator('.total')].map((mark) =>
      mark.boundingBox(),
    ),
  );
  const years = await figure.locator('[aria-label="x-axis tick label"] text').count();
  expect(Math.abs(label.x + label.width / 2 - line.x - line.width / years / 2)).toBeLessThan(6);
});

test('a copied link opens the same view', async ({ visit }) => {
  const page = await visit('#by=year&words=stopwords');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const shown = await headline(page);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByText('Link copied').waitFor();

  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(hash).toContain('corpus=arxiv-cs');
  await page.close();
  expect(await headline(await visit(hash))).toBe(shown);
});
