<!-- Keeps the offline copy up to date, and says how far it is. -->
<script lang="ts">
  import { analysisWorker } from '../state/analysis-worker.svelte.ts';
  import { isAnyTaskRunning } from '../state/task.svelte.ts';
  import { offlineCopy } from './offline-copy.svelte.ts';
  import { release } from './release.svelte.ts';

  const IDLE_MS = 2000;
  const HOUR_MS = 3_600_000;

  let waiting = false;

  /** The download waits until charts, controls and imports no longer need the machine. */
  async function catchUp() {
    if (waiting) return;
    waiting = true;
    do await analysisWorker.idle(IDLE_MS);
    while (isAnyTaskRunning());
    waiting = false;
    await Promise.all([release.check(), offlineCopy.keepUp()]);
  }

  $effect(() => {
    void catchUp();
    const timer = setInterval(catchUp, HOUR_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window ononline={catchUp} />
<svelte:document onvisibilitychange={() => document.hidden || catchUp()} />

{#if offlineCopy.state !== 'none'}
  <footer class="note">
    {#if offlineCopy.state === 'ready'}
      <span aria-hidden="true">✓</span> Ready for offline use{#if !offlineCopy.isWhole}: the opening
        charts and their report, new imports, and whatever you have opened.
        <button class="link" onclick={() => offlineCopy.save({ everything: true })}>
          Save everything
        </button>{/if}
    {:else if offlineCopy.state === 'saving'}
      Saving a copy for offline use…
    {:else if offlineCopy.state === 'offered'}
      Your browser is set to save data.
      <button class="link" onclick={() => offlineCopy.save()}>Save a copy for offline use</button>
    {:else}
      The copy for offline use is incomplete; it needs a connection and free storage.
      <button class="link" onclick={() => offlineCopy.save()}>Complete it</button>
    {/if}
  </footer>
{/if}

<style>
  footer {
    max-width: none;
    padding: 0.6rem 1.25rem;
    border-top: 1px solid var(--line);
    text-align: right;
  }

  /* Clear of the drawer of settings. */
  @media (max-width: 820px) {
    footer {
      padding-bottom: 4rem;
      text-align: center;
    }
  }

  @media print {
    footer {
      display: none;
    }
  }
</style>
