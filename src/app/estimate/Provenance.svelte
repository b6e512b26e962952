<script lang="ts">
  import { describeRange } from '../../calendar/periods.ts';
  import { caveatsOf } from '../../corpus/fetch/caveats.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { formatCounted } from '../../text/format.ts';
  import DataTable from '../charts/DataTable.svelte';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { profileTable } from './profile-table.ts';

  let { corpus }: { corpus: CorpusEntry } = $props();

  const caveats = $derived(caveatsOf(corpus));
  const span = $derived(corpus.span.first < 0 ? '' : `, ${describeRange(corpus.span)}`);
</script>

<section class="ruled stack">
  <h2>About the data</h2>
  <p>
    <b>{corpus.name}</b>: {formatCounted(corpus.documents, 'abstract')}{span}.
    {corpus.description}
    {corpus.credit}
  </p>
  {#if caveats.length > 0}
    <ul>
      {#each caveats as caveat, i (i)}<li>{caveat}</li>{/each}
    </ul>
  {/if}

  <details>
    <summary>Where the profiles of models come from</summary>
    <DataTable label="Model profiles" table={profileTable(workspace.profiles)} />
  </details>
  <p class="note">
    The model profiles and two of the methods follow “Beyond Via: Analysis and Estimation of the
    Impact of Large Language Models in Academic Papers”. The profiles are not that paper's own. Word
    ranks are Peter Norvig's count of Google Books Ngram. Everything is computed in your browser.
    <a href={route.link({ view: 'figures' })}>Redraw that paper’s figures</a>
  </p>
</section>

<style>
  section {
    gap: 0.5rem;
    font-size: 0.9rem;
  }

  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
