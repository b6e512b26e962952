import { plot } from '@observablehq/plot';
import { version } from '../../package.json';
import { isDated } from '../calendar/periods.ts';
import { caveatsOf } from '../corpus/fetch/caveats.ts';
import { methodOf } from '../estimate/methods/descriptions.ts';
import { isEta } from '../estimate/result.ts';
import type { Command } from './command.ts';
import type { ReportContent } from './content.ts';
import { driverTable } from './figures/estimate/driver-table.ts';
import {
  ETA_TITLE,
  etaFigure,
  shareFigure,
  type EstimateView,
} from './figures/estimate/figures.ts';
import { scoreFigure } from './figures/estimate/score-chart.ts';
import { weightFigures } from './figures/estimate/weight-figures.ts';
import type { Figure } from './figures/figure.ts';
import { legendAt } from './figures/palette.ts';
import { findingsOf } from './wording/findings.ts';
import { etaDifference } from './wording/headline.ts';
import { citations } from './wording/method-sentences.ts';
import { describeProfile } from './wording/settings.ts';
import { methodsParagraph } from './wording/methods-paragraph.ts';
import { answerOf, choicesSentence, remedyOf } from './wording/study-answer.ts';
import { leadingGaps } from '../estimate/study/differences.ts';
import { periodsOf } from '../estimate/study/standings.ts';
import {
  choicesTable,
  differencesTable,
  overviewTable,
  placeboTable,
  sharesTable,
} from './figures/study/tables.ts';
import { withoutFlags } from '../problem.ts';
import { studySettings } from './wording/study-settings.ts';
import { studyTitle } from './wording/study-title.ts';
import { refusalsOf, studyWarnings } from './wording/study-warnings.ts';
import {
  gapsFigure,
  layoutFor,
  overTimeFigure,
  standingsFigure,
  type Layout,
} from './figures/study/figures.ts';
import { recentPeriods } from './figures/time-marks.ts';
import { html, Html, reportPage, tableHtml } from './html.ts';

export interface Report extends ReportContent {
  /** How the screen draws it. */
  view?: Pick<EstimateView, 'stack' | 'allYears'> & { layout?: Layout };
  command: Command;
  /** The files that the command reads, and that only the report's maker has. */
  files?: { name: string; holds: string }[];
  /** To the same view in the app. */
  link?: string;
}

const FIGURE_WIDTH = 760;
const OVERVIEW_PERIODS = 6;

function figureHtml(figure: Figure | null | undefined | false, document: Document) {
  if (!figure) return null;
  const { title, legend, caption, chart } = figure;
  const style = { fontFamily: 'inherit', fontSize: '12px' };
  const svg = plot({ document, width: FIGURE_WIDTH, style, ...chart(FIGURE_WIDTH) });
  svg.querySelectorAll('[aria-label=tip]').forEach((tip) => tip.remove());
  svg.setAttribute('aria-hidden', 'true');
  const keys = legendAt(legend, FIGURE_WIDTH).map(
    ({ label, colour, dashed }) =>
      html`<span><i class="${dashed && 'line'}" style="color: ${colour}"></i>${label}</span> `,
  );
  return html`<figure>
    <h3>${title}</h3>
    <p class="legend">${keys}</p>
    <div role="img" aria-label="${title}">${new Html(svg.outerHTML)}</div>
    <figcaption class="note">${caption}</figcaption>
  </figure>`;
}

/** What the Estimate view draws, with the table of each chart. */
function estimateParts(
  { study, eta, noEta, diagnosis, profiles, view }: Report,
  document: Document,
) {
  const [{ estimate, settings }] = study.groups;
  const range = diagnosis?.range;
  const share = !isEta(estimate) && shareFigure(estimate, settings, { ...view, range });
  const weights = weightFigures(estimate, view?.allYears);
  const isBeside = etaDifference(settings) !== '';
  const models =
    eta && etaFigure(eta, settings, profiles, { ...view, range: isBeside ? null : range });

  return {
    figures: html`${isDated(estimate.periods[0]) && [share, models].map((one) => figureHtml(one, document))}
    ${
      noEta &&
      html`<h3>${ETA_TITLE}</h3>
        <p class="warning">${withoutFlags(noEta)}</p>`
    }
    ${isBeside && eta?.warnings.map((warning) => html`<p class="note">On η: ${warning}</p>`)}
    ${figureHtml(estimate.scores && scoreFigure(estimate.scores), document)}
    ${weights.map((one) => figureHtml(one, document))}`,
    tables: [models || [], weights].flat().map(
      ({ title, table }) =>
        html`<h3>${title}</h3>
          <div class="wide" data-table="${title}">${tableHtml(table())}</div>`,
    ),
  };
}

function diagnosticsHtml({ study, diagnosis }: Report) {
  if (!diagnosis) return null;
  const [{ estimate }] = study.groups;
  const { headline } = estimate;

  return html`<h2>Diagnostics</h2>
    <dl class="findings">
      ${findingsOf(estimate, diagnosis).map(
        ({ question, answer, detail, caution }) =>
          html`<div>
            <dt>${question}</dt>
            <dd><b class="${caution && 'caution'}">${answer}.</b> ${detail}</dd>
          </div>`,
      )}
    </dl>

    <div class="narrow">
      <h3>Words that drive the headline</h3>
      ${tableHtml(driverTable(diagnosis.drivers, headline.rangeOnly))}
    </div>`;
}

/** What the Compare view draws. */
function comparisonHtml(report: Report, document: Document) {
  const { study, view } = report;
  const shown = recentPeriods(periodsOf(study.groups).reverse()).slice(-OVERVIEW_PERIODS);
  return html`<h2>Shares</h2>
    <p class="note">Each cell has the share, its 95% interval and the number of texts.</p>
    <div class="wide overview">${tableHtml(overviewTable(study, shown))}</div>
    ${figureHtml(overTimeFigure(study, layoutFor(study, view?.layout)), document)}
    ${figureHtml(standingsFigure(study), document)} ${differencesHtml(report, document)}
    <h2>Placebo checks</h2>
    <p class="note">
      On text from before ChatGPT, each share and each mean score should be near 0.
    </p>
    <div class="wide" id="placebos">${tableHtml(placeboTable(study))}</div>`;
}

function differencesHtml({ study, choices }: Report, document: Document) {
  const gaps = leadingGaps(study);
  if (gaps.length === 0) return null;
  const all = [{ choice: 'These settings', study }, ...choices];
  return html`<h2>Differences</h2>
    ${figureHtml(gapsFigure(study), document)}
    <div class="wide" id="differences">${tableHtml(differencesTable(gaps))}</div>
    ${
      choices.length > 0 &&
      html`<h3>Under other choices</h3>
        <p>${choicesSentence(all, gaps[0])}</p>
        <div class="wide choices">${tableHtml(choicesTable(all, gaps[0]))}</div>`
    }`;
}

function dataHtml({ study, profiles }: Report) {
  const corpora = new Map(study.groups.map(({ corpus, provenance }) => [corpus, provenance]));
  const items = (lines: string[]) => lines.map((line) => html`<li>${line}</li>`);
  return html`<h2>Data</h2>
    ${[...corpora.values()].map((provenance) => {
      const { name, description, credit } = provenance;
      const caveats = caveatsOf(provenance);
      return html`<p>
          <b>${name}</b>. ${description || 'The maker of this report imported these texts.'}
          ${credit}
        </p>
        ${
          caveats.length > 0 &&
          html`<ul>
            ${items(caveats)}
          </ul>`
        }`;
    })}
    <h3>Model profiles</h3>
    <ul class="profiles">
      ${items(profiles.map((p) => `${p.id}: ${describeProfile(p)}`))}
    </ul>`;
}

function commandHtml({ command: { line, settingsFile }, files = [], link }: Report) {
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
export function renderReport(report: Report, document: Document): string {
  const { study } = report;
  const { settings } = study.groups[0];
  const title = studyTitle(study);
  const single = report.diagnosis && estimateParts(report, document);
  const warnings = [...studyWarnings(study), ...refusalsOf(study)].map(withoutFlags);
  const today = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });

  return reportPage(
    title,
    html`<main>
      <p class="note">Etascope report, ${today}</p>
      <h1>${title}</h1>
      <p class="lead">${answerOf(study)}</p>
      ${remedyOf(study) && html`<p>${remedyOf(study)}</p>`}
      <p>${methodOf(settings).wording.caveat}</p>
      ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
      ${single ? single.figures : comparisonHtml(report, document)} ${diagnosticsHtml(report)}
      <h2>Methods</h2>
      <p id="methods">${methodsParagraph(report, version)}</p>
      <h2>Settings</h2>
      <dl class="settings">
        ${studySettings(report).map(
          ([name, value]) =>
            html`<dt>${name}</dt>
              <dd>${value}</dd>`,
        )}
      </dl>
      ${dataHtml(report)} ${commandHtml(report)}
      <h2>References</h2>
      <ul>
        ${citations(settings, version).map((citation) => html`<li>${citation}</li>`)}
      </ul>
      <h2>Every ${settings.by}</h2>
      <div class="wide" id="periods">${tableHtml(sharesTable(study))}</div>
      ${single?.tables}
    </main>`,
  );
}
