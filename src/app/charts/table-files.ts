import { writeTable, type TypedColumn } from '../../counts/formats/parquet/write-table.ts';
import { toCsv } from '../../text/csv.ts';
import type { TableData, TableValue } from '../../text/table.ts';

/** A column's label can be the user's text, such as a word, so it may repeat another or be empty. */
function distinctNames({ columns }: TableData): string[] {
  const taken = new Set<string>();
  return columns.map(({ label }) => {
    const wanted = label || 'Name';
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted} (${copy})`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function tableAsCsv(table: TableData): Blob {
  return new Blob([toCsv(distinctNames(table), table.rows)], { type: 'text/csv' });
}

function typedColumn(name: string, cells: TableValue[], isWhole = false): TypedColumn {
  const values = cells.map((value) => (Number.isNaN(value) ? null : (value ?? null)));
  if (values.every((value) => value === null || typeof value === 'number')) {
    return { name, type: isWhole ? 'int64' : 'double', values };
  }
  if (values.every((value) => value === null || typeof value === 'boolean')) {
    return { name, type: 'boolean', values };
  }
  return { name, type: 'string', values: values.map((value) => value?.toString()) };
}

export async function tableAsParquet(table: TableData): Promise<Blob> {
  const valuesOf = (c: number) => table.rows.map((row) => row[c]);
  const bytes = await writeTable(
    distinctNames(table).map((name, c) => typedColumn(name, valuesOf(c), table.columns[c].isWhole)),
  );
  return new Blob([bytes as BlobPart], { type: 'application/vnd.apache.parquet' });
}
