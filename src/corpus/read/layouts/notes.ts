import { proseOf } from '../cells.ts';
import type { Table } from '../table.ts';
import type { Columns } from './columns.ts';
import { isProse } from './guess-columns.ts';
import { isAbstractColumn, isTextColumn } from './usual-names.ts';

const NOTE =
  /(?:^|\/)(?:read[ _-]?me|licen[cs]e|changelog)[^/.]*(?:\.(?:txt|rst))?$|\.(?:md|markdown)$/i;
/** File names that suggest a note but could also be an export's, so the content must be checked. */
const LIKELY_NOTE =
  /(?:read[ _-]?me|(?:^|[^a-z])(?:notes?|about|info|codebook|manifest|description|strategy|fields))[^/.]{0,40}\.(?:txt|rst)$/i;

export const isNamedAsNote = (name: string): boolean => NOTE.test(name);
export const mayBeNamedAsNote = (name: string): boolean =>
  NOTE.test(name) || LIKELY_NOTE.test(name);

/** Whether an undated part of an archive or a workbook is likelier notes on the data than abstracts. */
export function isNoteAmongParts(columns: Columns, text: string): boolean {
  const name = columns.ownName(text);
  if (isAbstractColumn(name) && (columns.names.length > 1 || columns.rows.length > 1)) return false;
  const values = columns.values(text, proseOf);
  const isTable = values.length > 1 && (columns.names.length > 1 || isTextColumn(name));
  return !isTable || values.filter(isProse).length <= values.length / 2;
}

/**
 * Whether a file is evidently a note, even if the user gave it by itself. It has no run of abstracts,
 * and either a note's name, or sentences that were split at their commas, or a list of fields.
 */
export function isEvidentNote(table: Table, columns: Columns, text?: string): boolean {
  const isDelimited = ['CSV', 'tab-delimited'].includes(table.format);
  const values = text ? columns.values(text, proseOf) : [];
  const abstracts = values.filter(isProse).length;
  // A read-me may quote one record, or say how to cite its paper.
  if (isNamedAsNote(table.name) || (isDelimited && mayBeNamedAsNote(table.name)))
    return abstracts <= Math.max(1, values.length / 2);
  if (!isDelimited || abstracts > 0 || values.length === 0) return false;

  const [first] = columns.names;
  const isSplitProse = first.includes(': ') || values.every((value) => /^ \p{Ll}/u.test(value));
  const listsFields = columns.values(first, proseOf).some(isAbstractColumn);
  return isSplitProse || listsFields;
}
