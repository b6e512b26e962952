<script lang="ts">
  import { deleteDamaged, type DamagedEntry } from '../../platform/browser/storage/saved-damage.ts';
  import Notice from '../layout/Notice.svelte';
  import { saveFile } from '../save-file.ts';
  import { storage } from '../state/storage.svelte.ts';
  import { Task } from '../state/task.svelte.ts';

  const task = new Task<void>();
  let doomed: string | null = $state(null);

  const keyOf = ({ store, key }: DamagedEntry) => JSON.stringify([store, key]);
  const remove = (entry: DamagedEntry) =>
    task.run(async () => {
      await deleteDamaged(entry);
      await storage.list();
    });
</script>

<section class="ruled stack" aria-label="Damaged entries">
  <h2>Damaged entries</h2>
  <p class="note">
    These are left out, and kept until you delete them. Opening the original file again mends one.
    Where only the description is damaged, the file that you download here is that original.
  </p>
  {#if task.problem}<Notice tone="danger">{task.problem}</Notice>{/if}

  {#each storage.damaged as entry, i (i)}
    {const { store, name, fault, file } = $derived(entry)}
    <div class="row">
      <span>{store === 'corpora' ? 'Corpus' : 'Profile'} “{name}”: {fault}.</span>
      {#if doomed === keyOf(entry)}
        <button onclick={() => remove(entry)}>Delete for good</button>
        <button onclick={() => (doomed = null)}>Keep</button>
      {:else}
        {#if file}<button onclick={() => saveFile(`${name}.parquet`, file)}>Download</button>{/if}
        <button onclick={() => (doomed = keyOf(entry))}>Delete</button>
      {/if}
    </div>
  {/each}
</section>

<style>
  span {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
