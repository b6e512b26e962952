<script lang="ts">
  import type { SavedProfiles } from '../../../platform/browser/storage/browser-storage.ts';
  import { deleteSavedProfiles } from '../../../platform/browser/storage/saved-profiles.ts';
  import { formatCounted, formatList } from '../../../text/format.ts';
  import EvictionNote from '../../layout/EvictionNote.svelte';
  import Notice from '../../layout/Notice.svelte';
  import { saveFile } from '../../save-file.ts';
  import { route } from '../../state/route.svelte.ts';
  import { storage } from '../../state/storage.svelte.ts';
  import { Task } from '../../state/task.svelte.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import { standingProfiles } from './standing-profiles.ts';

  let doomed: string | null = $state(null);
  const standing = $derived(standingProfiles(storage.profiles));
  const task = new Task<void>();

  const remove = ({ id }: SavedProfiles) =>
    task.run(async () => {
      await deleteSavedProfiles(id);
      // The id is a hash of the content, so the same file, added again, would reopen the
      // confirmation.
      doomed = null;
      await workspace.reloadProfiles();
      const { profiles } = workspace.settings;
      const left = profiles.filter((chosen) =>
        workspace.profiles.some((profile) => profile.id === chosen),
      );
      if (left.length < profiles.length)
        route.set({ profiles: left.length > 0 ? left : undefined, bounds: undefined });
    });
</script>

{#if storage.profiles.length > 0}
  <section class="stack" aria-label="Saved profiles">
    <h2>Saved in this browser</h2>
    {#if task.problem}<Notice tone="danger">{task.problem}</Notice>{/if}
    {#each storage.profiles as saved, at (saved.id)}
      {const replaced = $derived(saved.profiles.length - standing[at].length)}
      <div class="row">
        <span>
          {formatList(
            standing[at].map(
              ({ id, field, machineDocuments }) =>
                `${id} (${formatCounted(machineDocuments, field)})`,
            ),
          )}
          {#if replaced > 0}
            <small class="note">
              This file also holds {formatCounted(replaced, 'replaced profile')}, not used while a
              newer one of the name is saved.
            </small>
          {/if}
        </span>
        {#if doomed === saved.id}
          <button onclick={() => remove(saved)}>Delete for good</button>
          <button onclick={() => (doomed = null)}>Keep</button>
        {:else}
          <button
            onclick={() => saveFile(`${saved.profiles[0].model} profile.parquet`, saved.file)}
          >
            Download
          </button>
          <button onclick={() => (doomed = saved.id)}>Delete</button>
        {/if}
      </div>
    {/each}
    <EvictionNote />
  </section>
{/if}

<style>
  small {
    display: block;
  }

  span {
    flex: 1 1 16rem;
  }
</style>
