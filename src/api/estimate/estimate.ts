import type { Diagnosis } from '../../report/wording/findings.ts';
import type { Estimate } from '../../estimate/result.ts';
import { Problem } from '../../problem.ts';
import type { Context } from '../../engine/context.ts';
import { estimateWithIntervals, orProblem } from '../../engine/estimates.ts';
import { comparisonAsJson, runComparison, type StudyOutcome } from './comparison.ts';
import { differencesAsCsv, estimateAsCsv, groupsAsCsv } from './csv.ts';
import { estimateAsJson } from './json.ts';
import type { Opinions } from './opinions.ts';
import { isComparison, type EstimateRequest } from './request.ts';

/** One corpus's estimate with all that lies behind it, from which its JSON and its text are both written. */
export interface Estimation {
  estimate: Estimate;
  /** The share of abstracts under the same settings, or the reason why there is none. */
  abstracts: Estimate | Problem;
  diagnosis: Diagnosis | null;
  opinions: Opinions | null;
}

/** For a request that compares nothing, whose study has one member. */
export async function estimationOf({ library, study, details }: StudyOutcome): Promise<Estimation> {
  const [{ corpus, settings, estimate }] = study.groups;
  const abstracts =
    estimate.method === 'abstracts'
      ? estimate
      : await orProblem(
          estimateWithIntervals(library, corpus, { ...settings, method: 'abstracts' }),
        );
  return { estimate, abstracts, ...details[0] };
}

/** It loads Plot, which most requests do not need. */
export const writeReport: typeof import('./report.ts').reportOf = async (...given) =>
  (await import('./report.ts')).reportOf(...given);

async function singleResult({ csv }: EstimateRequest, outcome: StudyOutcome) {
  const { estimate, abstracts, diagnosis, opinions } = await estimationOf(outcome);
  const own = abstracts instanceof Problem ? null : abstracts;
  const json = estimateAsJson(estimate, diagnosis, outcome.settings, own);
  return { ...json, ...(opinions && { opinions }), ...(csv && { csv: estimateAsCsv(json) }) };
}

async function comparedResult({ csv }: EstimateRequest, outcome: StudyOutcome, context: Context) {
  const json = await comparisonAsJson(outcome, context);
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
  const outcome = await runComparison(request, context);
  const result = isComparison(request)
    ? await comparedResult(request, outcome, context)
    : await singleResult(request, outcome);
  return request.report
    ? { ...result, report: await writeReport(request, outcome, context) }
    : result;
}
