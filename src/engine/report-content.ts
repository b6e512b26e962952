import { isEta } from '../estimate/result.ts';
import { etaSettings } from '../estimate/settings.ts';
import { gapsIn } from '../estimate/study/differences.ts';
import { isSingle, type StudyDesign } from '../estimate/study/study.ts';
import { periodToLead } from '../estimate/study/standings.ts';
import { Problem } from '../problem.ts';
import type { WorkOptions } from '../progress.ts';
import type { ReportContent } from '../report/content.ts';
import { diagnose } from './diagnostics.ts';
import { estimateWithIntervals, orProblem } from './estimates.ts';
import type { Library } from './library.ts';
import { gapOverChoices, runStudy } from './study.ts';

/**
 * Works out all that a report shows, for the app and for a script.
 * @param wanted The label of the period that is to lead.
 */
export async function reportContent(
  library: Library,
  design: StudyDesign,
  wanted?: string,
  work: WorkOptions = {},
): Promise<ReportContent> {
  const study = await runStudy(library, design, work);
  if (study.groups.length === 0) throw new Problem(study.refused[0].reason);

  const [{ corpus, settings }] = study.groups;
  const period = periodToLead(study.groups, wanted);
  const [gap] = gapsIn(study.differences, period);
  const offered = (await library.profileInfos()).filter(({ field }) => field === settings.field);
  const content = {
    study,
    period,
    choices: gap ? await gapOverChoices(library, design, gap, work) : [],
    profiles: settings.profiles.flatMap((id) => offered.find((one) => one.id === id) ?? []),
  };
  if (!isSingle(study)) return content;

  const eta = await orProblem(estimateWithIntervals(library, corpus, etaSettings(settings), work));
  return {
    ...content,
    diagnosis: await diagnose(library, corpus, settings, work),
    ...(eta instanceof Problem ? { noEta: eta.message } : isEta(eta) && { eta }),
  };
}
