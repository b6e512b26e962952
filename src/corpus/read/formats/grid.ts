import { isKnownColumn } from '../layouts/known.ts';
import { isTextColumn } from '../layouts/usual-names.ts';
import type { Row } from '../source.ts';
import { EXTRA_FIELDS, addDamaged, type Rows } from '../table.ts';

/** How far down the header may lie. */
export const HEADER_SEARCH_ROWS = 100;
const LONGEST_COLUMN_NAME = 200;

export interface Header {
  /** The number of rows above it. */
  index: number;
  cells: string[];
  /** How many of its names we know. */
  known: number;
}

const filled = (cells: string[]) => cells.filter((cell) => cell.trim()).length;

/** The row with the most familiar column names, or else the first that is about as wide as any. */
export function findHeader(lines: string[][]): Header | null {
  const top = lines.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(...top.map(filled));
  const candidates = top
    .map((cells, index) => ({ index, cells, known: cells.filter(isKnownColumn).length }))
    .filter(({ cells }) => filled(cells) > 0);
  // Rows below the first prose are data, even if one of their cells says "Abstract".
  const firstData = candidates.findIndex(
    ({ cells }) =>
      filled(cells) > Math.max(2, widest / 2) &&
      cells.some((cell) => cell.length > LONGEST_COLUMN_NAME),
  );
  const named = (firstData > 0 ? candidates.slice(0, firstData) : candidates)
    .filter(({ known }) => known > 0)
    .sort((a, b) => b.known - a.known || filled(b.cells) - filled(a.cells));
  const header = named[0] ?? candidates.find(({ cells }) => filled(cells) > widest / 2);
  const isName = (cell: string) =>
    cell.length <= LONGEST_COLUMN_NAME && cell.split(' ').length <= 15;
  return header && (header.known > 1 || header.cells.every(isName)) ? header : null;
}

function distinctNames(cells: string[]): string[] {
  const names = new Set<string>();
  for (const [i, cell] of cells.entries()) {
    const name = cell.trim() || `column ${i + 1}`;
    names.add(names.has(name) ? `${name} (column ${i + 1})` : name);
  }
  return [...names];
}

/** EBSCO and others write ="4/3/2024", so that a spreadsheet leaves the value as it is. */
const withoutFormula = (cell: string) =>
  cell.startsWith('="') && cell.endsWith('"') ? cell.slice(2, -1) : cell;

/** Turns the lines of a sheet or a delimited file into rows, from its first line on. */
export class Grid {
  readonly columns: string[];
  private readonly text: number;
  /** The place after Scopus's last column of funding text, or 0. */
  private readonly afterFunding: number;
  private lines = 0;

  constructor(
    private readonly header: Header,
    private readonly found: Rows,
  ) {
    this.columns = distinctNames(header.cells);
    this.text = this.columns.findIndex(isTextColumn);
    this.afterFunding = this.columns.findLastIndex((name) => /^Funding Text \d+$/i.test(name)) + 1;
  }

  get inBody(): boolean {
    return this.lines > this.header.index;
  }

  add(cells: string[]): void {
    if (this.lines++ <= this.header.index || !cells.some((cell) => cell.trim())) return;
    // Files joined end to end repeat their header.
    if (this.header.cells.every((name, i) => name.trim() === cells[i]?.trim())) return;

    const aligned = this.align(cells);
    if (!aligned) {
      addDamaged(this.found, EXTRA_FIELDS, cells.join(' | '));
      return;
    }
    const row: Row = {};
    for (let i = 0; i < this.columns.length; i++)
      row[this.columns[i]] = withoutFormula(aligned[i] ?? '');
    this.found.rows.push(row);
  }

  /** A row with extra fields is kept only if its text is evidently whole and in its place. */
  private align(cells: string[]): string[] | null {
    const extra = cells.length - this.columns.length;
    if (extra <= 0) return cells;
    // Older Scopus files have more funding texts than their header names, which shifts the type.
    if (this.afterFunding > 0 && cells.at(-1)?.startsWith('2-s2.0-'))
      return cells.toSpliced(this.afterFunding, extra);
    if (this.text < 0) return filled(cells.slice(-extra)) === 0 ? cells : null;

    const after = cells.slice(this.text + 1, this.text + 1 + extra);
    if (filled(cells.slice(-extra)) === 0) return cells;
    // If the fields right after the text are empty, they are assumed to be the surplus ones.
    if (filled(after) === 0) return cells.toSpliced(this.text + 1, extra);
    const { length } = cells[this.text];
    return after.every((cell) => cell.length < length && !cell.startsWith(' ')) ? cells : null;
  }
}
