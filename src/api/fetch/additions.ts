// Fetches that add to a corpus: what is new, or the years before its first.
import { monthLabel, yearOf } from '../../calendar/periods.ts';
import { addDays } from '../../corpus/fetch/date-range.ts';
import { queryOf, readFetchLog } from '../../corpus/fetch/fetch-log.ts';
import { comparableName } from '../../corpus/fetch/target.ts';
import type { Context } from '../../engine/context.ts';
import type { Input } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import { formatQuoted, formatShare } from '../../text/format.ts';
import { findOwnJournals, openBase } from './base-corpus.ts';
import { connect } from './connection.ts';
import { readScope, type Draft } from './draft.ts';
import { chooseTargets } from './find.ts';
import type { FetchRequest } from './request.ts';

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
  const { targets, share } =
    named.length > 0 ? { targets: named, share: 1 } : await findOwnJournals(connection, corpus);
  const covered = `The early years cover only ${formatQuoted(targets.map(({ name }) => name))}, with ${formatShare(share)} of the corpus’s abstracts.`;
  const warnings = share < 1 ? [covered] : [];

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
