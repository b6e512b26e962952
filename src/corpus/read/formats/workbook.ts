import { read, SSF, type CellObject } from '@e965/xlsx';
import { Problem } from '../../../problem.ts';
import { seekable, type Content } from '../content.ts';
import { DamagedFile } from '../damage.ts';
import { MAX_WORKBOOK_BYTES, MEGABYTE } from '../limits.ts';
import { inParts, RowCollector, type Table } from '../table.ts';
import { findHeader, Grid } from './grid.ts';

/** Dates are taken from their serial numbers, so that no time zone can move them. */
function textOf(cell: CellObject | undefined, date1904: boolean): string {
  if (cell?.v === undefined || cell.t === 'e') return '';
  if (typeof cell.v !== 'number' || !cell.z || !SSF.is_date(cell.z)) return String(cell.v);
  const showsYearOnly = /^y+(;@)?$/i.test(String(cell.z));
  return SSF.format(showsYearOnly ? 'yyyy' : 'yyyy-mm-dd', cell.v, { date1904 });
}

function parse(name: string, bytes: ArrayBuffer) {
  try {
    return read(bytes, {
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      cellFormula: false,
    });
  } catch {
    throw new DamagedFile(
      `${name} is damaged, locked or not a workbook; open it and save it as CSV.`,
    );
  }
}

/** One table for each sheet that has a header. */
export async function openWorkbook(content: Content): Promise<Table[]> {
  const source = await seekable(content, MAX_WORKBOOK_BYTES);
  if (!source || source.size > MAX_WORKBOOK_BYTES) {
    throw new Problem(
      `${content.name} is a workbook of over ${MAX_WORKBOOK_BYTES / MEGABYTE} MB; save it as CSV, which has no limit.`,
    );
  }
  const book = parse(content.name, await source.slice(0, source.size).arrayBuffer());
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);

  const sheets = book.SheetNames.flatMap((sheet) => {
    const lines = Array.from(book.Sheets[sheet]?.['!data'] ?? [], (cells) =>
      Array.from(cells ?? [], (cell) => textOf(cell, date1904)),
    );
    const header = findHeader(lines);
    if (!header) return [];
    const found = new RowCollector();
    const grid = new Grid(header, found);
    // A cell cannot slip into another column, so one beyond the header is only a note.
    for (const cells of lines) grid.add(cells.slice(0, header.cells.length));
    return [{ sheet, rows: found.rows }];
  });
  if (sheets.length === 0) {
    throw new Problem(
      `${content.name} has no sheet with a row of column names; add one, such as "date" and "abstract".`,
    );
  }
  return sheets.map(({ sheet, rows }) => ({
    name: sheets.length > 1 ? `${content.name}/${sheet}` : content.name,
    format: 'Excel',
    isPart: sheets.length > 1,
    read: () => inParts(rows),
  }));
}
