import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { parquetReadObjects } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { expect, test } from 'vitest';
import { countFiles } from '../../counting.ts';
import { createCounter } from '../../../src/corpus/count/counter-service.ts';
import { nodePool } from '../../../src/platform/node/pool.ts';
import { madeUpRecords, plainCounts } from './made-up-records.ts';

const fileOf = (records, name = 'made-up.jsonl') =>
  new File([records.map((record) => `${JSON.stringify(record)}\n`).join('')], name);
const count = (files, options = {}) =>
  countFiles(files, { provenance: { name: 'Made up' }, pool: nodePool, ...options });
const rowsOf = ({ bytes }) => parquetReadObjects({ file: bytes.buffer, compressors, utf8: false });

/** Counters on this thread, of which the earlier ones answer later. */
function unevenPool(size) {
  const pool = {
    size,
    minBytes: 0,
    running: 0,
    start() {
      const { port1, port2 } = new MessageChannel();
      const { scan } = createCounter();
      const delay = 15 * (size - pool.running++);
      const late = (result) => new Promise((resolve) => setTimeout(resolve, delay, result));
      expose({ scan: (...args) => late(scan(...args)) }, nodeEndpoint(port1));
      return { endpoint: nodeEndpoint(port2), stop: () => (pool.running--, port1.close()) };
    },
  };
  return pool;
}

const records = madeUpRecords(600);
// Each file repeats half of the one before, under another date.
const overlapping = Array.from({ length: 20 }, (_, f) =>
  fileOf(
    records.slice(25 * f, 25 * f + 50).map((record) => ({ ...record, date: `${2001 + f}-01` })),
  ),
);

test('the file holds what plain counting gives', async () => {
  const markers = { mine: ['W3, w40'] };
  const rows = await rowsOf(await count([fileOf(records)], { raw: true, markers }));
  const found = rows
    .filter((row) => ['total', 'word', 'marker'].includes(row.kind) && row.word !== 'common')
    .map((row) => [
      [row.kind, row.field, row.group, row.period, row.word].join(),
      [Number(row.count), Number(row.documents)],
    ]);

  expect(found.length).toBe(plainCounts(records, ['w3', 'w40']).size);
  expect(Object.fromEntries(found)).toEqual(
    Object.fromEntries(plainCounts(records, ['w3', 'w40'])),
  );
  expect(rows.find((row) => row.word === 'markers:mine').value).toBe('w3 w40');
  expect(rows.find((row) => row.word === 'markers:common').value).toMatch(/^across .* within$/);
});

test('the first copy of a text wins, whichever worker is done first', async () => {
  const alone = await count(overlapping);
  expect(alone.report).toMatchObject({
    records: 1000,
    documents: 525,
    skipped: { duplicate: { count: 475 } },
  });
  const totals = (await rowsOf(alone)).filter(
    (row) => row.kind === 'total' && row.field === 'abstract',
  );
  const first = totals.filter((row) => row.period === '2001-01');
  expect(first.reduce((n, row) => n + Number(row.documents), 0)).toBe(50);

  for (const pool of [unevenPool(3), { ...nodePool, size: 2, minBytes: 0 }]) {
    const pooled = await count(overlapping, { pool });
    expect(pooled.report).toEqual(alone.report);
    expect(Buffer.compare(pooled.bytes, alone.bytes)).toBe(0);
  }
  expect((await count(overlapping, { raw: true })).report.documents).toBe(1000);
});

test('Cancel stops the reading and the workers', async () => {
  const pool = unevenPool(2);
  const cancel = new AbortController();
  const seen = [];
  const onProgress = (progress) => (seen.push(progress.detail), cancel.abort());
  await expect(
    count(overlapping, { pool, signal: cancel.signal, onProgress }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(seen).toEqual(['50 records']);
  expect(pool.running).toBe(0);
});

test('a worker that dies fails the import rather than hanging it', async () => {
  const start = (onCrash) => {
    setTimeout(onCrash, 20, new Error('out of memory'));
    return { endpoint: { postMessage() {}, addEventListener() {} }, stop() {} };
  };
  await expect(count(overlapping, { pool: { size: 2, minBytes: 0, start } })).rejects.toThrow(
    'out of memory',
  );
});

test('records without words or beyond the limit are reported', async () => {
  const odd = ['… – …', 'word '.repeat(200_001)].map((abstract) => ({ ...records[0], abstract }));
  const { report } = await count([fileOf([records[0], ...odd])], { raw: true });
  expect(report).toMatchObject({
    records: 3,
    documents: 1,
    skipped: { 'no words': { count: 1 }, 'longer than 1,000,000 characters': { count: 1 } },
  });
  await expect(count([fileOf(odd)], { raw: true })).rejects.toThrow(/Every record was skipped/);
});
