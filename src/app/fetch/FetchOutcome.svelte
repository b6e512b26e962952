<script lang="ts">
  import { describeFetch } from '../../corpus/fetch/describe-fetch.ts';
  import { formatCounted } from '../../text/format.ts';
  import RecordReport from '../data/RecordReport.svelte';
  import Notice from '../layout/Notice.svelte';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import type { FetchOutcome } from './fetch-flow.svelte.ts';

  let { outcome }: { outcome: FetchOutcome } = $props();
  const { corpus, fetched, report, warnings, notSaved } = $derived(outcome);
</script>

{#if workspace.corpora.some(({ id }) => id === corpus.id)}
  <section class="stack" aria-label="Fetch report">
    <div class="row ends">
      <h2>{corpus.name}: {formatCounted(corpus.documents, 'abstract')} counted</h2>
      <a href={route.link({ ...workspace.choosing(corpus.id), view: 'estimate' })}>
        Show its estimate
      </a>
    </div>
    {#if notSaved}
      <Notice tone="danger">
        The counts were not saved, and last only until you close this page. {notSaved}
      </Notice>
    {/if}
    {#if fetched}<p>{describeFetch(fetched)}</p>{/if}
    {#each warnings as warning, i (i)}<Notice tone="caution">{warning}</Notice>{/each}
    {#if report}
      <details>
        <summary>
          {report.records === fetched?.received
            ? 'What was skipped and cleaned'
            : 'What was skipped and cleaned since the interruption'}
        </summary>
        <div class="stack"><RecordReport {report} /></div>
      </details>
    {/if}
  </section>
{/if}

<style>
  section {
    overflow-wrap: anywhere;
  }
</style>
