import { FIELDS, type Field } from './formats/file-header.ts';

/** The exact totals of one field, group and period. */
export interface Cell {
  field: Field;
  /** Empty in a corpus without groups. */
  group: string;
  /** "2024-03", "2024" where only the year is known, or empty for no date. */
  period: string;
  tokens: number;
  documents: number;
}

/** Equal for two cells exactly when their field, group and period are. */
export const cellKey = ({ field, group, period }: Omit<Cell, 'tokens' | 'documents'>): string =>
  `${field} ${period} ${group}`;

const compare = (a: string, b: string) => (a === b ? 0 : a < b ? -1 : 1);

/** Orders cells by field, group and period. */
export const compareCells = (a: Cell, b: Cell): number =>
  compare(a.field, b.field) || compare(a.group, b.group) || compare(a.period, b.period);

/** The groups of a field with their documents, largest first. */
export function groupSizes(cells: Cell[], field: Field = 'abstract'): [string, number][] {
  const sizes = new Map<string, number>();
  for (const cell of cells) {
    if (cell.field === field) sizes.set(cell.group, (sizes.get(cell.group) ?? 0) + cell.documents);
  }
  return [...sizes].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

/** The groups to keep when only the largest `count` may stay. */
export function largestGroups(cells: Cell[], count: number): Set<string> {
  const groups = FIELDS.flatMap((field) => groupSizes(cells, field).map(([group]) => group));
  return new Set([...new Set(groups)].slice(0, count));
}

export const documentsIn = (parts: { documents: number }[]): number =>
  parts.reduce((sum, { documents }) => sum + documents, 0);

export const abstractCount = (cells: Cell[]): number =>
  cells.reduce((sum, cell) => sum + (cell.field === 'abstract' ? cell.documents : 0), 0);

/** A field's totals at each date, over all groups. */
export function totalsByDate(cells: Cell[], field: Field): Cell[] {
  const totals = new Map<string, Cell>();
  for (const { period, tokens, documents } of cells.filter((cell) => cell.field === field)) {
    const total = totals.get(period) ?? { field, group: '', period, tokens: 0, documents: 0 };
    total.tokens += tokens;
    total.documents += documents;
    totals.set(period, total);
  }
  return [...totals.values()].sort(compareCells);
}
