<script lang="ts">
  import type { TrendRequest } from '../../engine/word-trends.ts';
  import { parseRange } from '../../calendar/periods.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import WordListInput from '../controls/WordListInput.svelte';
  import Provenance from '../estimate/Provenance.svelte';
  import Answer from '../layout/Answer.svelte';
  import Notice from '../layout/Notice.svelte';
  import ViewLayout from '../layout/ViewLayout.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery } from '../state/create-query.svelte.ts';
  import { followLink } from '../state/link-reading.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import Movers from './Movers.svelte';
  import { smoothingOf, sourcesOf, termsOf, wordsViewSchema } from './view-state.ts';
  import WordPanel from './WordPanel.svelte';
  import WordsControls from './WordsControls.svelte';

  /** A pasted list of hundreds would freeze the page with charts. A sum takes any number. */
  const MAX_PANELS = 24;

  let { corpus }: { corpus: CorpusEntry } = $props();
  let heading: HTMLElement | undefined = $state();

  const settings = $derived(workspace.settings);
  const link = followLink(wordsViewSchema);
  const view = $derived(link());
  const terms = $derived(termsOf(view));
  const words = $derived(view.summed ? terms : terms.slice(0, MAX_PANELS));
  const [source] = $derived(sourcesOf('none', corpus, [], settings));

  const trends = createQuery(
    (): TrendRequest => ({
      sources: sourcesOf(view.sideBySide, corpus, workspace.corpora, settings),
      field: view.termsIn,
      words,
      measure: view.per === 'word' ? 'count' : 'documents',
      summed: view.summed,
      smoothing: smoothingOf(view, settings),
      baseline: settings.baseline,
    }),
    (request) => analysis.traceWords(request),
  );

  function plot(word: string) {
    route.set({ terms: [...new Set([word, ...terms])].join(), summed: undefined });
    heading?.focus();
  }
</script>

<ViewLayout>
  {#snippet rail()}<WordsControls {corpus} {settings} {view} />{/snippet}

  <div class="stack">
    <h1 tabindex="-1" bind:this={heading}>
      Words over time in {view.sideBySide === 'corpora' ? '' : source.label}
      {view.termsIn}s
    </h1>
    <WordListInput
      label="Words, separated by commas"
      placeholder="via, beyond, delve"
      words={terms}
      oninput={(typed) => route.adjust({ terms: typed.join() })}
    />
    {#if words.length < terms.length}
      <Notice>The first {MAX_PANELS} words are drawn; choose “Summed” to use them all.</Notice>
    {/if}
  </div>

  <Answer of={trends} loading="Loading the word counts of {corpus.name}…">
    {#snippet children({ panels, notes }, request)}
      {#each notes as note (note)}<Notice>{note}</Notice>{/each}

      {#if panels.length === 0}
        <Notice>Type a word above, or choose one of the risers and fallers below.</Notice>
      {:else}
        <div class={['panels', { multiples: !view.showModels }]}>
          {#each panels as panel (panel.words.join())}
            <WordPanel {panel} {request} showModels={view.showModels} />
          {/each}
        </div>
      {/if}
    {/snippet}
  </Answer>

  <!-- The ranking reads far more words, so it waits for the charts. -->
  {#if trends.value}
    <Movers
      request={{
        corpus: corpus.id,
        field: view.termsIn,
        groups: settings.groups,
        by: settings.by,
        baseline: settings.baseline,
        period: parseRange(view.moversIn ?? '') ?? undefined,
        newWords: view.newWords,
      }}
      source={source.label}
      onpick={plot}
    />
  {/if}

  <Provenance {corpus} />
</ViewLayout>

<style>
  h1 {
    outline: none;
  }

  .panels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem 2rem;
  }

  .multiples {
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  }
</style>
