import { sum } from '../math/vectors.ts';
import { cellText, type TableData } from '../text/table.ts';

const TERMINAL_WIDTH = 100;
/** A narrower column would break a number in two. */
const NARROWEST = 10;
const GAP = '  ';

/** Breaks at spaces where it can. */
const wrapped = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, 'g')) ?? [];

/** A table as text that fits a terminal. Where it would not, its headings wrap, and then its widest columns. */
export function aligned({ columns, rows }: TableData): string {
  const cells = rows.map((row) => row.map((cell, c) => cellText(cell, columns[c])));
  const lines = [columns.map(({ label }) => label), ...cells];

  const room = TERMINAL_WIDTH - GAP.length * (columns.length - 1);
  const widthsWith = (headings: (label: string) => string[]) =>
    columns.map(({ label }, c) =>
      Math.max(
        1,
        ...[...headings(label), ...cells.map((row) => row[c])].map(({ length }) => length),
      ),
    );
  const unwrapped = widthsWith((label) => [label]);
  const widths = sum(unwrapped) <= room ? unwrapped : widthsWith((label) => label.split(' '));
  while (sum(widths) > room && Math.max(...widths) > NARROWEST) {
    widths[widths.indexOf(Math.max(...widths))]--;
  }

  const pad = (text = '', c: number) =>
    columns[c].format ? text.padStart(widths[c]) : text.padEnd(widths[c]);
  return lines
    .flatMap((line) => {
      const parts = line.map((cell, c) => wrapped(cell, widths[c]));
      const height = Math.max(...parts.map(({ length }) => length));
      return Array.from({ length: height }, (_, i) =>
        parts
          .map((part, c) => pad(part[i], c))
          .join(GAP)
          .trimEnd(),
      );
    })
    .join('\n');
}
