import { hasBounds } from '../../estimate/bounds.ts';
import type { Diagnosis } from '../../report/wording/findings.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import { usesColumns, type Study, type StudyDesign } from '../../estimate/study/study.ts';
import { Problem } from '../../problem.ts';
import type { Context } from '../../engine/context.ts';
import { diagnose } from '../../engine/diagnostics.ts';
import { runStudy } from '../../engine/study.ts';
import { designOf } from './design.ts';
import { openEstimate, type OpenedEstimate } from './open.ts';
import { secondOpinions, type Opinions } from './opinions.ts';
import type { EstimateRequest } from './request.ts';

/** A study with all that was asked about it. */
export interface StudyOutcome extends OpenedEstimate {
  design: StudyDesign;
  study: Study;
  /** One entry for each of the study's groups, in the same order. */
  details: { diagnosis: Diagnosis | null; opinions: Opinions | null }[];
}

export async function runRequest(
  request: EstimateRequest,
  context: Context,
): Promise<StudyOutcome> {
  const opened = await openEstimate(request, context);
  const design = await designOf(request, opened, context);
  if (usesColumns(design) && (request.diagnostics || request.opinions)) {
    throw new Problem(
      'Diagnostics and second opinions are of whole groups, and cannot follow --by-column or --hold; ask for them in another run.',
    );
  }

  const [{ settings }] = design.members;
  if (!methodOf(settings).fitsProfiles && hasBounds(settings)) {
    context.onNotice?.('Bounds and the hold act on η, and not on the share of abstracts.');
  }

  const study = await runStudy(opened.library, design, context);

  const details = [];
  for (const { corpus, settings } of study.groups) {
    details.push({
      diagnosis: request.diagnostics ? await diagnose(opened.library, corpus, settings) : null,
      opinions: request.opinions ? await secondOpinions(opened, corpus, settings, context) : null,
    });
  }
  return { ...opened, design, study, details };
}
