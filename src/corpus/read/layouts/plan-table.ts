import { AUTHOR_ID_TAGS, isAuthorIdColumn } from '../author-ids.ts';
import { textOf } from '../cells.ts';
import { ROLES, type ImportChoices } from '../choices.ts';
import { readDateName } from '../dates/column-names.ts';
import { revisionColumn } from '../dates/revisions.ts';
import type { DateColumn, Plan } from '../plan.ts';
import type { Row } from '../source.ts';
import type { Table } from '../table.ts';
import { Columns } from './columns.ts';
import { guessDates, type DateGuess } from './date-columns.ts';
import { whyNoRows } from './first-rows.ts';
import { guessColumns, isSparse, ownColumns } from './guess-columns.ts';
import { findLayout } from './known.ts';
import { isEvidentNote, isNamedAsNote, isNoteAmongParts } from './notes.ts';
import { keyOf, USUAL, type Slot } from './usual-names.ts';

export interface Planned {
  plan: Plan;
  /** "Scopus CSV". */
  format: string;
  columns: string[];
  /** Every column that could date the records, best first. */
  dateColumns: DateColumn[];
  /** Why no documents can be read, and the fix. */
  problem: string | null;
  /**
   * True if the table is a note or has no complete record. It is then skipped, and the other files
   * are still read.
   */
  isLeftOut: boolean;
  /** What to say if every record turns out to lack its text. */
  noAbstracts: string;
}

const SLOTS = Object.keys(USUAL) as Slot[];
const LISTED_COLUMNS = 12;

/** Etascope's own files hold counts, so no choice of columns would help. */
function ownFileProblem(file: string, columns: string[]): string | null {
  const has = (...names: string[]) => names.every((name) => columns.includes(name));
  if (has('kind', 'word', 'fold', 'human', 'machine'))
    return `${file} is a profile file, not a corpus; add it as profiles (--profiles).`;
  if (has('kind', 'word', 'period', 'count'))
    return `${file} holds a frequency file's counts; give them as a Parquet file, outside any archive.`;
  return null;
}

/** In any layout, records from Lens and OpenAlex are known by their links. */
const isFromPaddingSource = ({ rows, names }: Columns) =>
  rows
    .slice(0, 5)
    .some((row) => names.some((name) => /\/(lens|openalex)\.org\//.test(textOf(row[name]))));

/** The columns to date records by, once the user has named one. */
function chosenDates(column: string, { used, others }: DateGuess, years: string[]): DateColumn[] {
  if (column === used[0]?.column) return used;
  const known = [...used, ...others].find((one) => one.column === column);
  const { meaning } = known ?? readDateName(column);
  const chosen: DateColumn = { column, meaning: meaning === 'bookkeeping' ? 'unknown' : meaning };
  // A record without its date of publication may still have the year.
  const isPublication = known && used.includes(known) && !years.includes(column);
  return [chosen, ...(isPublication ? used.filter((one) => years.includes(one.column)) : [])];
}

/** Decides from a table's first rows, and the user's choices, which columns to read. */
export async function planTable(
  table: Table,
  rows: Row[],
  choices: ImportChoices,
): Promise<Planned> {
  const found = new Columns(rows);
  const { names } = found;
  const layout = findLayout(table.format, (name) => found.has(name));
  const slots = Object.fromEntries(
    SLOTS.map((slot) => [slot, guessColumns(slot, table, found, layout)]),
  ) as Record<Slot, string[]>;
  const ownDates = Object.entries(layout?.dates ?? {}).flatMap(([name, meaning]) =>
    ownColumns([name], table, found, layout).map((column) => ({ column, meaning })),
  );
  const { year, month, day } = slots;
  const dateGuess = guessDates(found, layout, ownDates, { year, month, day });

  const listed =
    names.slice(0, LISTED_COLUMNS).join(', ') + (names.length > LISTED_COLUMNS ? ', …' : '');
  let problem: string | null = null;
  function named(choice: string, guessed: string[] = []): string[] {
    const known = [...names, ...guessed];
    const column =
      known.find((name) => name === choice) ?? known.find((name) => keyOf(name) === keyOf(choice));
    if (!column) problem ??= `${table.name} has no column "${choice}"; choose one of ${listed}.`;
    return column ? [column] : [];
  }

  const groups = [...slots.category, ...slots.journal];
  const filledGroups = groups.filter((column) => found.values(column, textOf).length > 0);
  // In a known layout a record without a category is grouped by its journal.
  const group = layout ? [...new Set([...filledGroups, ...groups])] : groups.slice(0, 1);
  const columns = { ...slots, group };
  for (const role of ROLES) {
    const choice = choices[role];
    if (choice === undefined || role === 'date') continue;
    const chosen = choice ? named(choice, columns[role]) : [];
    if (chosen[0] !== columns[role][0]) columns[role] = chosen;
  }
  const covariates = (choices.covariates ?? []).flatMap((choice) => named(choice));

  let dates = dateGuess.used;
  if (choices.date !== undefined) {
    const guessed = dates.map(({ column }) => column);
    const [column] = choices.date ? named(choices.date, guessed) : [];
    dates = column ? chosenDates(column, dateGuess, year) : [];
  }

  const advice = layout?.advice ?? 'export it again with abstracts included';
  const noAbstracts = `${table.name} has no abstracts; ${advice}.`;
  const isChosen = Boolean(choices.text) && columns.text.length > 0;
  const isNote =
    (!isChosen || isNamedAsNote(table.name)) &&
    isEvidentNote(table, found, columns.text[0] ?? slots.text[0]);
  if (isNote) {
    const fix = isNamedAsNote(table.name) ? 'rename it' : 'choose their column (--text)';
    problem = `${table.name} seems to be a note, not a list of records; if it does hold abstracts, ${fix}.`;
  } else if (rows.length === 0) problem = await whyNoRows(table);
  else if (columns.text.length === 0) {
    problem ??= ownFileProblem(table.name, names);
    problem ??= layout
      ? noAbstracts
      : `${table.name} has no "abstract" column; export it with abstracts, or choose the text column (--text) from ${listed}.`;
  } else if (found.joinsRecords(columns.text[0])) {
    problem ??= `In ${table.name}, each row of "${columns.text[0]}" holds the texts of several records; save the file with one record a row.`;
  } else if (table.isPart && !layout && !choices.text && dateGuess.used.length === 0) {
    if (isNoteAmongParts(found, columns.text[0]))
      problem ??= `${table.name} seems to hold notes; if it does hold abstracts, import it by itself.`;
  }

  const countedAuthors = choices.authors ? columns.authors : slots.authors;
  // The ids belong to the export's own list of authors, not to another column that was chosen.
  const authorIds = slots.authors.includes(columns.authors[0])
    ? [...new Set([...names.filter(isAuthorIdColumn), ...(isSparse(table) ? AUTHOR_ID_TAGS : [])])]
    : [];
  return {
    plan: {
      file: table.name,
      columns: { ...columns, countedAuthors, authorIds, covariates },
      dates,
      revision: dates === dateGuess.used && dates.length > 0 ? revisionColumn(found) : undefined,
      dayOrder: choices.dayOrder,
      padsYears: Boolean(layout?.padsYears) || isFromPaddingSource(found),
      yearRules: dates === dateGuess.used && (Boolean(layout) || choices.date === undefined),
      unclearDate: dateGuess.unclear && choices.date === undefined,
      arxiv: Boolean(layout?.arxiv),
      separators: {
        group: columns.group === group ? layout?.separator : undefined,
        category: layout?.separator,
      },
      warnings: [],
    },
    format: `${layout?.name ?? ''} ${table.format}`.trim(),
    columns: names,
    dateColumns: [...dateGuess.used, ...dateGuess.others].filter(({ column }) =>
      names.includes(column),
    ),
    problem,
    isLeftOut: isNote || rows.length === 0,
    noAbstracts,
  };
}
