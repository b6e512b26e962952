/** Finds what a request compares. */
import { checkSettings } from '../../estimate/settings.ts';
import { GROUP_COLUMN, renamed, type ColumnValue } from '../../estimate/study/columns.ts';
import { designStudy } from '../../estimate/study/design.ts';
import { MOST_PAIRED, type StudyDesign } from '../../estimate/study/study.ts';
import { Problem } from '../../problem.ts';
import { formatCount, formatQuoted } from '../../text/format.ts';
import type { Context } from '../../engine/context.ts';
import { columnValues } from '../../engine/study-columns.ts';
import type { OpenedEstimate } from './open.ts';
import { isComparison, type EstimateRequest } from './request.ts';

const MOST_LISTED = 10;

function unknown(name: string, known: { name: string }[]): Problem {
  const names = formatQuoted(known.slice(0, MOST_LISTED).map((one) => one.name));
  const among = known.length > MOST_LISTED ? `one such as ${names}` : `among ${names}`;
  return new Problem(`There is no “${name}” to compare; choose ${among}.`);
}

function chooseValues(
  all: ColumnValue[],
  { compare: names, against }: EstimateRequest,
  { onNotice }: Context,
) {
  if (names) {
    const find = (name: string) => {
      const found =
        all.find((one) => [one.name, one.key].includes(name)) ??
        all.find(({ parts }) => parts.includes(name));
      if (found) return found;
      throw unknown(name, all);
    };
    return [...new Set(names.map(find))];
  }
  if (all.length <= MOST_PAIRED || against === 'rest') return all;
  onNotice?.(
    `Comparing the largest ${MOST_PAIRED} of ${formatCount(all.length)}; name others with --compare, or take all with --against rest.`,
  );
  return all.toSorted((a, b) => b.documents - a.documents).slice(0, MOST_PAIRED);
}

/** Refuses to rename a value that does not exist, since a typo would otherwise be ignored silently. */
function checkRenamed({ rename = {} }: EstimateRequest, known: { name: string; value?: string }[]) {
  const old = Object.keys(rename).find(
    (old) => !known.some(({ name, value }) => old === name || old === value),
  );
  if (old !== undefined) throw unknown(old, known);
}

async function comparedValues(request: EstimateRequest, opened: OpenedEstimate, context: Context) {
  const column = request.byGroup ? GROUP_COLUMN : request.byColumn;
  if (column === undefined) return undefined;

  const { library, plan } = opened;
  const [corpus, settings] = [plan.corpora[0].id, checkSettings(plan.given)];
  const values = await columnValues(library, corpus, column, settings);
  checkRenamed(request, values);
  const all = renamed(values, request.rename ?? {});
  const only = column === GROUP_COLUMN && settings.groups.length > 0 ? settings.groups : undefined;
  const chosen = chooseValues(all, { ...request, compare: request.compare ?? only }, context);
  if (all.length < 2) {
    throw new Problem(
      column === GROUP_COLUMN
        ? 'This corpus has no groups to compare; count it from its texts with --group and a column such as the journal.'
        : `The column “${column}” has only one value here; choose another.`,
    );
  }
  return { column, values: chosen };
}

/** A request that compares nothing is a study of one corpus. */
export async function designOf(
  request: EstimateRequest,
  opened: OpenedEstimate,
  context: Context,
): Promise<StudyDesign> {
  const { hold, shifts = {}, against, rename: newNames } = request;
  const compares = isComparison(request);
  const by = await comparedValues(request, opened, context);
  if (!by) checkRenamed(request, opened.plan.corpora);
  const asked = { by, hold, shifts, against, newNames, period: request.period?.toString() };
  const design = designStudy({ ...opened.plan, compares, ...asked });

  for (const [name, shift] of Object.entries(shifts)) {
    if (!design.members.some((member) => [member.name, member.key].includes(name)))
      throw unknown(name, design.members);
    checkSettings({ shift });
  }
  return design;
}
