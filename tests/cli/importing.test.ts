// Every record here is made up.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { madeUpCorpus } from '../made-up.ts';

const folder = mkdtempSync(join(tmpdir(), 'etascope-test-'));
afterAll(() => rmSync(folder, { recursive: true }));
const bin = join(import.meta.dirname, '../../bin/etascope.js');
const etascope = (line, ...more) =>
  spawnSync(process.execPath, [bin, ...line.split(' '), ...more], {
    cwd: folder,
    encoding: 'utf8',
  });
const rowsOf = (name) =>
  Papa.parse(readFileSync(join(folder, name), 'utf8'), { header: true, skipEmptyLines: true }).data;

test('boilerplate is reported and dropped, and columns, skipped records and scores are kept', () => {
  const TRAILER = 'A video summary is on the website of the journal.';
  const records = madeUpCorpus({ perMonth: 1 }).map((record, i) => ({
    ...record,
    date: i === 4 ? '2052' : record.date,
    abstract: `${record.abstract} ${TRAILER}`,
    pages: i + 1,
  }));
  writeFileSync(join(folder, 'owls.csv'), Papa.unparse(records));
  expect(etascope('inspect owls.csv').stdout).toContain(
    `Dropped this ending from about 100% of the abstracts:\n  ${TRAILER}`,
  );

  etascope(
    'count owls.csv --out owls.parquet --covariates pages --skipped skipped.csv --drop',
    TRAILER,
  );
  expect(rowsOf('skipped.csv')).toMatchObject([
    { file: 'owls.csv', row: '5', reason: 'implausible date' },
  ]);

  const { stdout } = etascope('evidence owls.csv --corpus owls.parquet --out scores.csv');
  expect(stdout).toMatch(/Scored 83 abstracts.*Highest scores.*never a verdict/s);
  const scores = rowsOf('scores.csv');
  expect(scores[0]).toMatchObject({ id: records[0].id, period: '2018-01', pages: '1–18' });
  expect(scores.filter(({ score }) => Number.isFinite(parseFloat(score)))).toHaveLength(83);
}, 60_000);
