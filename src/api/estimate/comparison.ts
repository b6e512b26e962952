import type { Diagnosis } from '../../report/wording/findings.ts';
import { answerOf } from '../../report/wording/study-answer.ts';
import { GROUP_COLUMN } from '../../estimate/study/columns.ts';
import { isClear } from '../../estimate/study/differences.ts';
import { periodsOf, periodToLead } from '../../estimate/study/standings.ts';
import type { Study, StudyDesign } from '../../estimate/study/study.ts';
import { datesNote, studyWarnings } from '../../report/wording/study-warnings.ts';
import { Problem } from '../../problem.ts';
import { formatList } from '../../text/format.ts';
import type { Context } from '../../engine/context.ts';
import { diagnose } from '../../engine/diagnostics.ts';
import { runStudy } from '../../engine/study.ts';
import { designOf } from './design.ts';
import { estimateAsJson } from './json.ts';
import { openEstimate, type OpenedEstimate } from './open.ts';
import { secondOpinions, type Opinions } from './opinions.ts';
import { isComparison, type EstimateRequest } from './request.ts';

/** A study with all that was asked about it. */
export interface StudyOutcome extends OpenedEstimate {
  design: StudyDesign;
  study: Study;
  /** The label of the period that leads. */
  period: string;
  /** For each of the study's groups. */
  details: { diagnosis: Diagnosis | null; opinions: Opinions | null }[];
}

function leadingPeriod({ groups, refused }: Study, wanted?: string): string {
  if (groups.length === 0) {
    throw new Problem(`No group has an estimate. For ${refused[0].name}: ${refused[0].reason}`);
  }
  const period = periodToLead(groups, wanted);
  if (wanted === undefined || period === wanted) return period;
  const latest = periodsOf(groups).slice(0, 3);
  throw new Problem(
    `There is no period "${wanted}"; choose one such as ${formatList(latest.map(({ label }) => label))}.`,
  );
}

export async function runComparison(
  request: EstimateRequest,
  context: Context,
): Promise<StudyOutcome> {
  const compares = isComparison(request);
  const opened = await openEstimate(request, context);
  const design = await designOf(request, opened, context);
  const usesRecords = design.hold !== undefined || (design.column ?? GROUP_COLUMN) !== GROUP_COLUMN;
  if (usesRecords && (request.diagnostics || request.opinions)) {
    throw new Problem(
      'Diagnostics and second opinions are of whole groups, and cannot follow --by-column or --hold; ask for them in another run.',
    );
  }

  const study = await runStudy(opened.library, design, context);
  if (!compares && study.refused.length > 0) throw new Problem(study.refused[0].reason);
  const period = leadingPeriod(study, request.period?.toString());
  const details = [];
  for (const { corpus, settings } of study.groups) {
    details.push({
      diagnosis: request.diagnostics ? await diagnose(opened.library, corpus, settings) : null,
      opinions: request.opinions ? await secondOpinions(opened, corpus, settings, context) : null,
    });
  }
  return { ...opened, design, study, period, details };
}

/** The same members by the share of abstracts, which every estimate's JSON gives too. */
async function byAbstracts({ library, design, study }: StudyOutcome, context: Context) {
  if (study.groups[0].settings.method === 'abstracts') return study;
  const members = design.members.map((member) => ({
    ...member,
    settings: { ...member.settings, method: 'abstracts' as const },
  }));
  return runStudy(library, { ...design, members }, context);
}

/** The output of `estimate --by-group --json`. Keys may be added, but never changed or removed. */
export async function comparisonAsJson(outcome: StudyOutcome, context: Context) {
  const { study, period, details } = outcome;
  const abstracts = await byAbstracts(outcome, context);
  const groups = study.groups.map(({ name, estimate, settings }, g) => {
    const own = abstracts.groups.find((group) => group.name === name)?.estimate ?? null;
    const { diagnosis, opinions } = details[g];
    const json = estimateAsJson(estimate, diagnosis, settings, own);
    return [name, { ...json, ...(opinions && { opinions }) }] as const;
  });
  return {
    groups: Object.fromEntries(groups),
    differences: study.differences.map((gap) => ({ ...gap, clear: isClear(gap) })),
    refused: Object.fromEntries(study.refused.map(({ name, reason }) => [name, reason])),
    period,
    answer: answerOf(study, period),
    dates: datesNote(study),
    warnings: studyWarnings(study, period),
  };
}

export type ComparisonResult = Awaited<ReturnType<typeof comparisonAsJson>>;
