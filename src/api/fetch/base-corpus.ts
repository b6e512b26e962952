/** What a fetch needs to know of the corpus that it adds to, or compares with. */
import { parseMonths, type Month } from '../../calendar/periods.ts';
import { yearOfDay } from '../../corpus/fetch/date-range.ts';
import { readFetchLog } from '../../corpus/fetch/fetch-log.ts';
import {
  comparableName,
  nameOf,
  obviousMatch,
  type FetchTarget,
} from '../../corpus/fetch/target.ts';
import type { AbstractRecords } from '../../counts/abstract-records.ts';
import { abstractCount, type Cell } from '../../counts/cells.ts';
import { contentId } from '../../counts/content-id.ts';
import { summarize } from '../../counts/corpus-summary.ts';
import { readFrequencyFile } from '../../counts/formats/frequency-file.ts';
import { readBytes } from '../../engine/inputs.ts';
import { sum } from '../../math/vectors.ts';
import type { Input, Platform } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import type { Connection } from './connection.ts';
import { lookUp } from './find.ts';

const MOST_JOURNALS = 10;
/**
 * The share of the oldest abstracts that is ignored in finding a corpus's start. An export of some
 * years also holds a few papers that were online long before their issue.
 */
const STRAGGLERS = 0.05;

/**
 * A journal belongs to a group if that group holds at least this share of its abstracts. Categories
 * that are assigned paper by paper fall short of it.
 */
const NEARLY_ALL = 0.9;

/** The month in which a corpus starts, ignoring its few earliest abstracts. */
function mainStart(cells: Cell[]): Month {
  const dated = cells
    .filter(({ field, period }) => field === 'abstract' && period)
    .sort((a, b) => a.period.localeCompare(b.period));
  const inYear = (year: number) => dated.filter(({ period }) => yearOfDay(period) === year);
  function afterStragglers(some: Cell[]): string {
    let left = STRAGGLERS * abstractCount(some);
    return some.find(({ documents }) => (left -= documents) < 0)?.period ?? '';
  }
  if (dated.length === 0) return -1;

  // In a long corpus the ignored share can cover whole years, so go back for as long as the year
  // before has more than half as many abstracts.
  let year = yearOfDay(afterStragglers(dated));
  while (2 * abstractCount(inYear(year - 1)) > abstractCount(inYear(year))) year--;
  return parseMonths(afterStragglers(inYear(year)))?.first ?? -1;
}

export interface OwnJournal {
  name: string;
  documents: number;
  /** The corpus's group for it, unless its abstracts are spread over several. */
  group?: string;
}

/**
 * A corpus's journals, largest first. They come from its journal column if it has one, since its
 * groups may be subject categories.
 */
function journalsIn(
  records: AbstractRecords | null,
  groups: { name: string; documents: number }[],
): OwnJournal[] {
  if (!records?.covariates.journal) {
    // The groups may be subject categories, which must not be mistaken for journals of the same
    // name.
    if (records?.covariates.category) return [];
    return groups.map((group) => ({ ...group, group: group.name }));
  }

  const { levels, codes } = records.covariates.journal;
  const sizes = levels.map(() => new Map<string, number>());
  for (const [i, code] of codes.entries()) {
    const group = records.group.levels[records.group.codes[i]];
    sizes[code].set(group, (sizes[code].get(group) ?? 0) + 1);
  }
  return levels
    .map((name, code) => {
      const documents = sum([...sizes[code].values()]);
      const [group] = [...sizes[code]].find(([, size]) => size >= NEARLY_ALL * documents) ?? [];
      return { name, documents, group };
    })
    .filter(({ documents }) => documents > 0)
    .sort((a, b) => b.documents - a.documents || a.name.localeCompare(b.name));
}

export async function openBase(input: Input, platform: Platform) {
  const { name, bytes } = await readBytes(input, platform);
  const corpus = await readFrequencyFile(bytes, name);
  const summary = summarize(corpus);
  return {
    id: summary.originalId ?? (await contentId(bytes)),
    summary,
    journals: journalsIn(await corpus.records(), summary.groups),
    // A corpus without records cannot detect duplicates, so no fetch may overlap even its earliest
    // month.
    start: corpus.hasRecords ? mainStart(corpus.cells) : summary.span.first,
    base: bytes,
    raw: summary.cleaning === 'none' || undefined,
  };
}

export type BaseCorpus = Awaited<ReturnType<typeof openBase>>;

/**
 * The largest of a corpus's journals that a service knows: by the id or the ISSN under which they were
 * fetched, or else by exactly their name. Each one's `group` is the corpus's name for it.
 */
export async function findOwnJournals(connection: Connection, { journals, summary }: BaseCorpus) {
  const { label } = connection.service;
  const fetched = readFetchLog(summary.fetches).flatMap(({ service, targets }) =>
    targets.filter(({ kind }) => kind === 'journal').map((target) => ({ service, target })),
  );

  async function find(name: string) {
    const isNamed = (target: FetchTarget) =>
      comparableName(nameOf(target)) === comparableName(name);
    const known =
      journals.length === 1 ? fetched[0] : fetched.find(({ target }) => isNamed(target));
    if (known?.service === connection.name) return known.target;
    const [byIssn] = known?.target.issns ? await lookUp(connection, known.target.issns[0]) : [];
    if (byIssn || !comparableName(name)) return byIssn;
    return obviousMatch(name, (await lookUp(connection, name)).filter(isNamed));
  }

  const largest = journals.slice(0, MOST_JOURNALS);
  const targets = new Map<string, FetchTarget>();
  for (const [done, journal] of largest.entries()) {
    connection.report({
      label: `Looking up its journals in ${label}`,
      done,
      total: largest.length,
    });
    const match = await find(journal.name);
    if (match && !targets.has(match.id))
      targets.set(match.id, { ...match, group: journal.name || undefined });
  }
  if (targets.size === 0) {
    throw new Problem(
      `${label} finds no journal by a name in this corpus; give the journals yourself.`,
    );
  }
  return [...targets.values()];
}
