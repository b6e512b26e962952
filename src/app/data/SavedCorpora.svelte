<script lang="ts">
  import { describeRange } from '../../calendar/periods.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { explain } from '../../problem.ts';
  import { formatCounted } from '../../text/format.ts';
  import FileButton from '../controls/FileButton.svelte';
  import GrowButtons from '../fetch/GrowButtons.svelte';
  import EvictionNote from '../layout/EvictionNote.svelte';
  import Notice from '../layout/Notice.svelte';
  import { route } from '../state/route.svelte.ts';
  import { storage, type OwnCorpus } from '../state/storage.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { importFlow } from './import-flow.svelte.ts';
  import { deleteCorpus, downloadCorpus, renameCorpus } from './own-corpora.ts';

  let problem: string | null = $state(null);
  let doomed: string | null = $state(null);

  async function attempt(change: () => Promise<void>) {
    problem = await change().then(() => null, explain);
    if (problem) await storage.list();
  }

  const rename = ({ id, name }: CorpusEntry, input: HTMLInputElement) =>
    attempt(() => renameCorpus(id, (input.value = input.value.trim() || name)));

  const download = (corpus: OwnCorpus) => attempt(() => downloadCorpus(corpus));
  const save = async (corpus: OwnCorpus) => (problem = (await storage.keep(corpus)) ?? null);

  const remove = ({ id }: CorpusEntry) =>
    attempt(async () => {
      if (importFlow.counting.result?.corpus.id === id) importFlow.dismiss();
      if (importFlow.target?.entry.id === id) importFlow.target = null;
      await deleteCorpus(id);
      doomed = null;
    });

  function addTo(corpus: OwnCorpus, files: File[]) {
    void importFlow.add(files, corpus);
    scrollTo({ top: 0 });
  }
</script>

<section class="ruled stack" aria-label="Saved corpora">
  <h2>Saved in this browser</h2>
  {#if problem ?? storage.problem}
    <Notice tone="danger">{problem ?? storage.problem}</Notice>
  {/if}

  {#each storage.saved as saved (saved.entry.id)}
    {const corpus = $derived(saved.entry)}
    <div class="row">
      <input
        aria-label="Rename {corpus.name}"
        value={corpus.name}
        onchange={(event) => rename(corpus, event.currentTarget)}
      />
      <span class="note">
        {formatCounted(corpus.documents, 'abstract')}, {corpus.span.first < 0
          ? 'undated'
          : describeRange(corpus.span)}
      </span>
      {#if doomed === corpus.id}
        <button onclick={() => remove(corpus)}>Delete for good</button>
        <button onclick={() => (doomed = null)}>Keep</button>
      {:else}
        <a href={route.link({ ...workspace.choosing(corpus.id), view: 'estimate' })}>Open</a>
        {#if !importFlow.counting.busy}
          <FileButton label="Add files" multiple onfiles={(files) => addTo(saved, files)} />
        {/if}
        <GrowButtons corpus={saved} />
        <button onclick={() => download(saved)}>Download</button>
        <button onclick={() => (doomed = corpus.id)}>Delete</button>
      {/if}
    </div>
  {/each}

  {#each storage.writing.filter(({ id }) => !storage.find(id)) as { id, name } (id)}
    <div class="row">
      <span>{name}</span>
      <span class="note" role="status">Saving…</span>
    </div>
  {/each}
  {#each storage.unsaved as corpus (corpus.entry.id)}
    <div class="row">
      <span>{corpus.entry.name}</span>
      <span class="note">Not saved: here only until you close this page</span>
      <button onclick={() => save(corpus)}>Save</button>
      <button onclick={() => download(corpus)}>Download</button>
    </div>
  {/each}

  <p class="note">
    {storage.entries.length === 0
      ? 'Nothing yet. A corpus that you count stays here across reloads.'
      : 'Download gives a frequency file, which holds word counts and no text.'}
  </p>
  {#if storage.saved.length > 0}<EvictionNote />{/if}
</section>

<style>
  input {
    flex: 0 1 18rem;
  }

  span {
    margin-right: auto;
  }

  a {
    font-size: 0.85rem;
  }
</style>
