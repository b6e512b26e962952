import { formatShare } from './format.ts';

export type TableValue = string | number | boolean | null;

export interface TableColumn {
  label: string;
  /** How a number is shown. A column that has this is aligned to the right. */
  format?: (value: number) => string;
  /** Its numbers are whole, and a Parquet file stores them as integers. */
  isWhole?: boolean;
}

/** A table to show, print or save. Values stay unrounded, so that they can be exported. */
export interface TableData {
  columns: TableColumn[];
  rows: TableValue[][];
}

/** The columns of a table that is only saved, and so needs no formats. */
export const plainColumns = (labels: string[]): TableColumn[] => labels.map((label) => ({ label }));

/** A column of shares, shown as percentages. */
export const shareColumn = (label: string): TableColumn => ({
  label,
  format: (share) => formatShare(share),
});

export function cellText(value: TableValue, { format }: TableColumn): string {
  if (value === null || Number.isNaN(value)) return '–';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' && format ? format(value) : String(value);
}
