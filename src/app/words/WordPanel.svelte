<!-- One word, or one sum of words: its trend, and beside it what each model does to it. -->
<script lang="ts">
  import type { TrendRequest, WordPanel } from '../../engine/word-trends.ts';
  import Figure from '../charts/Figure.svelte';
  import { SERIES_COLOURS } from '../../report/figures/palette.ts';
  import { creditOf } from '../charts/profile-credit.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { changeChart, changeTable, isSeen } from './change-chart.ts';
  import { trendChart, trendTable } from './trend-chart.ts';
  import { trendCaption, trendLegend, trendSource } from './trend-labels.ts';
  import { unitOf } from './units.ts';

  interface Props {
    panel: WordPanel;
    request: TrendRequest;
    showModels: boolean;
  }

  let { panel, request, showModels }: Props = $props();

  const title = $derived(panel.words.join(' + '));
  const unit = $derived(unitOf(request));
  // The accent, unlike a series colour, is lighter on a dark page.
  const alone = $derived(request.sources.length === 1);
  const lines = $derived(
    request.sources
      .map(({ label }, s) => ({
        label,
        colour: alone ? 'var(--accent)' : SERIES_COLOURS[s % SERIES_COLOURS.length],
        points: panel.series[s],
      }))
      .filter(({ points }) => points.length > 0),
  );
</script>

<section aria-label={title} class={{ paired: showModels }}>
  <div class="stack trend">
    {#if lines.length > 0}
      <Figure
        {title}
        legend={trendLegend(lines, request)}
        caption={[trendCaption(lines, request), ...panel.notes].join(' ')}
        {...trendSource(lines, request, workspace.corpora)}
        chart={(width) => trendChart(lines, unit, width)}
        table={() => trendTable(lines, unit)}
      />
    {:else}
      <h2>{title}</h2>
      <p class="note">{panel.notes.join(' ') || 'There is nothing to draw.'}</p>
    {/if}
  </div>

  {#if showModels}
    <div class="models">
      {#if panel.changes.some(isSeen)}
        <Figure
          title="How models change {panel.words.length > 1 ? 'these words' : `“${title}”`}"
          subject="In {request.field}s, by profile."
          caption="Frequency over that in the human originals, with a 95% interval: a dot for each prompt. Chance could explain a hollow dot, and one at the edge is off the scale."
          credit={creditOf(workspace.profiles.filter(({ field }) => field === request.field))}
          chart={() => changeChart(panel.changes)}
          table={() => changeTable(panel.changes)}
        />
      {:else}
        <p class="note">No {request.field} profile records a use of “{title}”.</p>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 2.5rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  @media (min-width: 1080px) {
    .paired {
      grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
    }
  }

  section .trend :global(h2) {
    font: 600 1.35rem/1.2 var(--serif);
  }

  section .models :global(h2) {
    color: var(--muted);
    font: 500 0.85rem/1.9 var(--sans);
  }
</style>
