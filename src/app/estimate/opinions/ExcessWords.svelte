<script lang="ts">
  import type { YearlyRequest } from '../../../engine/second-opinions.ts';
  import { formatCount, formatCounted } from '../../../text/format.ts';
  import Figure from '../../charts/Figure.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Answer from '../../layout/Answer.svelte';
  import Notice from '../../layout/Notice.svelte';
  import { analysis } from '../../state/analysis.ts';
  import { createQuery } from '../../state/create-query.svelte.ts';
  import { followLink } from '../../state/link-reading.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import { estimateViewSchema } from '../view-state.ts';
  import { excessChart, excessTable, STANDINGS } from './excess-chart.ts';

  let { request }: { request: YearlyRequest } = $props();
  const link = followLink(estimateViewSchema);
  const { excessBy: measure, excessYear } = $derived(link());
  const vocabulary = createQuery(
    () => ({ ...request, year: excessYear }),
    async (request) => await analysis.excessVocabulary(request),
  );
</script>

<h2>Excess vocabulary <span class="note">Kobak et al., without profiles</span></h2>
<Answer of={vocabulary} loading="Comparing each word with earlier years…">
  {#snippet children(answer, { field })}
    {#if 'note' in answer}
      <Notice>{answer.note}</Notice>
    {:else}
      {const { words, label, base } = $derived(answer)}
      {const count = (standing: string) => words.filter((w) => w.standing === standing).length}
      <p>
        Among the {formatCounted(answer.documents, field)} of {label},
        {formatCounted(count('clear'), 'word is', 'words are')} clearly in excess of what {base - 1} and
        {base} lead one to expect. Another {formatCount(count('unsure'))} pass a threshold within sampling
        error.
      </p>
      <Figure
        title="Frequency against {measure}, {label}"
        caption="Each dot is a word used more than expected. It is in excess if its ratio or its gap is above the dashed threshold. New topics make excess words too, and among thousands some look clear by chance, so read the words, and compare with a year before 2023."
        legend={Object.values(STANDINGS)}
        chart={(width) => excessChart(words, measure, field, width)}
        table={() => excessTable(words, measure)}
      >
        {#snippet actions()}
          <Choice
            label="Measure of excess"
            hideLabel
            options={{ ratio: 'Ratio', gap: 'Gap' }}
            value={measure}
            onchange={(excessBy) => route.set({ excessBy })}
          />
          <select
            aria-label="Year of the excess words"
            value={answer.year}
            onchange={(event) => route.set({ excessYear: Number(event.currentTarget.value) })}
          >
            {#each answer.years as year (year)}<option value={year}>{year}</option>{/each}
          </select>
        {/snippet}
      </Figure>
    {/if}
  {/snippet}
</Answer>
