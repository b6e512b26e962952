import { parseHTML } from 'linkedom/worker';
import { version } from '../../../package.json';
import { ROLES } from '../../corpus/read/choices.ts';
import { findingsOf } from '../../report/wording/findings.ts';
import { reproducingCommand, studyCommand, type Flag } from '../../report/command.ts';
import { isSingle } from '../../report/wording/study-answer.ts';
import { gapsIn } from '../../estimate/study/differences.ts';
import { studyReport } from '../../report/template.ts';
import type { Context } from '../../engine/context.ts';
import { gapOverChoices } from '../../engine/study.ts';
import type { StudyOutcome } from './comparison.ts';
import { nameOf } from './open.ts';
import type { EstimateRequest } from './request.ts';

function commandOf(request: EstimateRequest, { design, study, period }: StudyOutcome) {
  const { corpus, baselineCorpus, profiles, dayOrder, raw, diagnostics } = request;
  const inputs = {
    corpus: [corpus].flat().map(nameOf),
    baselineCorpus: baselineCorpus && nameOf(baselineCorpus),
    ownProfiles: [],
    profileFiles: profiles?.map(nameOf),
    importFlags: [
      ...ROLES.map((role): Flag => [role, request[role] === null ? 'none' : request[role]]),
      ['day-order', dayOrder ?? undefined],
      ['covariates', request.covariates?.join(',')],
      ...(request.drop ?? []).map((text): Flag => ['drop', text]),
      ['raw', raw],
    ] satisfies Flag[],
  };
  return isSingle(study)
    ? reproducingCommand(study.groups[0].settings, inputs, [['diagnostics', diagnostics]])
    : studyCommand(design, period, inputs);
}

/** The HTML of `estimate --report`. */
export async function reportOf(request: EstimateRequest, outcome: StudyOutcome, context: Context) {
  const { library, design, study, period, details } = outcome;
  const [{ estimate, settings }] = study.groups;
  const [{ diagnosis }] = details;
  const [gap] = gapsIn(study.differences, period);
  const { profiles } = await library.profileSet(settings.field);

  const report = {
    study,
    period,
    choices: gap ? await gapOverChoices(library, design, gap, context) : [],
    findings: isSingle(study) && diagnosis ? findingsOf(estimate, diagnosis, settings.method) : [],
    profiles: profiles.filter(({ id }) => estimate.profiles.includes(id)),
    command: commandOf(request, outcome),
    version,
  };
  return studyReport(report, parseHTML('<!doctype html><html></html>').document);
}
