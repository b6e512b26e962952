import { DataType, type Field, type Table, type Vector } from 'apache-arrow';
import { Problem } from '../../problem.ts';
import type { Database } from './database.ts';

/** More would not fit a spreadsheet. */
const MOST_ROWS = 1_000_000;

type Value = string | number | boolean | null;

export interface QueryResult {
  columns: { name: string; isNumber: boolean; isWhole: boolean }[];
  rows: Value[][];
  /** The number of rows before any were cut off. */
  total: number;
  /** Of several statements, DuckDB returns only the first result. */
  statements: number;
}

/** Comments, strings and quoted names, in which a semicolon ends no statement. */
const COMMENT_OR_QUOTED = /(--.*|\/\*[^]*?\*\/)|'[^']*'|"[^"]*"|(\$\w*\$)[^]*?\2/g;

const countStatements = (sql: string) =>
  sql
    .replace(COMMENT_OR_QUOTED, (_, comment) => (comment ? ' ' : 'x'))
    .split(';')
    .filter((statement) => statement.trim()).length;

/** A whole number that a double cannot hold keeps its digits, as text. */
const exactly = (whole: bigint) =>
  Number.isSafeInteger(Number(whole)) ? Number(whole) : `${whole}`;

function plain(value: unknown, type: DataType): Value {
  if (value === null || value === undefined) return null;
  if (DataType.isDecimal(type)) {
    // Such as every sum of whole numbers.
    const whole = BigInt(String(value));
    return type.scale === 0 ? exactly(whole) : Number(whole) / 10 ** type.scale;
  }
  if (DataType.isDate(type)) return new Date(value as number).toISOString().slice(0, 10);
  if (DataType.isTimestamp(type)) return new Date(value as number).toISOString();
  if (typeof value === 'bigint') return exactly(value);
  return value as Value;
}

/** Arrow misreads or has no plain form for the others: intervals, times, lists and the like. */
const isPlain = (type: DataType) =>
  [
    DataType.isInt,
    DataType.isFloat,
    DataType.isDecimal,
    DataType.isBool,
    DataType.isUtf8,
    DataType.isNull,
    DataType.isDictionary,
    DataType.isDate,
    DataType.isTimestamp,
  ].some((is) => is(type));

/** Runs the query again, for DuckDB to write the columns that are not plain as text. */
function withText(db: Database, sql: string, fields: Field[]): Promise<Table> {
  const columns = fields.map(
    ({ type }, c) => `#${c + 1}${isPlain(type) ? '' : '::VARCHAR'} AS c${c}`,
  );
  const statement = sql.replace(/;\s*(--.*\s*)*$/, '');
  return db.query(`SELECT ${columns.join()} FROM (${statement}\n)`).catch(() => {
    const name = fields.find(({ type }) => !isPlain(type))?.name;
    throw new Problem(
      `The column "${name}" cannot be shown; cast it to VARCHAR, or run the SELECT alone.`,
    );
  });
}

/** Runs the user's own SQL. DuckDB's message is the best guide to a mistake in it. */
export async function runConsoleQuery(db: Database, sql: string): Promise<QueryResult> {
  if (sql.trim() === '') throw new Problem('The query is empty; type one, or choose an example.');
  const result = await db.query(sql).catch((error: Error) => {
    throw new Problem(error.message);
  });

  const { fields } = result.schema;
  const table = fields.every(({ type }) => isPlain(type))
    ? result
    : await withText(db, sql, fields);
  const kept = table.slice(0, MOST_ROWS);
  const values = table.schema.fields.map(({ type }, c) =>
    Array.from(kept.getChildAt(c) as Vector, (value) => plain(value, type)),
  );
  return {
    columns: fields.map(({ name, type }, c) => ({
      name,
      isNumber: values[c].some((value) => typeof value === 'number'),
      isWhole: DataType.isInt(type) || (DataType.isDecimal(type) && type.scale === 0),
    })),
    rows: Array.from({ length: kept.numRows }, (_, r) => values.map((column) => column[r])),
    total: table.numRows,
    statements: countStatements(sql),
  };
}
