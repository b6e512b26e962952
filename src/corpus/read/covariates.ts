import { cellOf, firstOf, namesOf, textOf } from './cells.ts';
import { countryCode, countryOfAffiliation } from './countries.ts';
import type { Plan } from './plan.ts';
import { unpacked } from './python-literal.ts';
import { typeOf } from './record-types.ts';
import type { Row } from './source.ts';

/** JSON can spell half a character, which a frequency file cannot hold. */
const LONE_SURROGATE = /\p{Surrogate}/gu;
const BEYOND_ASCII = /[^\0-\x7f]/;
const DOI = /\b10\.\d{4,9}\/\S+/;

function firstItem(cell: unknown): string {
  let value = unpacked(cell);
  while (Array.isArray(value)) value = value[0];
  return textOf(value);
}

/** A value to group abstracts by: the first item of the first column that has any. */
export function labelOf(row: Row, columns: string[], separator?: string): string {
  const text = firstOf(row, columns, firstItem);
  if (!text) return '';
  const label = (separator ? text.trim().split(separator, 1)[0] : text).trim();
  return BEYOND_ASCII.test(label) ? label.normalize().replace(LONE_SURROGATE, '\ufffd') : label;
}

export function authorsOf(row: Row, columns: string[]): string[] {
  for (const column of columns) {
    const names = namesOf(cellOf(row, column));
    if (names.length > 0) return names;
  }
  return [];
}

export function doiOf(row: Row, { columns }: Plan): string {
  return firstOf(row, columns.doi, (cell) => DOI.exec(textOf(cell))?.[0] ?? '').toLowerCase();
}

function countOfAuthors(row: Row, { columns }: Plan): string {
  const stated = Number(firstOf(row, columns.authorCount, textOf));
  if (stated > 0) return String(stated);
  return firstOf(row, columns.countedAuthors, (cell) => {
    // A longer list has one author an item, so their names need not be read.
    const { length } = Array.isArray(cell) && cell.length > 1 ? cell : namesOf(cell);
    return length > 0 ? String(length) : '';
  });
}

function countryOf(row: Row, { columns }: Plan): string {
  const stated = labelOf(row, columns.country);
  if (stated) return countryCode(stated);
  return firstOf(row, columns.affiliation, (cell) => {
    const address = firstItem(cell);
    return address && countryOfAffiliation(address);
  });
}

export function covariatesOf(row: Row, plan: Plan): Record<string, string> {
  const { columns } = plan;
  const covariates: Record<string, string> = {};
  const keep = (name: string, value: string) => {
    if (value) covariates[name] = value;
  };
  keep('journal', labelOf(row, columns.journal));
  keep('category', labelOf(row, columns.category, plan.separators.category));
  keep('country', countryOf(row, plan));
  keep('type', typeOf(row, columns.type).replace(LONE_SURROGATE, '\ufffd'));
  keep('authors', countOfAuthors(row, plan));
  // A chosen column with one of the five names above must not overwrite the normalised value.
  for (const column of columns.covariates) {
    if (!Object.hasOwn(covariates, column)) keep(column, labelOf(row, [column]));
  }
  return covariates;
}
