<!-- Update and Add early years, for a saved corpus that can use them. -->
<script lang="ts">
  import { yearOf } from '../../calendar/periods.ts';
  import { queryOf, readFetchLog } from '../../corpus/fetch/fetch-log.ts';
  import { hasEarlyYears } from '../../estimate/defaults.ts';
  import type { OwnCorpus } from '../state/storage.svelte.ts';
  import { fetchFlow as flow } from './fetch-flow.svelte.ts';

  let { corpus }: { corpus: OwnCorpus } = $props();

  /** A corpus that starts in this year or later has too few years for a steady trend. */
  const LATE_START = 2019;
</script>

{#if queryOf(readFetchLog(corpus.entry.fetches))}
  <button disabled={flow.fetching.busy} onclick={() => flow.addTo(corpus, 'update')}>Update</button>
{/if}
{#if yearOf(corpus.entry.span.first) >= LATE_START || !hasEarlyYears(corpus.entry)}
  <button disabled={flow.fetching.busy} onclick={() => flow.addTo(corpus, 'earlyYears')}>
    Add early years
  </button>
{/if}
