import { Problem } from '../../problem.ts';

export const MEGABYTE = 1 << 20;

/** A paper by 15,000 authors, with their addresses, takes about 5 MB. */
const MAX_RECORD_BYTES = 32 * MEGABYTE;
/** Real exports nest about ten deep. */
const MAX_NESTING = 100;
/** An archive in an archive in an archive. */
export const MAX_ARCHIVE_DEPTH = 3;
/** Workbooks are read whole. */
export const MAX_WORKBOOK_BYTES = 200 * MEGABYTE;
/** Parquet is read one row group at a time, and whole if it came in an archive. */
export const MAX_PARQUET_BYTES = 1500 * MEGABYTE;

export function checkRecordSize(name: string, bytes: number): void {
  if (bytes <= MAX_RECORD_BYTES) return;
  throw new Problem(
    `${name} has a record of over ${MAX_RECORD_BYTES / MEGABYTE} MB; look for a quote or bracket that is never closed, or export it again.`,
  );
}

export function checkNesting(name: string, depth: number): void {
  if (depth <= MAX_NESTING) return;
  throw new Problem(
    `${name} nests more than ${MAX_NESTING} levels deep; export it as a flat list of records.`,
  );
}
