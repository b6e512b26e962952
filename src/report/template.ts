import { plot } from '@observablehq/plot';
import type { ProfileInfo } from '../counts/formats/profile-file.ts';
import type { Command } from './command.ts';
import { caveatOf } from './wording/headline.ts';
import { citations } from './wording/method-sentences.ts';
import { describeProfile } from './wording/settings.ts';
import { studyMethods, studySettings, studyTitle } from './wording/methods-paragraph.ts';
import { answerOf, choicesSentence } from './wording/study-answer.ts';
import { gapsIn } from '../estimate/study/differences.ts';
import { periodsOf } from '../estimate/study/standings.ts';
import type { ChoiceOutcome, Study } from '../estimate/study/study.ts';
import {
  choicesTable,
  differencesTable,
  overviewTable,
  sharesTable,
} from './figures/study/tables.ts';
import { refusalsOf, studyWarnings } from './wording/study-warnings.ts';
import {
  gapsFigure,
  layoutFor,
  overTimeFigure,
  standingsFigure,
  type Layout,
  type StudyFigure,
} from './figures/study/figures.ts';
import { recentPeriods } from './figures/time-marks.ts';
import { html, Html, reportPage, tableHtml } from './html.ts';

export interface StudyReport {
  study: Study;
  /** The label of the period whose differences lead. */
  period: string;
  layout?: Layout;
  /** The leading gap under other choices. */
  choices: ChoiceOutcome[];
  /** Diagnostics of a single estimate. */
  findings?: { question: string; answer: string; detail: string }[];
  profiles: ProfileInfo[];
  command: Command;
  /** The files that the command reads, and that only the report's maker has. */
  files?: { name: string; holds: string }[];
  /** To the same view in the app. */
  link?: string;
  version: string;
}

const FIGURE_WIDTH = 760;
const OVERVIEW_PERIODS = 6;

function figureHtml(figure: StudyFigure | null, document: Document) {
  if (!figure) return null;
  const { title, legend, caption, chart } = figure;
  const style = { fontFamily: 'inherit', fontSize: '12px' };
  const svg = plot({ document, width: FIGURE_WIDTH, style, ...chart(FIGURE_WIDTH) });
  svg.querySelectorAll('[aria-label=tip]').forEach((tip) => tip.remove());
  svg.setAttribute('aria-hidden', 'true');
  const keys = legend.map(
    ({ label, colour }) => html`<span><i style="background: ${colour}"></i>${label}</span> `,
  );
  return html`<figure>
    <h3>${title}</h3>
    <p class="legend">${keys}</p>
    <div role="img" aria-label="${title}">${new Html(svg.outerHTML)}</div>
    <figcaption class="note">${caption}</figcaption>
  </figure>`;
}

function differencesHtml({ study, period, choices }: StudyReport, document: Document) {
  const gaps = gapsIn(study.differences, period);
  if (gaps.length === 0) return null;
  const all = [{ choice: 'These settings', study }, ...choices];
  return html`<h2>Differences</h2>
    ${figureHtml(gapsFigure(study, period), document)}
    <div class="wide" id="differences">${tableHtml(differencesTable(gaps))}</div>
    ${
      choices.length > 0 &&
      html`<h3>Under other choices of words</h3>
        <p>${choicesSentence(all, gaps[0])}</p>
        <div class="wide">${tableHtml(choicesTable(all, gaps[0]))}</div>`
    }`;
}

function dataHtml({ study, profiles }: StudyReport) {
  const corpora = new Map(study.groups.map(({ corpus, provenance }) => [corpus, provenance]));
  const items = (lines: string[]) => lines.map((line) => html`<li>${line}</li>`);
  return html`<h2>Data</h2>
    ${[...corpora.values()].map(
      ({ name, description, credit, caveats }) =>
        html`<p><b>${name}</b>. ${description} ${credit}</p>
          ${
            caveats &&
            html`<ul>
              ${items(caveats.split('\n'))}
            </ul>`
          }`,
    )}
    <h3>Model profiles</h3>
    <ul class="profiles">
      ${items(profiles.map((p) => `${p.id}: ${describeProfile(p)}`))}
    </ul>`;
}

function commandHtml({ command: { line, settingsFile }, files = [], link, version }: StudyReport) {
  const items = files.map(
    ({ name, holds }) =>
      html`<li><code>${name}</code>: ${holds}, which the maker of this report can supply</li>`,
  );
  if (settingsFile) {
    const { name, content } = settingsFile;
    const address = `data:application/json,${encodeURIComponent(content)}`;
    items.push(
      html`<li><a download="${name}" href="${address}">${name}</a>, which this link saves</li>`,
    );
  }
  return html`<h2>To reproduce the numbers</h2>
    <p>
      Run this with Etascope ${version} in a POSIX shell. Add <code>--csv</code> or
      <code>--json</code> for full precision.
      ${link && html`You can also <a href="${link}">open the same view in the app</a>.`}
    </p>
    <pre><code id="command">${line}</code></pre>
    ${
      items.length > 0 &&
      html`<p>It reads these files from its folder:</p>
        <ul>
          ${items}
        </ul>`
    }`;
}

/**
 * One HTML file with a study's answer, tables, figures and methods.
 * @param document Where Plot can make its elements.
 */
export function studyReport(report: StudyReport, document: Document): string {
  const { study, period, layout, findings = [], version } = report;
  const { settings } = study.groups[0];
  const title = studyTitle(study);
  const shown = recentPeriods(periodsOf(study.groups).reverse()).slice(-OVERVIEW_PERIODS);
  const warnings = [...studyWarnings(study, period), ...refusalsOf(study)];
  const today = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });

  return reportPage(
    title,
    html`<main>
      <p class="note">Etascope report, ${today}</p>
      <h1>${title}</h1>
      <p class="lead">${answerOf(study, period)}</p>
      <p>${caveatOf(settings.method)}</p>
      ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
      <h2>Shares</h2>
      <p class="note">Each cell has the share, its 95% interval and the number of texts.</p>
      <div class="wide overview">${tableHtml(overviewTable(study, shown))}</div>
      ${figureHtml(overTimeFigure(study, layoutFor(study, layout)), document)}
      ${study.groups.length > 1 && figureHtml(standingsFigure(study, period), document)}
      ${differencesHtml(report, document)}
      ${
        findings.length > 0 &&
        html`<h2>Diagnostics</h2>
          <dl class="findings">
            ${findings.map(
              (f) =>
                html`<div>
                  <dt>${f.question}</dt>
                  <dd><b>${f.answer}.</b> ${f.detail}</dd>
                </div>`,
            )}
          </dl>`
      }
      <h2>Methods</h2>
      <p id="methods">${studyMethods(report)}</p>
      <h2>Settings</h2>
      <dl class="settings">
        ${studySettings(study).map(
          ([name, value]) =>
            html`<dt>${name}</dt>
              <dd>${value}</dd>`,
        )}
      </dl>
      ${dataHtml(report)} ${commandHtml(report)}
      <h2>References</h2>
      <ul>
        ${citations({ settings, version }).map((citation) => html`<li>${citation}</li>`)}
      </ul>
      <h2>Every ${settings.by}</h2>
      <div class="wide" id="periods">${tableHtml(sharesTable(study))}</div>
    </main>`,
  );
}
