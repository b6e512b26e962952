import type { TableData } from '../../text/table.ts';
import type { RecurringText } from '../clean/recurring.ts';
import type { DateUse } from '../read/dates/meanings.ts';
import type { Skip } from '../read/documents.ts';

/** A record that was not counted. `row` is its place among its file's records, from 1. */
export type SkippedRecord = Skip & { file: string };

/** What an import read, counted and left out. `records` is `documents` plus everything skipped. */
export interface ImportReport {
  /** The files' formats, each named once. */
  format: string;
  files: { name: string; format: string; records: number }[];
  records: number;
  /** Records with an abstract, before duplicates or others are skipped. */
  withText: number;
  /** The abstracts counted, and their words. */
  documents: number;
  tokens: number;
  /** Of all records, as ISO prefixes; null in a corpus without dates. */
  firstDate: string | null;
  lastDate: string | null;
  /** The columns that the dates came from, commonest first. */
  dates: DateUse[];
  /** By reason, with the first few examples. */
  skipped: Record<string, { count: number; examples: string[] }>;
  /** The first 100,000 of them. */
  skippedRecords: SkippedRecord[];
  /** Whether what is no abstract was set aside, and the recurring passages dropped. */
  screened: boolean;
  /** How many of the skipped records would be counted without screening, unless they are duplicates. */
  setAside: number;
  /** Openings and endings that many abstracts share. Without screening they are only named. */
  recurring: RecurringText[];
  /** How many counted abstracts each cleaning rule changed. */
  cleaned: Record<string, number>;
  warnings: string[];
}

const EXAMPLES = 3;
const MAX_SKIPPED_RECORDS = 100_000;

export function emptyReport(): ImportReport {
  return {
    format: '',
    files: [],
    records: 0,
    withText: 0,
    documents: 0,
    tokens: 0,
    firstDate: null,
    lastDate: null,
    dates: [],
    skipped: {},
    skippedRecords: [],
    screened: false,
    setAside: 0,
    recurring: [],
    cleaned: {},
    warnings: [],
  };
}

export function noteSkip(report: ImportReport, record: SkippedRecord): void {
  const { reason, example } = record;
  // A slice of a text would keep all of that text in memory, whereas a clone is a string of its own.
  if (report.skippedRecords.length < MAX_SKIPPED_RECORDS) {
    report.skippedRecords.push(structuredClone(record));
  }
  const skipped = (report.skipped[reason] ??= { count: 0, examples: [] });
  skipped.count++;
  if (skipped.examples.length < EXAMPLES) skipped.examples.push(example);
}

/** `rules` holds one cleaning rule a line. */
export function noteCounted(report: ImportReport, tokens: number, rules: string) {
  report.documents++;
  report.tokens += tokens;
  if (!rules) return;
  for (const rule of rules.split('\n')) report.cleaned[rule] = (report.cleaned[rule] ?? 0) + 1;
}

export function noteWarning(report: ImportReport, warning: string): void {
  if (!report.warnings.includes(warning)) report.warnings.push(warning);
}

export function noteDate(report: ImportReport, date: string): void {
  if (!date) return;
  if (!report.firstDate || date < report.firstDate) report.firstDate = date;
  if (!report.lastDate || date > report.lastDate) report.lastDate = date;
}

/** The records that were not counted, to look up in their files. */
export const skippedTable = ({
  skippedRecords,
}: Pick<ImportReport, 'skippedRecords'>): TableData => ({
  columns: [
    { label: 'file' },
    { label: 'row', isWhole: true },
    { label: 'reason' },
    { label: 'record' },
  ],
  rows: skippedRecords.map(({ file, row, reason, example }) => [
    file,
    row ?? null,
    reason,
    example,
  ]),
});
