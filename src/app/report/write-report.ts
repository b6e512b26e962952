import { flushSync, mount, unmount } from 'svelte';
import { version } from '../../../package.json';
import type { CorpusEntry } from '../../counts/catalogue.ts';
import { reproducingCommand } from '../../report/command.ts';
import type { Settings } from '../../estimate/settings.ts';
import { Html, reportPage } from '../../report/html.ts';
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
import Report from './Report.svelte';

/** Saves the report of an estimate, and returns the files that its command needs. */
export async function writeReport(corpus: CorpusEntry, settings: Settings): Promise<OwnFile[]> {
  const baselineCorpus = baselineCorpusOf(settings);
  const { inputs, files } = commandInputs([corpus], baselineCorpus);
  const view = readParams(estimateViewSchema, route.params).state;
  const link = shareableLink();
  const { estimate, ...diagnosis } = await analysis.diagnose(corpus.id, settings);

  const page = document.implementation.createHTMLDocument(`LLM style in ${corpus.name}`);
  const report = mount(Report, {
    target: page.body,
    props: {
      corpus,
      baselineCorpus,
      settings,
      estimate,
      diagnosis,
      profiles: workspace.profilesOf(estimate.profiles, settings.field),
      view,
      command: reproducingCommand(settings, inputs),
      files,
      link,
      version,
    },
  });
  flushSync();
  const html = reportPage(page.title, new Html(page.body.innerHTML));
  await unmount(report);

  saveFile(`${fileStem(corpus.name)}-report.html`, html, 'text/html');
  return files;
}
