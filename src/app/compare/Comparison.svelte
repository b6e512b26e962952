<script lang="ts">
  import { isDated, yearOf } from '../../calendar/periods.ts';
  import { caveatsOf } from '../../corpus/fetch/caveats.ts';
  import { placeboTable } from '../../report/figures/study/tables.ts';
  import { studyTitle } from '../../report/wording/study-title.ts';
  import { methodOf } from '../../estimate/methods/descriptions.ts';
  import { describeWords } from '../../report/wording/settings.ts';
  import { answerOf, remedyOf } from '../../report/wording/study-answer.ts';
  import { columnName, GROUP_COLUMN } from '../../estimate/study/columns.ts';
  import { leadingGaps } from '../../estimate/study/differences.ts';
  import { periodsOf, windowOfYears } from '../../estimate/study/standings.ts';
  import type { Member, Study, StudyDesign } from '../../estimate/study/study.ts';
  import { datesNote, refusalsOf, studyWarnings } from '../../report/wording/study-warnings.ts';
  import {
    canOverlay,
    gapsFigure,
    layoutFor,
    overTimeFigure,
    standingsFigure,
  } from '../../report/figures/study/figures.ts';
  import { setFigureSource } from '../charts/figure-source.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Choice from '../controls/Choice.svelte';
  import YearRange from '../controls/YearRange.svelte';
  import Cautions from '../estimate/Cautions.svelte';
  import { SHARE_CAUTION } from '../estimate/estimate-source.ts';
  import ReportButton from '../report/ReportButton.svelte';
  import SlideDownloads from '../report/SlideDownloads.svelte';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import OtherChoices from './OtherChoices.svelte';
  import type { CompareView } from './view-state.ts';

  interface Props {
    study: Study;
    /** What `study` answers. */
    design: StudyDesign;
    view: CompareView;
    /** Newer settings are being worked out. */
    stale: boolean;
  }

  let { study, design, view, stale }: Props = $props();

  const { groups, column = GROUP_COLUMN, hold, window } = $derived(study);
  const periods = $derived(periodsOf(groups));
  const periodLabels = $derived(new Set([window.label, ...periods.map(({ label }) => label)]));
  const layout = $derived(layoutFor(study, view.compareLayout));
  const standings = $derived(standingsFigure(study));
  const gaps = $derived(gapsFigure(study));
  const overTime = $derived(overTimeFigure(study, layout));
  const [gap] = $derived(leadingGaps(study));
  const { settings } = $derived(design.members[0]);
  const sources = $derived([...new Map(groups.map((g) => [g.corpus, g.provenance])).values()]);
  setFigureSource(() => ({
    subject: [
      `${studyTitle(study)}.`,
      `The ${methodOf(settings).name} (${describeWords(settings)})${hold ? `, at the same mix of ${columnName(hold)}` : ''}.`,
      SHARE_CAUTION,
    ].join(' '),
    credit: sources.map(({ credit }) => credit).join(' '),
  }));

  const linkTo = ({ corpus, settings: { groups, by, ...rest } }: Member) =>
    route.detour({
      ...(corpus !== workspace.corpusId && workspace.choosing(corpus)),
      ...{ view: 'estimate', by, baseline: rest.baseline, baselineCorpus: rest.baselineCorpus },
      ...{ method: workspace.given.method, shift: rest.shift || undefined },
      groups: groups.length > 0 ? groups : undefined,
    });
</script>

<div class="stack results" aria-busy={stale}>
  <div class="stack answer">
    <p class="lead">{answerOf(study)}</p>
    {#if remedyOf(study)}<p>{remedyOf(study)}</p>{/if}
    {#if study.against === 'field'}<p class="note">
        {groups[1]?.provenance.description}
        {groups[1] && caveatsOf(groups[1].provenance).join(' ')}
      </p>{/if}
    <p class="note">{methodOf(settings).wording.caveat}</p>
    <div class="row actions">
      <ReportButton {design} {layout} />
      <SlideDownloads {study} pending={stale} />
    </div>
  </div>
  <Cautions warnings={[...refusalsOf(study), ...studyWarnings(study)]} />

  {#if isDated(window)}
    {#if settings.by === 'year' && methodOf(settings).needsRecords}
      <YearRange
        label="Years to compare"
        years={periods.map(({ first }) => yearOf(first))}
        value={[yearOf(window.first), yearOf(window.last)]}
        onchange={(first, last) => route.set({ compareIn: windowOfYears(first, last).label })}
      />
    {:else}
      <label class="row">
        Period to compare
        <select
          value={window.label}
          onchange={(event) => route.set({ compareIn: event.currentTarget.value })}
        >
          {#each periodLabels as label (label)}<option value={label}>{label}</option>{/each}
        </select>
      </label>
    {/if}
  {/if}

  {#if standings}<Figure {...standings} pending={stale} />{/if}
  {#if gaps}<Figure {...gaps} pending={stale} />{/if}

  {#if overTime}
    <Figure {...overTime} pending={stale}>
      {#snippet actions()}
        {#if canOverlay(study) && groups.length > 1}
          <Choice
            label="Layout of the groups"
            hideLabel
            options={{ overlaid: 'Overlaid', panels: 'Panels' }}
            value={layout}
            onchange={(compareLayout) => route.set({ compareLayout })}
          />
        {/if}
      {/snippet}
    </Figure>
    <p class="note">
      {datesNote(study)}
      {#if groups.length > 1}To allow for that, see “When was it written?” in the settings.{/if}
    </p>
  {/if}

  {#if groups.some(({ estimate }) => estimate.placebo)}
    <section class="ruled stack" aria-label="Placebo checks">
      <h2>Is each share near 0 before ChatGPT?</h2>
      <DataTable label="Placebo checks" table={placeboTable(study)} />
    </section>
  {/if}

  {#if gap}<OtherChoices {study} {design} {gap} paused={stale} />{/if}
  {#if column === GROUP_COLUMN}
    <p class="row note">
      Each one alone, with its diagnostics:
      {#each groups as group (group.name)}<a href={linkTo(group)}>{group.name}</a>{/each}
    </p>
  {/if}
</div>

<style>
  select {
    width: auto;
  }

  .actions {
    gap: 0.5rem 1.5rem;
  }

  .results {
    gap: 1.5rem;
  }

  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0.2s 0.25s;
  }

  .answer {
    gap: 0.4rem;
    margin-top: -1rem;
    overflow-wrap: anywhere;
  }

  .lead {
    font: 1.15rem/1.4 var(--serif);
  }
</style>
