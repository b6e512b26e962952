/** A fetch of the years before a corpus's first. */
import { documentsIn } from '../../counts/cells.ts';
import { monthLabel } from '../../calendar/periods.ts';
import { addDays } from '../../corpus/fetch/date-range.ts';
import { queryOf, readFetchLog } from '../../corpus/fetch/fetch-log.ts';
import { SERVICES } from '../../corpus/fetch/services.ts';
import {
  comparableName,
  describeTarget,
  nameOf,
  withDistinctGroups,
  type FetchTarget,
} from '../../corpus/fetch/target.ts';
import type { Context } from '../../engine/context.ts';
import type { Input } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import { formatQuoted, formatShare } from '../../text/format.ts';
import { findOwnJournals, openBase, type BaseCorpus } from './base-corpus.ts';
import { connect, type Connection } from './connection.ts';
import { readScope, type Draft } from './draft.ts';
import { chooseTargets } from './find.ts';
import type { FetchRequest } from './request.ts';

const ownQueryOf = ({ summary }: BaseCorpus) => queryOf(readFetchLog(summary.fetches));

/**
 * What to fetch early years for: the corpus's journals, or the query that it was fetched with if
 * that was not for journals.
 */
async function findOwnTargets(connection: Connection, corpus: BaseCorpus) {
  const query = ownQueryOf(corpus);
  if (!query || query.targets[0].kind === 'journal') return findOwnJournals(connection, corpus);
  if (query.service === connection.name) return query.targets;
  throw new Problem(
    `${corpus.summary.name} holds ${describeTarget(query.targets[0])} from ${SERVICES[query.service].label}; fetch its early years from there too (--service).`,
  );
}

const isSameName = (a: string, b: string) => comparableName(a) === comparableName(b);

/**
 * Gives each journal the name and group that it has in the corpus. If there is just one target and
 * the corpus has just one journal, they match whatever their names.
 */
function placed(targets: FetchTarget[], { journals, summary: { groups } }: BaseCorpus) {
  const onlyOf = <T>(items: T[]) => (items.length === 1 ? items[0] : undefined);
  const isGroup = (name: string) => groups.some((group) => group.name === name);

  return withDistinctGroups(targets).map((target) => {
    const own =
      journals.find(({ name }) => name === target.group) ??
      journals.find(({ name }) => isSameName(name, nameOf(target))) ??
      (onlyOf(targets) && onlyOf(journals));
    const group = own?.name || nameOf(target);
    const home = own ? own.group : journals.length === 0 && onlyOf(groups)?.name;
    return { ...target, group, joins: (!isGroup(group) && home) || undefined };
  });
}

function caveatsFor(targets: FetchTarget[], { journals, summary }: BaseCorpus, ungrouped = false) {
  const caveats: string[] = [];
  const covered = journals.filter(({ name }) =>
    targets.some((target) => isSameName(name, nameOf(target))),
  );
  const share = documentsIn(covered) / summary.documents;
  if (share > 0 && share < 1) {
    caveats.push(
      `The fetched early years cover only ${formatQuoted(targets.map(nameOf))}, with ${formatShare(share)} of the abstracts that the corpus then had.`,
    );
  }
  const apart = targets.filter(
    ({ group, joins = group }) => !summary.groups.some(({ name }) => name === joins),
  );
  if (!ungrouped && apart.length > 0) {
    caveats.push(
      `The fetched early years of ${formatQuoted(apart.map(nameOf))} have groups of their own, so they are a baseline for the whole corpus and not for its groups.`,
    );
  }
  return caveats;
}

export async function draftEarlyYears(
  file: Input,
  request: FetchRequest,
  context: Context,
): Promise<Draft> {
  const corpus = await openBase(file, context.platform);
  const { summary, start, base, raw } = corpus;
  const { name, span, groups } = summary;
  if (span.first < 0)
    throw new Problem(`${name} has no dates, so earlier years would not help it.`);
  const firstDay = `${monthLabel(start)}-01`;
  const { from } = readScope(request);
  if (from >= firstDay) {
    throw new Problem(
      `${name} already starts in ${monthLabel(start)}, so there are no early years to add from ${from}; choose an earlier first year (--from).`,
    );
  }
  const scope = readScope(request, addDays(firstDay, -1));

  const connection = connect(request, context);
  const named = await chooseTargets(connection, request);
  const found = named.length > 0 ? named : await findOwnTargets(connection, corpus);
  const areJournals = found[0].kind === 'journal';
  const targets = areJournals ? placed(found, corpus) : found;

  const ungrouped = groups.every((group) => group.name === '') || undefined;
  const isOwnQuery = !areJournals && ownQueryOf(corpus)?.targets[0].id === found[0].id;
  return {
    ...scope,
    connection,
    targets,
    purpose: 'early years',
    raw,
    ungrouped,
    name,
    base,
    summary,
    caveats: isOwnQuery ? [] : caveatsFor(targets, corpus, ungrouped),
  };
}
