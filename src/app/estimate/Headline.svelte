<script lang="ts">
  import { describeRange } from '../../calendar/periods.ts';
  import {
    describePlacebo,
    headlineWords,
    TREND_QUESTION,
    trendSentence,
  } from '../../report/wording/headline.ts';
  import { fixesMix } from '../../report/wording/settings.ts';
  import { isBorrowed } from '../../estimate/cautions.ts';
  import { methodOf } from '../../estimate/methods/descriptions.ts';
  import type { Estimate } from '../../estimate/result.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import { designStudy } from '../../estimate/study/design.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { placeboFault } from '../../estimate/placebo.ts';
  import FieldButton from '../compare/FieldButton.svelte';
  import ReportButton from '../report/ReportButton.svelte';
  import SlideDownloads from '../report/SlideDownloads.svelte';
  import { analysis } from '../state/analysis.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import AddEarlyYears from './AddEarlyYears.svelte';

  let { estimate, corpus, settings }: { estimate: Estimate; corpus: string; settings: Settings } =
    $props();

  const { headline, placebo } = $derived(estimate);
  const entry = $derived(workspace.find(corpus));
  const designOf = (one: CorpusEntry) =>
    designStudy({
      ...workspace.situation,
      corpora: [one],
      given: workspace.given,
      compares: false,
    });
  const words = $derived(headlineWords(headline, entry?.name ?? corpus, settings));
  /**
   * Whether the text after the headline says more than the usual reminder, and so needs a paragraph
   * of its own.
   */
  const isLong = $derived(words.sequel !== methodOf(settings).wording.sequel);
</script>

<div class="headline">
  <div class="stack">
    <h1>{words.before}<strong>{words.figure}</strong>{words.after}</h1>
    {#if !methodOf(settings).fitsProfiles && headline.first >= 0}
      <p class="trend">
        <b>{TREND_QUESTION}</b>
        {estimate.trend ? trendSentence(estimate.trend) : 'Working it out…'}
      </p>
    {/if}
    {#if isLong}<p>{words.sequel}</p>{/if}
    {#if headline.lacksEarlyYears || isBorrowed(settings)}<AddEarlyYears {corpus} />{/if}
    <p class="note">
      {methodOf(settings).wording.caveat}
      {#if !isLong}{words.sequel}{/if}
      {#if fixesMix(settings)}<b>Groups are weighted as in the baseline.</b>{/if}
      {#if headline.poorFit}<b>The profiles explain this period poorly.</b>{/if}
    </p>
    <FieldButton {corpus} />
  </div>

  <div class="stack beside">
    <section aria-label="Placebo check" class={{ high: placebo && placeboFault(placebo) }}>
      <p class="note">Placebo check</p>
      {#if placebo}
        <p class="figure">{describePlacebo(placebo)}</p>
        <p class="note">
          in {describeRange(placebo)}, before ChatGPT. It should be near 0.
        </p>
      {:else}
        <p class="note">Not possible: it needs text from before ChatGPT, outside the baseline.</p>
      {/if}
    </section>
    {#if entry}
      <ReportButton design={designOf(entry)} />
      <SlideDownloads study={() => analysis.runStudy(designOf(entry))} />
    {/if}
  </div>
</div>

<style>
  .headline {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 2rem;
  }

  .stack {
    flex: 100 1 24rem;
    gap: 0.5rem;
  }

  .beside {
    flex: 1 1 14rem;
    align-content: start;
    gap: 0.75rem;
  }

  strong {
    color: var(--accent);
  }

  .trend {
    font: 1.15rem/1.4 var(--serif);
  }

  section {
    padding-left: 1rem;
    border-left: 2px solid var(--line);
  }

  .figure {
    font: 600 1.35rem/1.3 var(--serif);
  }

  .high {
    border-color: var(--caution);
    color: var(--caution);
  }

  @media (max-width: 560px) {
    h1 {
      font-size: 1.3rem;
    }

    .trend {
      font-size: 1rem;
    }

    section {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 0 0.5rem;
    }
  }
</style>
