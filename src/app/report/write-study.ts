import { version } from '../../../package.json';
import { studyCommand } from '../../report/command.ts';
import { studyTitle } from '../../report/wording/methods-paragraph.ts';
import { gapsIn } from '../../estimate/study/differences.ts';
import type { Study, StudyDesign } from '../../estimate/study/study.ts';
import { studyReport } from '../../report/template.ts';
import type { Layout } from '../../report/figures/study/figures.ts';
import { fileStem } from '../../text/file-name.ts';
import { baselineCorpusOf } from '../estimate/estimate-source.ts';
import { saveFile } from '../save-file.ts';
import { analysis } from '../state/analysis.ts';
import { shareableLink } from '../state/shareable-link.ts';
import { workspace } from '../state/workspace.svelte.ts';
import { commandInputs, type OwnFile } from './own-files.ts';

/** Saves the report of a comparison, and returns the files that its command needs. */
export async function writeStudyReport(
  design: StudyDesign,
  study: Study,
  period: string,
  layout: Layout,
): Promise<OwnFile[]> {
  const [{ settings, estimate }] = study.groups;
  const corpora = workspace.corpora.filter(({ id }) => design.members.some((m) => m.corpus === id));
  const { inputs, files } = commandInputs(corpora, baselineCorpusOf(settings));
  const link = shareableLink();
  const [gap] = gapsIn(study.differences, period);

  const report = {
    ...{ study, period, layout, files, link, version },
    choices: gap ? await analysis.gapOverChoices(design, gap) : [],
    profiles: workspace.profilesOf(estimate.profiles, settings.field),
    command: studyCommand(design, period, inputs),
  };
  saveFile(
    `${fileStem(studyTitle(study))}-report.html`,
    studyReport(report, document),
    'text/html',
  );
  return files;
}
