import { unpacked } from './python-literal.ts';
import type { Row } from './source.ts';
import { splitNames } from './split-names.ts';
import { isRow } from './table.ts';

/** Deeper than any real column, and shallow enough for the call stack. */
const MAX_DEPTH = 6;

function follow(value: unknown, path: string[]): unknown {
  if (path.length === 0) return value;
  if (Array.isArray(value)) return value.map((item) => (isRow(item) ? follow(item, path) : null));
  return isRow(value) ? follow(value[path[0]], path.slice(1)) : undefined;
}

/** A column's value. A dotted name reaches into nested records, and through lists of them. */
export function cellOf(row: Row, column: string): unknown {
  return row[column] ?? (column.includes('.') ? follow(row, column.split('.')) : undefined);
}

/** The first of the columns that gives any text. */
export function firstOf(row: Row, columns: string[], read: (value: unknown) => string): string {
  for (const column of columns) {
    const text = read(cellOf(row, column));
    if (text) return text;
  }
  return '';
}

/** The columns of some rows, with dotted names for what is nested. */
export function columnsOf(rows: Row[], maxDepth = 4): string[] {
  const columns = new Set<string>();
  const visit = (row: Row, prefix: string, depth: number) => {
    for (const [key, value] of Object.entries(row)) {
      columns.add(prefix + key);
      const inner: unknown = Array.isArray(value) ? value[0] : value;
      if (depth < maxDepth && isRow(inner) && !/inverted/i.test(key))
        visit(inner, `${prefix}${key}.`, depth + 1);
    }
  };
  for (const row of rows) visit(row, '', 1);
  return [...columns];
}

export function textOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined || depth > MAX_DEPTH) return '';
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString();
  if (Array.isArray(value))
    return value
      .map((item) => textOf(item, depth + 1))
      .filter(Boolean)
      .join('\n');
  if (isRow(value))
    return textOf(value.display_name ?? value.name ?? value.text ?? value.value, depth + 1);
  return Number.isNaN(value) ? '' : String(value);
}

/** OpenAlex gives each word with its positions. */
function uninvert(index: Row): string {
  const placed: [number, string][] = [];
  for (const [word, positions] of Object.entries(
    isRow(index.InvertedIndex) ? index.InvertedIndex : index,
  )) {
    if (Array.isArray(positions))
      for (const position of positions) placed.push([Number(position), word]);
  }
  return placed
    .sort((a, b) => a[0] - b[0])
    .map(([, word]) => word)
    .join(' ');
}

export function proseOf(value: unknown): string {
  // One abstract as several sources word it.
  if (Array.isArray(value) && isRow(value[0]) && 'source' in value[0]) return textOf(value[0]);
  if (typeof value !== 'string') return (isRow(value) && uninvert(value)) || textOf(value);
  const index = value.startsWith('{') && unpacked(value);
  return (isRow(index) && uninvert(index)) || value;
}

/** A date cell as text, whether it is CSL's date parts or arXiv's list of versions. */
export function dateTextOf(value: unknown): string {
  if (typeof value === 'string' && /^\{['"]|^\[\[/.test(value)) {
    const parts = /\[\[([\d, ]{4,14})/.exec(value);
    if (parts) return parts[1].replace(/, */g, '-');
  }
  const first: unknown = Array.isArray(value) ? value[0] : value;
  if (typeof first === 'string' && first.startsWith('[{')) {
    return /created['"]: *['"]([^'"]+)/.exec(first)?.[1] ?? first;
  }
  if (typeof first === 'number' && Array.isArray(value)) return value.join('-');
  if (!isRow(first)) return textOf(first).trim();
  const parts = first['date-parts'];
  if (Array.isArray(parts)) return textOf(parts[0]).replaceAll('\n', '-');
  return textOf(
    first.created ??
      first.raw ??
      first.literal ??
      first.value ??
      first['date-time'] ??
      first.$date ?? [first.year, first.month, first.day],
  ).replaceAll('\n', ' ');
}

function nameOf(author: unknown): string {
  // arXiv: family name, given names, suffix.
  if (Array.isArray(author)) return `${textOf(author[1])} ${textOf(author[0])}`;
  if (!isRow(author)) return textOf(author);
  const { given, family, first_name, last_name, forenames, keyname } = author;
  return (
    textOf(author) ||
    textOf(author.literal ?? author.author) ||
    `${textOf(given ?? first_name ?? forenames)} ${textOf(family ?? last_name ?? keyname)}`
  );
}

const NO_NAME = /^(?:\[no author.*\]|et al\.?)$/i;

export function namesOf(cell: unknown): string[] {
  const packed = unpacked(cell);
  // OpenReview wraps every field in a "value".
  const value = isRow(packed) && Array.isArray(packed.value) ? packed.value : packed;
  const names = Array.isArray(value)
    ? value.flatMap((author) => nameOf(author).split(';'))
    : splitNames(nameOf(value));
  // Scopus puts each author's id after the name.
  return names
    .map((name) => (name.endsWith(')') ? name.replace(/\(\d+\)$/, '') : name).trim())
    .filter((name) => name && !NO_NAME.test(name));
}
