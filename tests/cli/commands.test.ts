import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  asJsonLines,
  MADE_UP_PROFILE,
  madeUpCorpus,
  madeUpPairs,
  madeUpShare,
} from '../made-up.ts';

const folder = mkdtempSync(join(tmpdir(), 'etascope-test-'));
const bin = join(import.meta.dirname, '../../bin/etascope.js');
const etascope = (line) =>
  spawnSync(process.execPath, [bin, ...line.split(' ')], { cwd: folder, encoding: 'utf8' });
const ESTIMATE = 'estimate counts.parquet --profiles profiles.parquet --method paper';

beforeAll(() => {
  writeFileSync(join(folder, 'corpus.jsonl'), asJsonLines(madeUpCorpus({ perMonth: 40 })));
  writeFileSync(join(folder, 'pairs.jsonl'), asJsonLines(madeUpPairs({ size: 1000 })));
  expect(etascope('count corpus.jsonl --raw --out counts.parquet')).toMatchObject({ status: 0 });
  expect(etascope('profile pairs.jsonl --raw --out profiles.parquet')).toMatchObject({ status: 0 });
});
afterAll(() => rmSync(folder, { recursive: true }));

test('count, profile and estimate recover the share of made-up LLM abstracts', () => {
  const { status, stdout } = etascope(`${ESTIMATE} --words all --by year --json`);
  expect(status).toBe(0);

  const { periods } = JSON.parse(stdout);
  expect(periods).toHaveLength(7);
  for (const { period, documents, llm, eta } of periods) {
    expect(documents).toBe(480);
    expect(Math.abs(llm - madeUpShare(Number(period)))).toBeLessThan(0.05);
    expect(eta).toEqual({ human: expect.closeTo(1 - llm), [MADE_UP_PROFILE]: expect.closeTo(llm) });
  }
});

test('an impossible estimate exits with one sentence and prints no result', () => {
  const { status, stdout, stderr } = etascope(`${ESTIMATE} --baseline 2021-12:2021-12 --json`);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^The baseline .* add early years.*\.\n$/);
});

test('a failed count leaves the older file whole', () => {
  writeFileSync(join(folder, 'older.parquet'), 'older');
  const { status, stderr } = etascope('count missing.csv --out older.parquet');
  expect(status).toBe(1);
  expect(stderr).toContain('There is no file missing.csv');
  expect(readFileSync(join(folder, 'older.parquet'), 'utf8')).toBe('older');
});

test.runIf(process.platform === 'linux')(
  'lost output is a failure, and lost messages are not',
  () => {
    const inShell = (line) =>
      spawnSync('bash', ['-c', `set -o pipefail; "$0" "$1" ${line}`, process.execPath, bin], {
        cwd: folder,
        encoding: 'utf8',
      });
    expect(inShell('inspect corpus.jsonl --json > /dev/full')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/output cannot be written \(ENOSPC\)/),
    });
    expect(inShell('count corpus.jsonl --out unheard.parquet 2>&1 | true').status).toBe(0);
    expect(readFileSync(join(folder, 'unheard.parquet')).length).toBeGreaterThan(1000);
  },
);

test('a comparison prints CSV and writes a report, and never over a file of abstracts', () => {
  const { stdout } = etascope(
    'estimate counts.parquet --by-group --csv --differences --report r.html',
  );
  expect(stdout).toMatch(/^period,a,b,difference,low,high,clear,.*\r\n2018,made-up\./);
  expect(readFileSync(join(folder, 'r.html'), 'utf8')).toContain('no clear difference');

  const forgotten = etascope('estimate --report corpus.jsonl counts.parquet');
  expect(forgotten).toMatchObject({ status: 1, stderr: expect.stringContaining('.html') });
});
