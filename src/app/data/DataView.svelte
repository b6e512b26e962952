<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import FileButton from '../controls/FileButton.svelte';
  import EvidenceFold from '../evidence/EvidenceFold.svelte';
  import ArxivCounts from '../fetch/ArxivCounts.svelte';
  import { fetchFlow } from '../fetch/fetch-flow.svelte.ts';
  import FetchPanel from '../fetch/FetchPanel.svelte';
  import Notice from '../layout/Notice.svelte';
  import { analysis } from '../state/analysis.ts';
  import { storage } from '../state/storage.svelte.ts';
  import DamagedEntries from './DamagedEntries.svelte';
  import { importFlow } from './import-flow.svelte.ts';
  import ImportProgress from './ImportProgress.svelte';
  import ImportResult from './ImportResult.svelte';
  import ImportSetup from './ImportSetup.svelte';
  import SavedCorpora from './SavedCorpora.svelte';

  let { corpus }: { corpus: CorpusEntry } = $props();

  const { counting } = importFlow;
  /** There is nothing to show of an import whose file could not be written. */
  const result = $derived(
    storage.entries.some(({ id }) => id === counting.result?.corpus.id) ? counting.result : null,
  );
  const isPreviewing = $derived(importFlow.picked.all.length > 0 || importFlow.overlapping);

  // Loads what the first charts need while the user is still choosing files.
  analysis.prepareFirstChart().catch(() => {});

  function addDownloads(files: File[], name?: string) {
    void importFlow.add(files);
    if (name) importFlow.name = name;
  }
</script>

<main class="stack">
  <div class="stack">
    <h1>Estimate your own corpus</h1>
    <p class="note">
      Your files are read in this browser and sent nowhere. Only their word counts are kept.
    </p>
  </div>

  {#if (counting.busy || isPreviewing) && fetchFlow.needsAttention}<FetchPanel />{/if}
  {#if counting.busy}
    <ImportProgress />
  {:else if isPreviewing}
    {#if result}<ImportResult {result} />{/if}
    <ImportSetup />
  {:else}
    {#if counting.problem}<Notice tone="danger">{counting.problem}</Notice>{/if}
    {#if result}
      <ImportResult {result} />
      {#if result.corpus.id === corpus.id}<EvidenceFold {corpus} />{/if}
    {/if}
    <FetchPanel />
    <section class="drop" aria-label="Import">
      <h2>Or drop exports anywhere, as many as you have</h2>
      <FileButton
        label="Choose files"
        multiple
        primary={!result}
        onfiles={(files) => importFlow.add(files)}
      />
      <p class="note">
        From Scopus, Web of Science, PubMed, Embase, Dimensions, Lens, IEEE, Zotero, OpenAlex,
        Semantic Scholar or arXiv, or any table of abstracts and dates. CSV, Excel, RIS, BibTeX,
        MEDLINE, XML, JSON and Parquet all work, zipped or not, and so do frequency files. Include
        the years from 2015 if you can: they make the best baseline.
      </p>
    </section>
    <ArxivCounts onfiles={addDownloads} />
  {/if}

  <SavedCorpora />
  {#if storage.damaged.length > 0}<DamagedEntries />{/if}
</main>

<style>
  main {
    gap: 1.5rem;
    max-width: 62rem;
    margin: 0 auto;
    padding: 1.75rem 1rem 4rem;
  }

  .drop {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1rem;
    padding: 2.5rem 1.25rem;
    border: 2px dashed var(--line);
    border-radius: 10px;
    text-align: center;
  }
</style>
