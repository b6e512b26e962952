import { isEta } from '../estimate/result.ts';
import { leadingGaps } from '../estimate/study/differences.ts';
import { isSingle, type StudyDesign } from '../estimate/study/study.ts';
import { Problem } from '../problem.ts';
import type { WorkOptions } from '../progress.ts';
import type { ReportContent } from '../report/content.ts';
import { diagnose } from './diagnostics.ts';
import { etaBeside } from './estimates.ts';
import type { Library } from './library.ts';
import { gapOverChoices, runStudy } from './study.ts';

/** Works out all that a report shows, for the app and for a script. */
export async function reportContent(
  library: Library,
  design: StudyDesign,
  work: WorkOptions = {},
): Promise<ReportContent> {
  const study = await runStudy(library, design, work);

  const [{ corpus, settings }] = study.groups;
  const [gap] = leadingGaps(study);
  const offered = (await library.profileInfos()).filter(({ field }) => field === settings.field);
  const content = {
    study,
    choices: gap ? await gapOverChoices(library, design, gap, work) : [],
    profiles: settings.profiles.flatMap((id) => offered.find((one) => one.id === id) ?? []),
  };
  if (!isSingle(study)) return content;

  const eta = await etaBeside(library, study.groups[0], work);
  return {
    ...content,
    diagnosis: await diagnose(library, corpus, settings, work),
    ...(eta instanceof Problem ? { noEta: eta.message } : isEta(eta) && { eta }),
  };
}
