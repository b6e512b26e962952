import { Problem } from '../../problem.ts';
import { documentsOfRows } from './batch-documents.ts';
import { cellOf, namesOf, proseOf } from './cells.ts';
import { DamagedFile, untilDamage } from './damage.ts';
import type { DateUse } from './dates/meanings.ts';
import { readDate } from './dates/parse-date.ts';
import { DAY_ORDERS, ROLES, type DayOrder, type ImportChoices, type Role } from './choices.ts';
import { DateConventions } from './dates/conventions.ts';
import type { CorpusDocument } from './documents.ts';
import { openTables } from './formats/open-tables.ts';
import { rowsOf } from './formats/parse-json-lines.ts';
import { isSparse } from './layouts/guess-columns.ts';
import { planWithLateColumns } from './layouts/late-columns.ts';
import type { Planned } from './layouts/plan-table.ts';
import { columnsReadBy, dateColumnsOf, type DateColumn, type Plan } from './plan.ts';
import type { Row, Source } from './source.ts';
import type { Table } from './table.ts';

export interface Preview {
  name: string;
  /** "Scopus CSV". */
  format: string;
  columns: string[];
  /** The same for tables that are read in the same way. */
  layout: string;
  /** For each role, the column that most of the first records take it from. */
  chosen: Record<Role, string | null>;
  /** The columns that date the first records, commonest first. */
  dates: DateUse[];
  /** Every column that could date them, best first. */
  dateColumns: DateColumn[];
  /** The names of what the first records can be compared by. */
  covariates: string[];
  sample: CorpusDocument[];
  /** An example, when the order of day and month must be asked. The sample then shows years only. */
  ambiguousDate: string | null;
  /** A date whose order the file leaves open, answered or not, and the orders that it can have. */
  openDate: { example: string; orders: DayOrder[] } | null;
  warnings: string[];
  /** The sentence that names the fix. The columns are still listed, so that the user can choose. */
  problem: string | null;
}

const SAMPLE_SIZE = 5;
const SAMPLED_ROWS = 100;
/** About as many megabytes are searched for a column, or for a date that shows its order. */
const SEARCHED_PARTS = 20;
/** Past this many tables, an archive's others are read without being shown. */
const MAX_PREVIEWS = 50;

function columnInUse(rows: Row[], columns: string[]): string | null {
  const isFilled = (row: Row) => (column: string) =>
    proseOf(cellOf(row, column)) || namesOf(cellOf(row, column)).length > 0;
  const used = rows.slice(0, SAMPLED_ROWS).map((row) => columns.find(isFilled(row)));
  const uses = (column: string) => used.filter((one) => one === column).length;
  return columns.toSorted((a, b) => uses(b) - uses(a))[0] ?? null;
}

/** Where records leave out what they lack, parts of one export differ in the columns that are not read. */
function layoutOf(table: Table, { plan, format, columns }: Planned): string {
  const read = ROLES.flatMap((role) =>
    role === 'date' ? dateColumnsOf(plan) : plan.columns[role],
  );
  return JSON.stringify([format, read.sort(), isSparse(table) ? [] : columns]);
}

/** The preview of a note or a damaged file, which has nothing to show but its problem. */
function problemPreview(name: string, problem: string): Preview {
  const chosen = Object.fromEntries(ROLES.map((role) => [role, null])) as Preview['chosen'];
  const lists = { columns: [], dates: [], dateColumns: [], covariates: [], sample: [] };
  const doubts = { ambiguousDate: null, openDate: null, warnings: [] };
  return { name, format: '', layout: '', chosen, ...lists, ...doubts, problem };
}

async function previewTable(opened: Table, choices: ImportChoices): Promise<Preview> {
  // Damage further in is reported by the count.
  const table = untilDamage(opened, () => {});
  const planned = await planWithLateColumns(table, choices, SEARCHED_PARTS);
  const { rows, plan, format, columns, dateColumns, noAbstracts } = planned;
  const conventions = new DateConventions(plan);
  conventions.see(rows);
  if (!conventions.isSettled) await conventions.settle(table, SEARCHED_PARTS);

  const { applied, ambiguous, open } = conventions;
  const dayOrder = ambiguous ? 'day-first' : applied.dayOrder;
  const batch = documentsOfRows({ rows, damaged: [] }, { ...applied, dayOrder });
  const { documents, withText, dates } = batch;
  const sample = documents.slice(0, SAMPLE_SIZE).map((document) => {
    const year = document.date.slice(0, 4);
    return ambiguous ? { ...document, date: year, period: year } : document;
  });

  const date =
    dates.find(({ meaning }) => meaning !== 'revised')?.column ??
    columnInUse(rows, dateColumnsOf(applied));
  const chosen = Object.fromEntries(
    ROLES.map((role) => {
      const column = role === 'date' ? date : columnInUse(rows, plan.columns[role]);
      return [role, column && columns.includes(column) ? column : null];
    }),
  ) as Preview['chosen'];
  let { problem } = planned;
  if (!problem && withText === 0 && !(await hasLater(table, applied, 'withText')))
    problem = noAbstracts;
  if (!problem && documents.length === 0 && withText > 0) {
    // Shown without dates, the records help the user to find the right column.
    const undated = documentsOfRows({ rows, damaged: [] }, { ...applied, dates: [] });
    sample.push(...undated.documents.slice(0, SAMPLE_SIZE));
    if (!(await hasLater(table, applied, 'firstDate')))
      problem = `${table.name} has no usable dates in "${date}"; choose another date column, or none (--date).`;
  }

  const orders = DAY_ORDERS.filter(
    (order) => order !== 'year-first' || readDate(open ?? '')?.yearFirst,
  );
  return {
    name: table.name,
    format,
    columns,
    layout: layoutOf(table, planned),
    chosen,
    dates,
    dateColumns,
    covariates: [...new Set(documents.flatMap(({ covariates }) => Object.keys(covariates)))],
    sample,
    ambiguousDate: ambiguous,
    openDate: open ? { example: open, orders } : null,
    warnings: applied.warnings,
    problem,
  };
}

/** Old records often lack abstracts or dates, so a long file gets the benefit of the doubt. */
async function hasLater(table: Table, plan: Plan, fact: 'withText' | 'firstDate') {
  let parts = 0;
  for await (const part of table.read(columnsReadBy(plan))) {
    const batch = documentsOfRows(rowsOf(part), { ...plan, dayOrder: 'day-first' });
    if (batch[fact] || ++parts >= SEARCHED_PARTS) return true;
  }
  return false;
}

/**
 * One preview for each table in a file, from its start. A note or a damaged file has one that gives
 * only its problem. Any other file that holds no table throws a Problem.
 */
export async function previewSource(
  source: Source,
  choices: ImportChoices = {},
  onUnreadable?: (problem: string) => void,
): Promise<Preview[]> {
  const previews: Preview[] = [];
  let unreadable: string | undefined;
  for await (const table of openTables(source)) {
    if ('problem' in table) {
      if (table.isLeftOut) return [problemPreview(table.name, table.problem)];
      unreadable ??= table.problem;
      onUnreadable?.(table.problem);
      continue;
    }
    const preview = await previewTable(table, choices).catch((error: unknown) => {
      if (!(error instanceof DamagedFile)) throw error;
      return problemPreview(table.name, error.message);
    });
    if (previews.push(preview) >= MAX_PREVIEWS) break;
  }
  if (previews.length === 0) throw new Problem(unreadable);
  // The usable tables come first, before a read-me or a sheet of notes.
  return previews.sort((a, b) => Number(a.problem !== null) - Number(b.problem !== null));
}
