/** Names a corpus by what it holds, whatever its name and the order or the division of its exports. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { compareCells, type Cell } from './cells.ts';
import type { MarkerSets } from './packed/packed-corpus.ts';
import type { PackedRecords } from './packed/packed-records.ts';

const digestOf = (value: unknown) => sha256(new TextEncoder().encode(JSON.stringify(value)));

/** Two sums over the records of each one's key, times a hash of its value in a column. */
function columnSums({ size, keys }: PackedRecords, { levels, codes }: PackedRecords['group']) {
  const factors = levels.values.map(
    (level) => new Int32Array(digestOf(level).slice().buffer)[0] | 1,
  );
  const sums = new Int32Array(2);
  for (let i = 0; i < size; i++) {
    const factor = factors[codes[i] ?? 0];
    sums[0] += Math.imul(keys[2 * i], factor);
    sums[1] += Math.imul(keys[2 * i + 1], factor);
  }
  return [...sums];
}

/** @param prunedBelow As the file's provenance has it. */
export function corpusId(
  { cells, records, markers }: { cells: Cell[]; records: PackedRecords; markers: MarkerSets },
  prunedBelow = '1',
): string {
  const totals = cells
    .toSorted(compareCells)
    .map(({ field, group, period, tokens, documents }) => [
      field,
      group,
      period,
      tokens,
      documents,
    ]);
  const columns = [...records.covariates].sort(([a], [b]) => (a < b ? -1 : 1));
  const sums = [records.period, records.group, ...columns.map(([, column]) => column)].map(
    (column) => columnSums(records, column),
  );
  const digest = digestOf([totals, columns.map(([name]) => name), sums, markers, prunedBelow]);
  return `own-${bytesToHex(digest).slice(0, 16)}`;
}
