<script lang="ts">
  import type { Candidate, Rating, Sweep } from '../../estimate/validate/sweep.ts';
  import { formatCount } from '../../text/format.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Notice from '../layout/Notice.svelte';
  import { route } from '../state/route.svelte.ts';
  import { formatError } from './scores.ts';
  import { isSameSet, setName, sweepChart, sweepTable } from './sweep-chart.ts';

  let { sweep, current }: { sweep: Sweep; current: Candidate } = $props();

  const { best, standard, hasPlacebo } = $derived(sweep);
  const ranked = $derived(
    sweep.cells
      .filter(({ error }) => error !== null)
      .sort((a, b) => Number(a.error) - Number(b.error)),
  );
  const finalists = $derived(isSameSet(best, standard) ? [best] : [best, standard]);

  const apply = ({ words, minCount }: Candidate) => route.set({ words, minCount });
  const tableOf = (ratings: Rating[]) => ({
    columns: [
      { label: 'Word set' },
      { label: 'Words', format: formatCount },
      ...['Mixture error', 'Placebo error', 'Sum'].map((name) => ({
        label: `${name}, points`,
        format: formatError,
      })),
    ],
    rows: ratings.map((rating) => [
      `${setName(rating)}${isSameSet(rating, best) ? ' ★' : ''}${isSameSet(rating, standard) ? ' (default)' : ''}`,
      rating.size,
      rating.mixtures,
      rating.placebo,
      rating.error,
    ]),
  });
</script>

<Figure
  title="Error of each word set, in points"
  caption="{hasPlacebo
    ? 'Mean error on known mixtures plus mean placebo error, so a set cannot win by reading 0 everywhere.'
    : 'Mean error on known mixtures alone: this corpus has too few clean periods for a placebo.'} A stronger colour is better, ★ is the winner and the outline is the set in use. Click a cell, or its name in the ranking, to use it."
  chart={() => sweepChart(sweep, current, apply)}
  table={() => sweepTable(sweep)}
>
  {#snippet actions()}
    <span class="note" role="status">{isSameSet(best, current) ? 'The winner is in use' : ''}</span>
    <button onclick={() => apply(best)}>Use the winner</button>
  {/snippet}
</Figure>

<details>
  <summary class="note">Ranking, with both errors</summary>
  <DataTable
    label="Ranking of word sets"
    table={tableOf(ranked)}
    onpick={(row) => apply(ranked[row])}
  />
</details>

<h3>Checked on other text</h3>
<DataTable
  label="Errors on text that had no part in the choice"
  table={tableOf(finalists)}
  onpick={(row) => apply(finalists[row])}
/>
{#if isSameSet(best, standard)}
  <Notice>The default set won.</Notice>
{:else if (best.error ?? Infinity) >= (standard.error ?? Infinity)}
  <Notice tone="caution">
    The winner did not beat the default set on other text, so its lead may be chance.
  </Notice>
{/if}
<p class="note">
  Quote these errors, not the map’s: the lowest of many errors is partly luck. Small differences
  change from draw to draw, so prefer a set whose neighbours also do well.
</p>
