<script lang="ts">
  import { methodOf } from '../../estimate/methods/descriptions.ts';
  import { describeWords } from '../../report/wording/settings.ts';
  import { answerOf } from '../../report/wording/study-answer.ts';
  import { columnName, GROUP_COLUMN } from '../../estimate/study/columns.ts';
  import { gapsIn } from '../../estimate/study/differences.ts';
  import { periodsOf, periodToLead } from '../../estimate/study/standings.ts';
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
  import Figure from '../charts/Figure.svelte';
  import Choice from '../controls/Choice.svelte';
  import Cautions from '../estimate/Cautions.svelte';
  import ReportButton from '../report/ReportButton.svelte';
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

  const { groups, column = GROUP_COLUMN, hold } = $derived(study);
  const { settings } = $derived(design.members[0]);
  const sources = $derived([...new Map(groups.map((g) => [g.corpus, g.provenance])).values()]);
  setFigureSource(() => ({
    subject: [
      sources.length === 1 && `${sources[0].name}.`,
      column !== GROUP_COLUMN &&
        settings.groups.length > 0 &&
        `Within ${settings.groups.join(', ')}.`,
      `The ${methodOf(settings).name} (${describeWords(settings)})${hold ? `, at the same mix of ${columnName(hold)}` : ''}.`,
      groups.some((group) => group.settings.shift) && 'Some dates were moved.',
      'Shares show resemblance, not authorship.',
    ]
      .filter(Boolean)
      .join(' '),
    credit: sources.map(({ credit }) => credit).join(' '),
  }));

  const linkTo = ({ corpus, settings: { groups, by, ...rest } }: Member) =>
    route.link({
      ...workspace.choosing(corpus),
      ...{ view: 'estimate', by, baseline: rest.baseline, baselineCorpus: rest.baselineCorpus },
      ...{ method: workspace.given.method, shift: rest.shift || undefined },
      groups: groups.length > 0 ? groups : undefined,
    });
</script>

<div class="stack results" aria-busy={stale}>
  {#if groups.length === 0}
    <Cautions warnings={refusalsOf(study)} />
  {:else}
    {const period = $derived(periodToLead(groups, view.compareIn))}
    {const layout = $derived(layoutFor(study, view.compareLayout))}
    {const overTime = $derived(overTimeFigure(study, layout))}
    {const gaps = $derived(gapsFigure(study, period))}
    {const [gap] = $derived(gapsIn(study.differences, period))}

    <div class="stack answer">
      <p class="lead">{answerOf(study, period)}</p>
      <p class="note">{methodOf(settings).wording.caveat}</p>
      <ReportButton {design} {period} {layout} />
    </div>
    <Cautions warnings={[...refusalsOf(study), ...studyWarnings(study, period)]} />

    <Figure {...standingsFigure(study, period)} pending={stale}>
      {#snippet actions()}
        <select
          aria-label="Period to compare"
          value={period}
          onchange={(event) => route.set({ compareIn: event.currentTarget.value })}
        >
          {#each periodsOf(groups) as { label } (label)}<option value={label}>
              {label}
            </option>{/each}
        </select>
      {/snippet}
    </Figure>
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

    {#if gap}<OtherChoices {study} {design} {gap} paused={stale} />{/if}
    {#if column === GROUP_COLUMN}
      <p class="row note">
        Each one alone, with its diagnostics:
        {#each groups as group (group.name)}<a href={linkTo(group)}>{group.name}</a>{/each}
      </p>
    {/if}
  {/if}
</div>

<style>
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
