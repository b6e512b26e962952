import { smallCount, smallDocuments, smallWord } from '../../packed/packed-words.ts';
import { columnOf, MAX_VALUES, runColumn, withNulls, type CodedColumn } from './columns.ts';
import type { WordRows } from './word-order.ts';

/** A small count is its own code. No count is 0, so that code stands for an unknown one. */
const SMALL_COUNTS = 32;
export const ROWS_PER_GROUP = MAX_VALUES - SMALL_COUNTS;

/** Turns a column of small counts into codes, given the large counts and their rows. */
function countColumn(codes: Uint16Array, rows: number[], counts: number[]): CodedColumn {
  const values = [...Array(SMALL_COUNTS).keys()];
  const places = new Map(values.map((value) => [value, value]));
  counts.forEach((count, i) => {
    if (count && !places.has(count)) places.set(count, values.push(count) - 1);
    codes[rows[i]] = places.get(count) ?? 0;
  });
  return withNulls({ values, codes }, 0);
}

/** Splits small entries into their parts, and returns the rows of the others. */
function unpack(rows: Int32Array, cell: Int32Array, count: Uint16Array, documents: Uint16Array) {
  const others: number[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    cell[i] = smallWord(row);
    count[i] = smallCount(row);
    documents[i] = smallDocuments(row);
    if (row < 0) others.push(i);
  }
  return others;
}

function lookUp(cells: Int32Array, codeOf: Uint16Array, codes: Uint16Array): Uint16Array {
  for (let i = 0; i < cells.length; i++) codes[i] = codeOf[cells[i]];
  return codes;
}

/** Returns a maker of columns in which row i holds `names[cells[i]]`. */
function cellColumns(names: string[]): (cells: Int32Array) => CodedColumn {
  const values = [...new Set(names)].sort();
  if (values.length > MAX_VALUES) return (cells) => columnOf(Array.from(cells, (c) => names[c]));
  const places = new Map(values.map((name, place) => [name, place]));
  const codeOf = Uint16Array.from(names, (name) => places.get(name) ?? 0);
  const buffer = new Uint16Array(ROWS_PER_GROUP);

  // JavaScript sorts strings as their bytes sort, except for characters from U+D800 on.
  const isSorted = !values.some((value) => /[\ud800-\uffff]/.test(value));

  return (cells) => ({
    values,
    isSorted,
    codes: lookUp(cells, codeOf, buffer.subarray(0, cells.length)),
  });
}

/** Returns a maker of the columns of `word` rows, which are valid until it is called again. */
export function wordColumns(cells: { group: string; period: string }[], words: string[]) {
  const groups = cellColumns(cells.map((cell) => cell.group));
  const periods = cellColumns(cells.map((cell) => cell.period));
  const cellBuffer = new Int32Array(ROWS_PER_GROUP);
  const countBuffer = new Uint16Array(ROWS_PER_GROUP);
  const documentBuffer = new Uint16Array(ROWS_PER_GROUP);

  return ({ runs, rows, large }: WordRows): Record<string, CodedColumn> => {
    const cell = cellBuffer.subarray(0, rows.length);
    const count = countBuffer.subarray(0, rows.length);
    const documents = documentBuffer.subarray(0, rows.length);
    const others = unpack(rows, cell, count, documents);
    for (const i of others) cell[i] = large[~rows[i]];
    const partOf = (part: number) => others.map((i) => large[~rows[i] + part]);

    return {
      group: groups(cell),
      period: periods(cell),
      word: runColumn(
        runs.map((run) => words[run.word]),
        runs.map((run) => run.length),
      ),
      count: countColumn(count, others, partOf(1)),
      documents: countColumn(documents, others, partOf(2)),
    };
  };
}
