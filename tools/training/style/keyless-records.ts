import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { factorOf } from '../factor.ts';

/** The group of a record, and its date if it has one. */
export interface RecordLabel {
  group: string;
  date?: string;
}

/** One record for each label. All can be scored, and none has keys or covariates. */
export function keylessRecords(
  labels: RecordLabel[],
  length: AbstractRecords['length'],
  style: AbstractRecords['style'],
): AbstractRecords {
  const size = labels.length;
  return {
    size,
    period: factorOf(labels.map(({ date = '' }) => date)),
    group: factorOf(labels.map(({ group }) => group)),
    length,
    key: new BigUint64Array(size),
    doiKey: new BigUint64Array(size),
    covariates: {},
    sampled: new Uint8Array(size).fill(1),
    samplingRate: 1,
    style,
  };
}
