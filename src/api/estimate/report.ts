import { parseHTML } from 'linkedom/worker';
import { ROLES } from '../../corpus/read/choices.ts';
import type { Context } from '../../engine/context.ts';
import { reportContent } from '../../engine/report-content.ts';
import { studyCommand, type Flag, type Inputs } from '../../report/command.ts';
import { renderReport } from '../../report/template.ts';
import { nameOf } from './open.ts';
import type { StudyOutcome } from './outcome.ts';
import type { EstimateRequest } from './request.ts';

function inputsOf(request: EstimateRequest): Inputs {
  const { corpus, baselineCorpus, profiles, dayOrder, raw } = request;
  return {
    corpus: [corpus].flat().map(nameOf),
    baselineCorpus: baselineCorpus && nameOf(baselineCorpus),
    profileFiles: profiles?.map(nameOf) ?? [],
    importFlags: [
      ...ROLES.map((role): Flag => [role, request[role] === null ? 'none' : request[role]]),
      ['day-order', dayOrder ?? undefined],
      ['covariates', request.covariates?.join(',')],
      ...(request.drop ?? []).map((text): Flag => ['drop', text]),
      ['raw', raw],
      ['no-screen', request.screen === false],
      ['force', request.force],
    ],
  };
}

/** The HTML of `estimate --report`. */
export async function reportOf(request: EstimateRequest, outcome: StudyOutcome, context: Context) {
  const { library, design } = outcome;
  const content = await reportContent(library, design, context);
  const command = studyCommand(design, content.study.window.label, inputsOf(request));
  return renderReport({ ...content, command }, parseHTML('<!doctype html><html></html>').document);
}
