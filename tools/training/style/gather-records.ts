import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { keylessRecords, type RecordLabel } from './keyless-records.ts';

/** Joins records picked from several corpora, and gives each a new group and date. */
export function gatherRecords(
  picks: (RecordLabel & { records: AbstractRecords; i: number })[],
): AbstractRecords {
  const rowOf = <Column extends 'word' | 'count'>(column: Column) =>
    picks.flatMap(({ records: { style }, i }) => [
      ...style[column].subarray(style.starts[i], style.starts[i + 1]),
    ]);
  const starts = new Uint32Array(picks.length + 1);
  picks.forEach(
    ({ records: { style }, i }, p) =>
      (starts[p + 1] = starts[p] + style.starts[i + 1] - style.starts[i]),
  );

  const { words } = picks[0].records.style;
  if (new Set([...new Set(picks.map(({ records }) => records.style.words))].map(String)).size > 1) {
    throw new Error('These corpora were counted with different lists of style words.');
  }
  const length = Uint32Array.from(picks, ({ records, i }) => records.length[i]);
  return keylessRecords(picks, length, {
    words,
    starts,
    word: Uint16Array.from(rowOf('word')),
    count: Uint8Array.from(rowOf('count')),
  });
}
