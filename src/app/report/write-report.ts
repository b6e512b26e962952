import type { StudyDesign } from '../../estimate/study/study.ts';
import { studyCommand } from '../../report/command.ts';
import type { Layout } from '../../report/figures/study/figures.ts';
import { renderReport } from '../../report/template.ts';
import { studyTitle } from '../../report/wording/study-title.ts';
import { fileStem } from '../../text/file-name.ts';
import { baselineCorpusOf } from '../estimate/estimate-source.ts';
import { estimateViewSchema } from '../estimate/view-state.ts';
import { saveFile } from '../save-file.ts';
import { analysis } from '../state/analysis.ts';
import { readParams } from '../state/link-format.ts';
import { route } from '../state/route.svelte.ts';
import { shareableLink } from '../state/shareable-link.ts';
import { workspace } from '../state/workspace.svelte.ts';
import { commandInputs, type OwnFile } from './own-files.ts';

/** Saves the report of an estimate or a comparison, and returns the files that its command needs. */
export async function writeReport(design: StudyDesign, layout?: Layout): Promise<OwnFile[]> {
  const corpora = workspace.corpora.filter(({ id }) => design.members.some((m) => m.corpus === id));
  const borrowed = baselineCorpusOf(design.members[0].settings);
  const { stack, allYears } = readParams(estimateViewSchema, route.params).state;
  const link = shareableLink();

  const { inputs, files } = await commandInputs(corpora, borrowed);
  const content = await analysis.reportContent(design);
  const command = studyCommand(design, content.study.window.label, inputs);
  const report = { ...content, command, files, link, view: { stack, allYears, layout } };

  const name = `${fileStem(studyTitle(content.study))}-report.html`;
  saveFile(name, renderReport(report, document), 'text/html');
  return files;
}
