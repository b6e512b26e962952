<script lang="ts">
  import type { MoverRequest } from '../../engine/word-trends.ts';
  import {
    describeRange,
    monthLabel,
    periodOf,
    type MonthRange,
    type Period,
  } from '../../calendar/periods.ts';
  import { NEW_WORD_BELOW, type Mover } from '../../estimate/trends/movers.ts';
  import { formatCount, formatRatio } from '../../text/format.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Answer from '../layout/Answer.svelte';
  import Notice from '../layout/Notice.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';

  interface Props {
    request: MoverRequest;
    /** The name of the corpus and groups. */
    source: string;
    onpick: (word: string) => void;
  }

  let { request, source, onpick }: Props = $props();

  const movers = createQuery(
    () => request,
    (request) => analysis.rankMovers(request),
  );

  const keyOf = ({ first, last }: MonthRange) => `${monthLabel(first)}:${monthLabel(last)}`;

  /** Whole years, then single periods, newest first, then whatever else the link asks for. */
  function choicesOf(periods: Period[]) {
    const newest = periods.toReversed();
    const years = newest.map(({ first }) => periodOf(first, 'year'));
    const ranges = [...years, ...newest, ...(request.period ? [request.period] : [])];
    return new Map(ranges.map((range) => [keyOf(range), describeRange(range)]));
  }

  const tableOf = (rows: Mover[], bound: string) => ({
    columns: [
      { label: 'Word' },
      ...['Uses', 'Expected'].map((label) => ({ label, format: formatCount })),
      ...['Ratio', bound].map((label) => ({ label, format: formatRatio })),
    ],
    rows: rows.map((row) => [row.word, row.observed, row.expected, row.ratio, row.cautious]),
  });
</script>

{#snippet ranking(title: string, bound: string, rows: Mover[])}
  <div class="stack">
    <h3>{title}</h3>
    {#if rows.length > 0}
      <DataTable label={title} table={tableOf(rows, bound)} onpick={(r) => onpick(rows[r].word)} />
    {:else}
      <p class="note">No word stands out from the noise here; a longer period may show some.</p>
    {/if}
  </div>
{/snippet}

<section class="ruled stack">
  <h2>Risers and fallers</h2>
  <Answer of={movers} loading="Ranking the words…">
    {#snippet children({ risers, fallers, periods, period, candidates, note })}
      {#if periods.length > 0}
        <div class="row">
          <select
            aria-label="Period of the ranking"
            value={request.period ? keyOf(request.period) : ''}
            onchange={(event) => route.set({ moversIn: event.currentTarget.value || undefined })}
          >
            <option value="">Latest year</option>
            {#each choicesOf(periods) as [key, text] (key)}<option value={key}>
                {text}
              </option>{/each}
          </select>
          <label class="check">
            <input
              type="checkbox"
              checked={request.newWords}
              onchange={(event) => route.set({ newWords: event.currentTarget.checked })}
            />
            Include new words (under {NEW_WORD_BELOW} uses in the baseline)
          </label>
        </div>
      {/if}

      {#if note}
        <Notice>{note}</Notice>
      {:else}
        <p>
          Words furthest from their baseline in the {request.field}s of {source},
          {describeRange(period)}. Topics move words as well as style does. Choose one to plot it.
        </p>
        <div class="side-by-side tables">
          {@render ranking('Risers', 'At least', risers)}
          {@render ranking('Fallers', 'At most', fallers)}
        </div>
        <p class="note">
          The {formatCount(candidates)} commonest words, without numbers, are ranked by the last column:
          the ratio with both counts at the cautious end of their 95% intervals, which are wider for a
          word that was erratic in the baseline. Where a trend heads for zero, the baseline's mean is
          expected.
        </p>
      {/if}
    {/snippet}
  </Answer>
</section>

<style>
  section .tables :global([role='region']) {
    max-height: none;
  }
</style>
