<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import { SWEPT_COUNTS, SWEPT_LISTS } from '../../estimate/validate/sweep.ts';
  import { formatShare } from '../../text/format.ts';
  import { METHOD_NAMES, METHODS } from '../../estimate/methods/descriptions.ts';
  import Choice from '../controls/Choice.svelte';
  import Answer from '../layout/Answer.svelte';
  import ProgressBar from '../layout/ProgressBar.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import SweepResult from './SweepResult.svelte';

  let { corpus, settings, wanted }: { corpus: CorpusEntry; settings: Settings; wanted: boolean } =
    $props();

  const test = createQuery(
    // The sweep varies the word set itself, so applying one must not restart it.
    () =>
      wanted
        ? { corpus: corpus.id, settings: { ...settings, words: 'all', list: [], minCount: 1 } }
        : null,
    ({ corpus, settings }, work) => analysis.sweep(corpus, settings, work),
  );
</script>

<section class="stack" aria-label="Word set search">
  <h2>Which words work best?</h2>
  <p>
    The search puts {SWEPT_LISTS.length * SWEPT_COUNTS.length} word sets through both tests with the chosen
    method. It then checks the winner on texts and periods that had no part in the choice.
  </p>

  <div class="row">
    <Choice
      label="Method to search for"
      hideLabel
      options={Object.fromEntries(METHOD_NAMES.map((method) => [method, METHODS[method].title]))}
      value={settings.method}
      onchange={(findFor) => route.set({ findFor })}
    />
  </div>

  {#if !wanted}
    <div>
      <button class="primary" onclick={() => route.set({ findWords: true })}>
        Find the best word set
      </button>
    </div>
  {:else if test.busy}
    <ProgressBar
      label="Trying word sets…"
      done={test.progress?.done ?? 0}
      detail={formatShare(test.progress?.done ?? 0)}
      oncancel={() => route.set({ findWords: undefined })}
    />
  {:else}
    <Answer of={test} loading="Trying word sets…">
      {#snippet children(sweep)}<SweepResult {sweep} current={settings} />{/snippet}
    </Answer>
  {/if}
</section>
