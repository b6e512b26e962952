import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { factorOf } from '../factor.ts';

/** Some records of some corpora as one, with a new group and date for each, and without their keys. */
export function gatherRecords(
  picks: { records: AbstractRecords; i: number; group: string; date?: string }[],
): AbstractRecords {
  const size = picks.length;
  const rowOf = <Column extends 'word' | 'count'>(column: Column) =>
    picks.flatMap(({ records: { style }, i }) => [
      ...style[column].subarray(style.starts[i], style.starts[i + 1]),
    ]);
  const starts = new Uint32Array(size + 1);
  picks.forEach(
    ({ records: { style }, i }, p) =>
      (starts[p + 1] = starts[p] + style.starts[i + 1] - style.starts[i]),
  );

  const { words } = picks[0].records.style;
  if (new Set([...new Set(picks.map(({ records }) => records.style.words))].map(String)).size > 1) {
    throw new Error('These corpora were counted with different lists of style words.');
  }
  return {
    size,
    period: factorOf(picks.map(({ date = '' }) => date)),
    group: factorOf(picks.map(({ group }) => group)),
    length: Uint32Array.from(picks, ({ records, i }) => records.length[i]),
    key: new BigUint64Array(size),
    doiKey: new BigUint64Array(size),
    covariates: {},
    sampled: new Uint8Array(size).fill(1),
    samplingRate: 1,
    style: {
      words,
      starts,
      word: Uint16Array.from(rowOf('word')),
      count: Uint8Array.from(rowOf('count')),
    },
  };
}
