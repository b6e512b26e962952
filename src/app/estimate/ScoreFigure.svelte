<!-- The scores behind the headline, or behind a period that the reader picks. -->
<script lang="ts">
  import { describePeriod } from '../../report/wording/findings.ts';
  import type { Estimate } from '../../estimate/result.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import Figure from '../charts/Figure.svelte';
  import Notice from '../layout/Notice.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
  import { latest } from '../state/latest.ts';
  import { followLink } from '../state/link-reading.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { scoreFigure } from '../../report/figures/estimate/score-chart.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { estimateSource } from './estimate-source.ts';
  import { estimateViewSchema } from './view-state.ts';

  let { estimate, corpus, settings }: { estimate: Estimate; corpus: string; settings: Settings } =
    $props();

  const link = followLink(estimateViewSchema);
  const labels = $derived(estimate.periods.map(({ label }) => label).reverse());
  const period = $derived(labels.find((label) => label === link().scores));

  const ofPeriod = createQuery(
    () => (period ? { corpus, settings, period } : null),
    ({ corpus, settings, period }, work) =>
      analysis.scoreDistribution(corpus, settings, period, work),
    WHEN_STILL,
  );
  const current = $derived(period ? ofPeriod.current : (estimate.scores ?? null));
  const entry = $derived(workspace.find(corpus));
  const source = $derived(entry && estimateSource(entry, settings, estimate));
  const last = latest(() => current);
  const shown = $derived(last.value);
</script>

{#if shown}
  <div class="dims" aria-busy={!current}>
    <Figure {...scoreFigure(shown)} {...source}>
      {#snippet actions()}
        <select
          aria-label="Period whose scores are shown"
          value={period ?? ''}
          onchange={(event) => route.set({ scores: event.currentTarget.value || undefined })}
        >
          <option value="">Headline: {describePeriod(estimate.headline)}</option>
          {#each labels as label (label)}<option value={label}>{label}</option>{/each}
        </select>
      {/snippet}
    </Figure>
  </div>
{/if}
{#if ofPeriod.problem}<Notice tone="danger">{ofPeriod.problem}</Notice>{/if}

<style>
  select {
    font-size: 0.85rem;
  }
</style>
