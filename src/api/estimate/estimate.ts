import type { Context } from '../../engine/context.ts';
import { etaBeside, orProblem } from '../../engine/estimates.ts';
import { runStudy } from '../../engine/study.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import { Problem } from '../../problem.ts';
import { differencesAsCsv, estimateAsCsv, groupsAsCsv } from './csv.ts';
import { comparisonAsJson, estimateAsJson, memberAsJson } from './json.ts';
import { runRequest, type StudyOutcome } from './outcome.ts';
import { isComparison, type EstimateRequest } from './request.ts';

/** It loads Plot, which most requests do not need. */
export const writeReport: typeof import('./report.ts').reportOf = async (...given) =>
  (await import('./report.ts')).reportOf(...given);

/** Each member as JSON. The share of abstracts is included even if another method was asked for. */
async function membersAsJson({ library, design, study, details }: StudyOutcome, context: Context) {
  const members = design.members.map((member) => ({
    ...member,
    settings: { ...member.settings, method: 'abstracts' as const },
  }));
  const other = methodOf(study.groups[0].settings).needsRecords
    ? study
    : await orProblem(runStudy(library, { ...design, members, period: undefined }, context));
  const groups = other instanceof Problem ? [] : other.groups;

  return study.groups.map((group, g) => {
    const { diagnosis, opinions } = details[g];
    const abstracts = groups.find(({ name }) => name === group.name)?.estimate;
    return { ...memberAsJson(group, abstracts, diagnosis), ...(opinions && { opinions }) };
  });
}

async function singleResult({ csv }: EstimateRequest, outcome: StudyOutcome, context: Context) {
  const [json] = await membersAsJson(outcome, context);
  const eta = await etaBeside(outcome.library, outcome.study.groups[0], context);
  return {
    ...json,
    eta: eta instanceof Problem ? null : estimateAsJson(eta),
    etaProblem: eta instanceof Problem ? eta.message : null,
    ...(csv && { csv: estimateAsCsv(json) }),
  };
}

async function comparedResult({ csv }: EstimateRequest, outcome: StudyOutcome, context: Context) {
  const json = comparisonAsJson(outcome.study, await membersAsJson(outcome, context));
  return {
    ...json,
    ...(csv && { csv: groupsAsCsv(json), differencesCsv: differencesAsCsv(json) }),
  };
}

export type SingleResult = Awaited<ReturnType<typeof singleResult>> & { report?: string };
export type StudyResult = Awaited<ReturnType<typeof comparedResult>> & { report?: string };

/** The LLM-style share of a corpus in each period, or of each of its groups with their differences. */
export async function estimate(
  request: EstimateRequest,
  context: Context,
): Promise<SingleResult | StudyResult> {
  const outcome = await runRequest(request, context);
  const result = await (isComparison(request) ? comparedResult : singleResult)(
    request,
    outcome,
    context,
  );
  return request.report
    ? { ...result, report: await writeReport(request, outcome, context) }
    : result;
}
