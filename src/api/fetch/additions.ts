// Fetches that add to a corpus: what is new, or the years before its first.
import { monthLabel, parseMonths, yearOf, type Month } from '../../calendar/periods.ts';
import { addDays } from '../../corpus/fetch/date-range.ts';
import { queryOf, readFetchLog } from '../../corpus/fetch/fetch-log.ts';
import { comparableName, obviousMatch, type FetchTarget } from '../../corpus/fetch/target.ts';
import { abstractCount, type Cell } from '../../counts/cells.ts';
import { summarize } from '../../counts/corpus-summary.ts';
import { openFrequencyFile } from '../../counts/formats/frequency-file.ts';
import { sum } from '../../math/vectors.ts';
import type { Input, Platform } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import { formatQuoted, formatShare } from '../../text/format.ts';
import type { Context } from '../../engine/context.ts';
import { readBytes } from '../../engine/inputs.ts';
import { connect, type Connection } from './connection.ts';
import { readScope, type Draft } from './draft.ts';
import { chooseTargets, lookUp } from './find.ts';
import type { FetchRequest } from './request.ts';

const MOST_JOURNALS = 10;
/** An export of some years also holds a few papers that were online long before their issue. */
const STRAGGLERS = 0.05;

/** The month in which a corpus's abstracts begin in earnest. */
function mainStart(cells: Cell[]): Month {
  const dated = cells
    .filter(({ field, period }) => field === 'abstract' && period)
    .sort((a, b) => a.period.localeCompare(b.period));
  let left = STRAGGLERS * abstractCount(dated);
  const first = dated.find(({ documents }) => (left -= documents) < 0);
  return parseMonths(first?.period ?? '')?.first ?? -1;
}

async function openBase(input: Input, platform: Platform) {
  const { name, bytes } = await readBytes(input, platform);
  const database = await platform.database();
  // The database may take the bytes for its own.
  const corpus = await openFrequencyFile(database, bytes.slice(), name);
  await database.dropFile(corpus.file);
  const summary = summarize(corpus);
  return {
    summary,
    journals: summary.groups,
    // Without keys, an abstract that is fetched again would count twice.
    start: corpus.hasRecords ? mainStart(corpus.cells) : summary.span.first,
    base: bytes,
    raw: summary.cleaning === 'none' || undefined,
  };
}

export async function draftUpdate(
  file: Input,
  request: FetchRequest,
  context: Context,
): Promise<Draft> {
  const { query, from, perYear, seed } = request;
  if ([query ?? []].flat().length > 0 || (from ?? perYear ?? seed) !== undefined) {
    throw new Problem(
      'An update keeps the corpus’s own query, first day and sample; leave those out.',
    );
  }
  const { summary, base, raw } = await openBase(file, context.platform);
  const log = readFetchLog(summary.fetches);
  const earlier = queryOf(log);
  if (!earlier) {
    throw new Problem(
      `${summary.name} was not made by one fetch, so it cannot be updated; add newer exports to it.`,
    );
  }
  if (request.service && request.service !== earlier.service) {
    throw new Problem(
      `${summary.name} came from ${earlier.service}, and must be updated from there.`,
    );
  }
  if (raw) throw new Problem(`${summary.name} was counted without de-duplication; fetch it anew.`);

  return {
    ...readScope({ ...earlier, until: request.until }),
    connection: connect({ ...request, service: earlier.service }, context),
    targets: earlier.targets,
    purpose: 'update',
    name: summary.name,
    base,
    log,
    warnings: [],
  };
}

/** The largest of a corpus's journals that the service knows by exactly that name. */
async function findOwnJournals(
  connection: Connection,
  journals: { name: string; documents: number }[],
) {
  const { label } = connection.service;
  const largest = journals.filter(({ name }) => comparableName(name)).slice(0, MOST_JOURNALS);
  const targets = new Map<string, FetchTarget>();
  const found: typeof journals = [];

  for (const [done, journal] of largest.entries()) {
    connection.report({
      label: `Looking up its journals in ${label}`,
      done,
      total: largest.length,
    });
    const matches = (await lookUp(connection, journal.name)).filter(
      ({ name }) => comparableName(name) === comparableName(journal.name),
    );
    const match = obviousMatch(journal.name, matches);
    if (!match) continue;
    found.push(journal);
    if (!targets.has(match.id)) targets.set(match.id, { ...match, group: journal.name });
  }
  if (targets.size === 0) {
    throw new Problem(
      `${label} finds no journal by a name in this corpus; give the journals yourself.`,
    );
  }

  const documentsOf = (list: typeof journals) => sum(list.map(({ documents }) => documents));
  const share = documentsOf(found) / documentsOf(journals);
  const warning = `The early years cover only ${formatQuoted(found.map(({ name }) => name))}, with ${formatShare(share)} of the corpus’s abstracts.`;
  return { targets: [...targets.values()], warnings: share < 1 ? [warning] : [] };
}

export async function draftEarlyYears(
  file: Input,
  request: FetchRequest,
  context: Context,
): Promise<Draft> {
  const { summary, journals, start, base, raw } = await openBase(file, context.platform);
  const { name, span, groups } = summary;
  if (span.first < 0)
    throw new Problem(`${name} has no dates, so earlier years would not help it.`);
  const firstDay = `${monthLabel(start)}-01`;
  if (readScope(request).from >= firstDay) {
    throw new Problem(
      `${name} already starts in ${yearOf(start)}; there are no early years to add.`,
    );
  }
  const scope = readScope(request, addDays(firstDay, -1));

  const connection = connect(request, context);
  // A journal that the user names joins the group of that name, or the only group that there is.
  const named = (await chooseTargets(connection, request)).map((target, _, all) => {
    const same = groups.find((group) => comparableName(group.name) === comparableName(target.name));
    const only = groups.length === 1 && all.length === 1 ? groups[0] : undefined;
    return { ...target, group: (same ?? only)?.name };
  });
  const { targets, warnings } =
    named.length > 0
      ? { targets: named, warnings: [] }
      : await findOwnJournals(connection, journals);

  const ungrouped = groups.every((group) => group.name === '') || undefined;
  if (
    !ungrouped &&
    targets.some((target) => !groups.some((group) => group.name === target.group))
  ) {
    warnings.push(
      'The early years have groups of their own, so they are a baseline for the whole corpus and not for its groups.',
    );
  }
  warnings.unshift(
    `The abstracts up to ${scope.until} come from ${connection.service.label}, and the later ones from another source. Two sources may differ in which articles they hold and how they word them, which can pass for a change of style.`,
  );
  return {
    ...scope,
    connection,
    targets,
    purpose: 'early years',
    raw,
    ungrouped,
    name,
    base,
    warnings,
  };
}
