/** The columns by which a corpus's abstracts can be compared: its groups, and its covariates. */
import { documentsIn } from '../../counts/cells.ts';
import type { AbstractRecords, Factor } from '../../counts/abstract-records.ts';
import { inYears } from '../../counts/timeline.ts';
import { Problem } from '../../problem.ts';
import { formatQuoted } from '../../text/format.ts';

/** As a column to compare by or to hold fixed, this name stands for the corpus's own groups. */
export const GROUP_COLUMN = 'group';

export interface ColumnValue {
  /** Empty where the export had none. */
  value: string;
  /** Unique in the column. */
  name: string;
  /** What a script's output calls it: its name, except that a country goes by its code. */
  key: string;
  /** The values that it stands for: several, where they were merged under one name. */
  parts: string[];
  documents: number;
}

/** Which of a corpus's abstracts are read. */
export interface Limits {
  /** Empty for all. */
  groups: readonly string[];
  years?: string;
  keep?: Record<string, string[]>;
}

/** An import keeps the number of authors under this name. */
const AUTHORS_COLUMN = 'authors';
/** An import keeps the first author's country, as an ISO code, under this name. */
export const COUNTRY_COLUMN = 'country';

const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'code' });

/** As it reads after "by". */
export const columnLabel = (column: string): string =>
  column === AUTHORS_COLUMN ? 'number of authors' : column;

/** As it reads after "the mix of". */
export function columnName(column: string): string {
  if (column === AUTHORS_COLUMN) return 'team sizes';
  return column === GROUP_COLUMN ? 'groups' : `“${column}”`;
}

/** Numbers the repeats: "A", "A (2)". */
export function uniqueNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let n = 2; taken.has(unique); n++) unique = `${name} (${n})`;
    taken.add(unique);
    return unique;
  });
}

/** A bare "3–4" would say nothing in a sentence or a legend, so a number goes with its column. */
function nameOf(column: string, value: string): string {
  if (value === '') return column === GROUP_COLUMN ? '(no group)' : `(no ${column} given)`;
  if (column === GROUP_COLUMN || !isNumeric(value)) return value;
  return column === AUTHORS_COLUMN
    ? `${value} author${value === '1' ? '' : 's'}`
    : `${column} ${value}`;
}

const isNumeric = (value: string) => /^-?[\d.]+((–| to )-?[\d.]+)?$/.test(value);

/** As it reads in a sentence or a legend. */
export const valueName = (column: string, value: string): string =>
  (column === COUNTRY_COLUMN && /^[A-Z]{2}$/.test(value) && regions.of(value)) ||
  nameOf(column, value);

export function namedValues(column: string, sizes: [string, number][]): ColumnValue[] {
  const [keys, names] = [nameOf, valueName].map((name) =>
    uniqueNames(sizes.map(([value]) => name(column, value))),
  );
  return sizes.map(([value, documents], i) => ({
    value,
    name: names[i],
    key: keys[i],
    parts: [value],
    documents,
  }));
}

/**
 * Gives some values other names. Those that then have the same name are merged.
 * @param newNames The new names, keyed by a value or by its current name.
 */
export function renamed(values: ColumnValue[], newNames: Record<string, string>): ColumnValue[] {
  const given = new Map(Object.entries(newNames).filter(([, name]) => name.trim()));
  const byName = new Map<string, ColumnValue[]>();
  for (const one of values) {
    const name = (given.get(one.value) ?? given.get(one.name) ?? one.name).trim();
    if (!byName.get(name)?.push(one)) byName.set(name, [one]);
  }
  return [...byName].map(([name, own]) =>
    own.length === 1 && own[0].name === name
      ? own[0]
      : {
          value: own.length === 1 ? own[0].value : name,
          name,
          key: name,
          parts: own.flatMap(({ parts }) => parts),
          documents: documentsIn(own),
        },
  );
}

export function columnOf({ group, covariates }: AbstractRecords, column: string): Factor {
  if (column === GROUP_COLUMN) return group;
  if (Object.hasOwn(covariates, column)) return covariates[column];
  const known = formatQuoted([...new Set([GROUP_COLUMN, ...Object.keys(covariates)])]);
  throw new Problem(
    `This corpus has no column “${column}”; choose among ${known}, or import it again and keep that column.`,
  );
}

/** A test for whether a record lies within some limits, and has one of some values of a column. */
export function recordFilter(
  records: AbstractRecords,
  { groups, years, keep = {}, where }: Limits & { where?: { column: string; values: string[] } },
): (record: number) => boolean {
  const wanted = [
    ...Object.entries(keep),
    ...(groups.length > 0 ? [[GROUP_COLUMN, groups] as const] : []),
    ...(where ? [[where.column, where.values] as const] : []),
  ];
  const tests = wanted.map(([column, values]) => {
    const { levels, codes } = columnOf(records, column);
    // Types are stored in lower case, and a user will type them as the export has them.
    const spelt = values.map((value) => (levels.includes(value) ? value : value.toLowerCase()));
    const unknown = values.find((_, v) => !levels.includes(spelt[v]));
    if (unknown !== undefined) {
      throw new Problem(
        column === GROUP_COLUMN
          ? `This corpus has no group "${unknown}"; choose other groups, or all.`
          : `No abstract has “${unknown}” as its ${column}; choose a value such as ${formatQuoted(levels.filter(Boolean).slice(0, 5))}.`,
      );
    }
    const chosen = new Set(spelt);
    return { codes, isKept: levels.map((level) => chosen.has(level)) };
  });
  if (years)
    tests.push({ codes: records.period.codes, isKept: records.period.levels.map(inYears(years)) });

  return (i) => {
    for (const { codes, isKept } of tests) if (!isKept[codes[i]]) return false;
    return true;
  };
}

/** A column's values within some limits: numbers in ascending order, and others by size. */
export function valuesOf(records: AbstractRecords, column: string, limits: Limits): ColumnValue[] {
  const { levels, codes } = columnOf(records, column);
  const isKept = recordFilter(records, limits);
  const sizes = new Uint32Array(levels.length);
  for (let i = 0; i < codes.length; i++) if (isKept(i)) sizes[codes[i]]++;

  const present = levels.flatMap((level, z): [string, number][] =>
    sizes[z] > 0 ? [[level, sizes[z]]] : [],
  );
  const numeric =
    column !== GROUP_COLUMN && present.every(([level]) => level === '' || isNumeric(level));
  present.sort(
    ([a, m], [b, n]) =>
      Number(a === '') - Number(b === '') ||
      (numeric ? parseFloat(a) - parseFloat(b) : n - m || a.localeCompare(b)),
  );
  return namedValues(column, present);
}
