<!-- One of the two charts of an estimate, in all its states. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isDated } from '../../calendar/periods.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import type { Estimate } from '../../estimate/result.ts';
  import type { EstimateView } from '../../report/figures/estimate/figures.ts';
  import type { Figure as Content } from '../../report/figures/figure.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Answer from '../layout/Answer.svelte';
  import Notice from '../layout/Notice.svelte';
  import { estimateSource } from './estimate-source.ts';
  import type { EstimateRequest, LiveEstimate } from './live-estimate.svelte.ts';
  import { pinnedEstimate } from './pinned-estimate.svelte.ts';

  interface Props {
    title: string;
    corpus: CorpusEntry;
    live: LiveEstimate;
    pin: EstimateRequest | null;
    /** Returns null for a stale estimate of a kind that this figure cannot draw. */
    figureOf(
      estimate: Estimate,
      request: EstimateRequest,
      pinned: EstimateView['pinned'],
    ): Content | null;
    /** The range over other choices has yet to come. */
    pending: boolean;
    /**
     * True if the headline shows the same estimate, and so already reports its loading and its
     * errors.
     */
    isHeadline?: boolean;
    actions: Snippet;
  }

  let {
    title,
    corpus,
    live,
    pin,
    figureOf,
    pending,
    isHeadline = false,
    actions,
  }: Props = $props();

  const pinned = pinnedEstimate(
    () => pin,
    () => live,
  );
</script>

{#snippet heading()}
  <div class="row ends">
    <h2 class="figure-title">{title}</h2>
    <div class="row">{@render actions()}</div>
  </div>
{/snippet}

<!-- The controls are shown even without a chart, so that the user can undo the setting that failed. -->
{#if !live.estimate}{@render heading()}{/if}
{#if live.estimate || !isHeadline}
  <Answer of={live.query} loading="Loading the counts of {corpus.name}…" tone="caution">
    {#snippet children(points, request)}
      {const estimate = $derived(live.estimate ?? points)}
      {const figure = $derived(figureOf(estimate, request, pinned.shown))}
      {#if figure && isDated(estimate.periods[0])}
        <Figure
          {...figure}
          {...estimateSource(corpus, request.settings, estimate)}
          pending={pending || live.isPending || pinned.query.busy}
          {actions}
        />
      {:else if figure}
        {@render heading()}
        <DataTable label={title} table={figure.table()} />
        <p class="note">{figure.caption}</p>
      {/if}
    {/snippet}
  </Answer>
{/if}
{#if live.intervalsProblem}<Notice tone="danger">{live.intervalsProblem}</Notice>{/if}
{#if pinned.query.problem}
  <Notice tone="caution">The pinned result cannot be shown. {pinned.query.problem}</Notice>
{/if}
