<!-- What has gone wrong or changed behind the view, each with its way on. -->
<script lang="ts">
  import { formatQuoted } from '../../text/format.ts';
  import Notice from '../layout/Notice.svelte';
  import { release } from '../offline/release.svelte.ts';
  import { analysisWorker } from '../state/analysis-worker.svelte.ts';
  import { damagedParams } from '../state/link-reading.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { storage } from '../state/storage.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  let { view }: { view: string } = $props();

  const damaged = $derived(damagedParams());
  const unsaved = $derived(formatQuoted(storage.unsaved.map(({ entry }) => entry.name)));
  const dataView = $derived(route.link({ view: 'data' }));
  let storageDismissed = $state(false);

  const forget = (keys: string[]) =>
    route.set(Object.fromEntries(keys.map((key) => [key, undefined])));
</script>

<div class="banners" aria-live="polite">
  {#if release.outdated}
    <Notice>
      A new release of Etascope is out. Reloading keeps this view and what is saved, and closes any
      texts that you opened.
      <button onclick={() => location.reload()}>Reload</button>
    </Notice>
  {/if}

  {#if analysisWorker.crashed && workspace.profiles.length > 0}
    <Notice tone="caution">
      The background worker stopped, so some results may be missing. Your work is as it was.
      <button onclick={() => analysisWorker.askAgain()}>Work them out again</button>
    </Notice>
  {/if}

  {#if storage.lost}
    <Notice tone="danger">
      {storage.lost}
      <button onclick={() => (storage.lost = null)}>Dismiss</button>
    </Notice>
  {/if}
  {#if damaged.length > 0}
    <Notice tone="caution">
      This link is damaged: the default is used for {formatQuoted(damaged)}.
      <button onclick={() => forget(damaged)}>Dismiss</button>
    </Notice>
  {/if}

  {#if workspace.changedElsewhere.length > 0}
    <Notice>
      Another tab changed {formatQuoted(workspace.changedElsewhere)}, and the results here follow.
      <button onclick={() => (workspace.changedElsewhere = [])}>Dismiss</button>
    </Notice>
  {/if}

  {#if view !== 'data'}
    {#if unsaved}
      <Notice tone="caution">
        Not saved in this browser, and here only until you close this page: {unsaved}.
        <a href={dataView}>Save or download</a>
      </Notice>
    {/if}
    {#if !storageDismissed && (storage.problem || storage.damaged.length > 0)}
      <Notice tone="caution">
        {#if storage.problem}
          {storage.problem}
        {:else}
          Damaged in this browser's storage, and left out:
          {formatQuoted(storage.damaged.map(({ name }) => name))}.
          <a href={dataView}>Mend or delete</a>
        {/if}
        <button onclick={() => (storageDismissed = true)}>Dismiss</button>
      </Notice>
    {/if}
  {/if}
</div>

<style>
  .banners {
    display: grid;
    gap: 0.5rem;
  }

  .banners:has(> :global(*)) {
    padding: 0.5rem 1rem;
  }
</style>
