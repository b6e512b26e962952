import { abstractOf } from './abstract.ts';
import { authorIdsOf } from './author-ids.ts';
import { dateTextOf, firstOf, textOf } from './cells.ts';
import { authorsOf, covariatesOf, doiOf, labelOf } from './covariates.ts';
import type { DateUse } from './dates/meanings.ts';
import { dateOf, latestPlausibleMonth } from './dates/record-date.ts';
import type { CorpusDocument, Skip } from './documents.ts';
import { rowsOf } from './formats/parse-json-lines.ts';
import { dateColumnsOf, type Plan } from './plan.ts';
import type { Row } from './source.ts';
import { skip, type JsonLines, type Rows } from './table.ts';

export interface BatchDocuments {
  documents: CorpusDocument[];
  skipped: Skip[];
  /** Whole or damaged. */
  records: number;
  withText: number;
  /** The earliest and latest date of any record, with text or without; "" if there is none. */
  firstDate: string;
  lastDate: string;
  /** The columns that the documents' dates came from. */
  dates: DateUse[];
  /** Doubts about the table. Several batches may carry the same one. */
  warnings: string[];
}

/** A megabyte or so of records. It can be sent to a worker. */
export interface Batch {
  /** For a file in an archive, "archive.zip/file.csv". */
  file: string;
  format: string;
  /** Of the source, so far. */
  bytesRead: number;
  payload: BatchDocuments | (JsonLines & { plan: Plan });
}

const NO_ABSTRACT = 'no abstract';

/** What databases and data frames write in place of a missing text. */
const PLACEHOLDER = /^(\[no abstract available\]|N\/?A|NaN|null|None|\\N)?$/i;

/** What a batch's rows have given so far. */
class RowReader {
  readonly documents: CorpusDocument[] = [];
  readonly skipped: Skip[] = [];
  withText = 0;
  firstDate = '';
  lastDate = '';
  readonly uses: DateUse[];
  private readonly sources: Plan['dates'];
  private readonly latestMonth = latestPlausibleMonth();

  constructor(private readonly plan: Plan) {
    this.sources = plan.revision ? [...plan.dates, plan.revision] : plan.dates;
    this.uses = this.sources.map((source) => ({ ...source, records: 0 }));
  }

  read(row: Row, place: number): void {
    const { plan } = this;
    const { columns } = plan;
    const abstract = abstractOf(row, columns.text);
    const title = firstOf(row, columns.title, textOf);
    const id = firstOf(row, columns.id, textOf).trim();
    const dated = dateOf(row, plan, this.latestMonth);
    const date = dated?.plausible ? dated.date : '';
    if (date && (!this.firstDate || date < this.firstDate)) this.firstDate = date;
    if (date > this.lastDate) this.lastDate = date;

    if (PLACEHOLDER.test(abstract.trim())) {
      this.skipped.push(skip(NO_ABSTRACT, title || id || textOf(Object.values(row)), place));
      return;
    }
    this.withText++;
    if (!date && plan.dates.length > 0) {
      const written = dated?.date ?? firstOf(row, dateColumnsOf(plan), dateTextOf);
      const reason = dated ? 'implausible date' : written ? 'unreadable date' : 'no date';
      const example = title || id || abstract;
      this.skipped.push(skip(reason, written ? `"${written}" in ${example}` : example, place));
      return;
    }
    if (dated) this.uses[this.sources.indexOf(dated.source)].records++;
    const authors = authorsOf(row, columns.authors);
    const document: CorpusDocument = {
      abstract,
      title,
      period: date.slice(0, 7),
      date,
      group: labelOf(row, columns.group, plan.separators.group),
      authors,
      id,
      doi: doiOf(row, plan),
      covariates: covariatesOf(row, plan),
      row: place,
    };
    const authorIds = authors.length > 0 ? authorIdsOf(row, authors, columns) : [];
    if (authorIds.length > 0) document.authorIds = authorIds;
    this.documents.push(document);
  }
}

export function documentsOfRows({ rows, damaged }: Rows, plan: Plan): BatchDocuments {
  const reader = new RowReader(plan);
  const damagedRows = new Set(damaged.map(({ row }) => row));
  let place = 0;
  for (const row of rows) {
    do place++;
    while (damagedRows.has(place));
    reader.read(row, place);
  }
  const { documents, skipped, withText, firstDate, lastDate, uses } = reader;
  return {
    documents,
    skipped: [...damaged, ...skipped],
    records: rows.length + damaged.length,
    withText,
    firstDate,
    lastDate,
    dates: uses.filter(({ records }) => records > 0).sort((a, b) => b.records - a.records),
    warnings: plan.warnings,
  };
}

export function documentsOf({ payload }: Batch): BatchDocuments {
  return 'lines' in payload ? documentsOfRows(rowsOf(payload), payload.plan) : payload;
}

export function transferablesOf({ payload }: Batch): ArrayBuffer[] {
  return 'lines' in payload ? payload.lines.map(({ buffer }) => buffer as ArrayBuffer) : [];
}
