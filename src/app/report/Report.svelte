<!-- The body of the report's file. Its styles are in figures/report, and travel with it. -->
<script lang="ts">
  import { describeRange, isDated } from '../../calendar/periods.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
  import { findingsOf, type Diagnosis } from '../../report/wording/findings.ts';
  import type { Command } from '../../report/command.ts';
  import { caveatOf, headlineWords } from '../../report/wording/headline.ts';
  import { citations, methodsParagraph } from '../../report/wording/method-sentences.ts';
  import { describeProfile, listSettings } from '../../report/wording/settings.ts';
  import type { Estimate } from '../../estimate/result.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import { recentPeriods } from '../../report/figures/time-marks.ts';
  import { formatShare } from '../../text/format.ts';
  import BareTable from '../charts/BareTable.svelte';
  import { standaloneFigure, type FigureContent } from '../charts/standalone-figure.ts';
  import CorpusCredit from '../estimate/CorpusCredit.svelte';
  import { driverTable } from '../../report/figures/estimate/driver-table.ts';
  import { estimateSource } from '../estimate/estimate-source.ts';
  import { layersOf, type Stacking } from '../../report/figures/estimate/layers.ts';
  import { scoreFigure } from '../../report/figures/estimate/score-chart.ts';
  import { shareFigure } from '../../report/figures/estimate/figures.ts';
  import { shareTable } from '../../report/figures/estimate/share-table.ts';
  import { choicesFigure } from '../../report/figures/estimate/choices-figure.ts';
  import type { OwnFile } from './own-files.ts';

  interface Props {
    corpus: CorpusEntry;
    baselineCorpus?: CorpusEntry;
    settings: Settings;
    estimate: Estimate;
    diagnosis: Diagnosis;
    profiles: ProfileInfo[];
    view: { stack?: Stacking; allYears: boolean };
    command: Command;
    files: OwnFile[];
    link: string;
    version: string;
  }

  let {
    corpus,
    baselineCorpus,
    settings,
    estimate,
    diagnosis,
    profiles,
    view,
    command,
    files,
    link,
    version,
  }: Props = $props();

  const FIGURE_WIDTH = 760;

  const { headline, placebo, periods, alike, warnings } = $derived(estimate);
  const { range, drivers } = $derived(diagnosis);
  const words = $derived(headlineWords(headline, corpus.name, settings));
  const study = $derived({
    corpus,
    baselineCorpus: baselineCorpus?.name,
    settings,
    profiles,
    estimate,
    range,
    version,
  });
  const data = $derived({
    periods: view.allYears ? periods : recentPeriods(periods),
    layers: layersOf(
      profiles,
      settings.method === 'abstracts' ? 'total' : (view.stack ?? 'model'),
      alike,
    ),
    range: range.periods,
    pinned: [],
  });

  const drawn = (figure: FigureContent) => (frame: HTMLElement) =>
    frame.replaceChildren(standaloneFigure(figure, FIGURE_WIDTH));
</script>

<main>
  <p class="note">
    Etascope report, {new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}
  </p>
  <h1>{words.before}<strong>{words.figure}</strong>{words.after}</h1>
  <p class="lead">{words.sequel}</p>
  <p>
    {caveatOf(settings.method)}
    {#if headline.poorFit}<b>The profiles explain this period poorly.</b>{/if}
    {#if placebo}
      A placebo check on {describeRange(placebo)}, where the truth is 0, read
      {formatShare(placebo.llm, 1)}.
    {/if}
  </p>

  {#if isDated(periods[0])}
    <figure
      {@attach drawn({
        ...shareFigure(data, estimate, settings),
        ...estimateSource(corpus, settings),
      })}
    ></figure>
  {/if}
  {#each warnings as warning, i (i)}<p class="warning">{warning}</p>{/each}

  {#if estimate.scores}<figure {@attach drawn(scoreFigure(estimate.scores))}></figure>{/if}

  <h2>Diagnostics</h2>
  <dl class="findings">
    {#each findingsOf(estimate, diagnosis, settings.method) as finding (finding.question)}
      <div>
        <dt>{finding.question}</dt>
        <dd><b class={{ caution: finding.caution }}>{finding.answer}.</b> {finding.detail}</dd>
      </div>
    {/each}
  </dl>
  <figure {@attach drawn(choicesFigure(range, headline))}></figure>
  <div class="narrow">
    <h3>Words that drive the headline</h3>
    <BareTable table={driverTable(drivers)} />
  </div>

  <h2>Methods</h2>
  <p id="methods">{methodsParagraph(study)}</p>

  <h2>Settings</h2>
  <dl class="settings">
    {#each listSettings(settings, baselineCorpus?.name) as [name, value] (name)}
      <dt>{name}</dt>
      <dd>{value}</dd>
    {/each}
  </dl>

  <h2>Data</h2>
  <CorpusCredit {corpus} />
  {#if baselineCorpus}<CorpusCredit corpus={baselineCorpus} />{/if}
  <h3>Model profiles</h3>
  <ul class="profiles">
    {#each profiles as profile (profile.id)}
      <li><b>{profile.model}, {profile.prompt}</b>: {describeProfile(profile)}</li>
    {/each}
  </ul>

  <h2>To reproduce the numbers</h2>
  <p>
    Run this with Etascope {version} in a POSIX shell, adding <code>--json</code> for full
    precision, or
    <a href={link}>open the same view in the app</a>.
  </p>
  <pre><code id="command">{command.line}</code></pre>
  {#if files.length > 0 || command.settingsFile}
    <p>It reads these files from its folder:</p>
    <ul>
      {#each files as { name, holds }, i (i)}
        <li><code>{name}</code>: {holds}, which the maker of this report can supply</li>
      {/each}
      {#if command.settingsFile}
        {const { name, content } = $derived(command.settingsFile)}
        <li>
          <a download={name} href="data:application/json,{encodeURIComponent(content)}">{name}</a>,
          which this link saves
        </li>
      {/if}
    </ul>
  {/if}

  <h2>References</h2>
  <ul>
    {#each citations(study) as citation (citation)}<li>{citation}</li>{/each}
  </ul>

  <h2>Every {settings.by}</h2>
  <div class="wide" id="periods">
    <BareTable table={shareTable({ ...data, periods, layers: [] }, settings)} />
  </div>
</main>
