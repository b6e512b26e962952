<script lang="ts">
  import type { MarkerBound, YearlyRequest } from '../../../engine/second-opinions.ts';
  import { LAST_CLEAN_YEAR } from '../../../estimate/trends/excess.ts';
  import { formatList, formatShare } from '../../../text/format.ts';
  import Figure from '../../charts/Figure.svelte';
  import Answer from '../../layout/Answer.svelte';
  import Notice from '../../layout/Notice.svelte';
  import { analysis } from '../../state/analysis.ts';
  import { createQuery } from '../../state/create-query.svelte.ts';
  import { boundChart, boundTable, setColour } from './bound-chart.ts';

  let { request }: { request: YearlyRequest } = $props();
  const bounds = createQuery(
    () => request,
    async (request) => await analysis.markerBounds(request),
  );

  function finding({ name, years }: MarkerBound, field: string): string {
    const { year, label, gap, low, high } = years[years.length - 1];
    const interval = `95% interval ${formatShare(low, 1)} to ${formatShare(high, 1)}`;
    if (low <= 0) {
      return `In ${label}, the ${name} markers show no excess beyond sampling error (${formatShare(gap, 1)}, ${interval}).`;
    }
    return year > LAST_CLEAN_YEAR
      ? `In ${label}, the ${name} markers suggest LLM use in at least ${formatShare(gap, 1)} of ${field}s (${interval}).`
      : `In ${label}, the ${name} markers are in excess in ${formatShare(gap, 1)} of ${field}s (${interval}), too early for LLMs to be the cause.`;
  }
</script>

<h2>Lower bound <span class="note">Kobak et al., without profiles</span></h2>
<Answer of={bounds} loading="Loading the marker counts…">
  {#snippet children(answer, { field })}
    {#if 'note' in answer}
      <Notice>{answer.note}</Notice>
    {:else}
      {const { sets } = $derived(answer)}
      {#each sets as set (set.name)}<p>{finding(set, field)}</p>{/each}
      <Figure
        title="Excess share of {field}s with a marker word"
        caption="Observed minus expected share, with 95% sampling intervals. It is a lower bound because an LLM text that has no marker, or would have had one anyway, adds nothing. Years up to {LAST_CLEAN_YEAR} (hollow) show the method's own error, which grows the further it extrapolates. {sets
          .map(({ name, words }) => `The ${name} markers: ${formatList(words)}.`)
          .join(' ')}"
        legend={sets.length > 1
          ? sets.map(({ name }, s) => ({ label: `${name} markers`, colour: setColour(s) }))
          : []}
        chart={(width) => boundChart(sets, width)}
        table={() => boundTable(sets)}
      />
    {/if}
  {/snippet}
</Answer>
