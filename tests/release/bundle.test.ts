import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { bundleCommand } from '../../src/cli/bundle.ts';
import { unpackValue } from '../../src/counts/formats/counts-cache.ts';
import { replaceFiles } from '../../src/platform/node/replace-files.ts';
import { toCsv } from '../../src/text/csv.ts';
import { temporaryFolder } from '../browser/temporary-folder.ts';
import { madeUpCorpus } from '../made-up.ts';

test("a journal's export joins the bundled profiles, and a failure changes nothing", async () => {
  const folder = await temporaryFolder();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const out = join(folder, 'data');
  const read = (name) => fs.readFileSync(join(out, name));
  const rows = madeUpCorpus({ firstYear: 2023 }).map(({ date, abstract }) => [date, '', abstract]);
  fs.writeFileSync(join(folder, 'export.csv'), toCsv(['Accepted', 'Abstract', 'Final'], rows));
  const columns = { text: 'Final', date: 'Accepted' };
  const journal = { id: 'journal', name: 'Made-up Journal', files: ['export.csv'], columns };
  function bundle(...corpora) {
    const plan = join(folder, 'plan.json');
    fs.writeFileSync(plan, JSON.stringify({ corpora, keep: ['arxiv-math-ap'] }));
    return bundleCommand(folder, { plan, out });
  }

  const older = { corpora: [{ file: 'older.parquet', pooledFile: 'older-pooled.parquet' }] };
  const files = { 'catalogue.json': JSON.stringify(older), 'older.parquet': '', 'other.json': '' };
  replaceFiles(out, new Map(Object.entries(files)));

  await expect(bundle({ ...journal, prunebelow: 5 })).rejects.toThrow('prunebelow');
  await expect(bundle({ ...journal, id: 'profiles' })).rejects.toThrow('another id');
  await expect(bundle(journal, { ...journal, id: 'b', files: ['b.csv'] })).rejects.toThrow('b.csv');
  await expect(bundle({ ...journal, baseline: '2030-01:2031-12' })).rejects.toThrow(
    'would open on an error',
  );
  await expect(
    bundleCommand(folder, { plan: join(folder, 'plan.json'), site: out }),
  ).rejects.toThrow('is in use');
  fs.mkdirSync(join(out, 'blocked'));
  const blocked = new Map(Object.entries({ 'catalogue.json': 'new', added: '', blocked: '' }));
  expect(() => replaceFiles(out, blocked)).toThrow('is unchanged');
  fs.rmdirSync(join(out, 'blocked'));
  expect(fs.readdirSync(out)).toEqual(Object.keys(files));
  expect(JSON.parse(read('catalogue.json'))).toEqual(older);

  await bundle(journal);
  expect(JSON.parse(read('catalogue.json')).corpora).toMatchObject([
    { id: 'journal', documents: 480 },
    { id: 'arxiv-math-ap' },
  ]);
  const [opening] = JSON.parse(read('cached-estimates.json')).answers;
  expect(opening.settings).toMatchObject({ by: 'year' });
  expect((await unpackValue(read('cached-counts.bin'))).corpus).toBe('journal');
  for (const name of ['profiles.parquet', 'arxiv-math-ap.parquet']) {
    expect(read(name).equals(fs.readFileSync(join('public/data', name)))).toBe(true);
  }
  expect(fs.readdirSync(out).filter((name) => name in files)).toEqual([
    'catalogue.json',
    'other.json',
  ]);
});
