import { proseOf, textOf } from '../cells.ts';
import type { Table } from '../table.ts';
import type { Columns } from './columns.ts';
import type { Layout } from './layout.ts';
import { TRANSLATED_ABSTRACT } from './translated-names.ts';
import { isAbstractColumn, USUAL, type Slot } from './usual-names.ts';

const DENSE_FORMATS = ['CSV', 'tab-delimited', 'Excel', 'Parquet'];
const COMMON_WORDS = /\b(the|of|and|we|is|that|this)\b/gi;

/** Whether a record leaves out what it lacks, so that the first records may not show every column. */
export const isSparse = ({ format }: Table): boolean => !DENSE_FORMATS.includes(format);

export const isProse = (text: string) =>
  text.length > 200 && (text.match(COMMON_WORDS)?.length ?? 0) > text.length / 80;

/** For a table whose column names are unfamiliar. */
function textByContent(columns: Columns): string[] {
  const holding = (test: (text: string) => boolean) => (name: string) => {
    const values = columns.values(name, textOf);
    return values.filter(test).length > values.length / 2 && !columns.joinsRecords(name);
  };
  const named = [
    ...columns.names.filter((name) => /abstract/i.test(name)),
    ...columns.find(TRANSLATED_ABSTRACT),
  ];
  const column =
    named.find(holding(isProse)) ??
    named.find(holding((text) => text.includes(' '))) ??
    columns.names.find(holding(isProse)) ??
    columns.find(TRANSLATED_ABSTRACT)[0];
  return column ? [column] : [];
}

/** The columns that have the best of the usual names. One name may head several, one a language. */
function usualColumns(slot: Slot, columns: Columns): string[] {
  const candidates = USUAL[slot]
    .filter((name) => columns.has(name))
    .map((name) => columns.find([name]));
  const read = slot === 'text' ? proseOf : textOf;
  const isFilled = (names: string[]) => names.some((name) => columns.values(name, read).length > 0);
  // An empty column of abstracts is no reason to count some other text.
  const isAbstract = ([name]: string[]) => isAbstractColumn(columns.ownName(name));
  if (slot === 'text' && candidates.some(isAbstract)) return candidates.filter(isAbstract).flat();
  return candidates.find(isFilled) ?? candidates[0] ?? [];
}

/** The layout's own names as the table spells them. Those of a tagged format may appear later. */
export function ownColumns(names: string[], table: Table, columns: Columns, layout?: Layout) {
  if (!layout?.formats?.includes(table.format)) return columns.find(names);
  // A record's precise type comes before its general one, however late it first appears.
  if (names === layout.type) return names;
  return names.toSorted(
    (a, b) => Number(columns.names.includes(b)) - Number(columns.names.includes(a)),
  );
}

/** The columns to try in turn for a slot: the layout's, or else those with the usual names. */
export function guessColumns(slot: Slot, table: Table, columns: Columns, layout?: Layout) {
  const own = layout?.[slot];
  const found = ownColumns(own ?? [], table, columns, layout);
  // An empty list says that the usual names mean something else here, as do a format's tags.
  if (found.length > 0 || own?.length === 0 || layout?.formats?.includes(table.format))
    return found;

  const usual = usualColumns(slot, columns);
  return usual.length === 0 && slot === 'text' && !layout ? textByContent(columns) : usual;
}
