<script lang="ts">
  import { withoutFlags } from '../../problem.ts';
  import { formatCount, formatCounted } from '../../text/format.ts';
  import FileButton from '../controls/FileButton.svelte';
  import Notice from '../layout/Notice.svelte';
  import { storage } from '../state/storage.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import FileCard from './FileCard.svelte';
  import { importFlow } from './import-flow.svelte.ts';
  import MarkerWords from './MarkerWords.svelte';

  const { picked, counting } = importFlow;
  const { target, overlapping } = $derived(importFlow);
  const id = $props.id();

  /** Why Count is disabled, or what it leaves out. */
  const status = $derived.by(() => {
    const { all, outdated, countable, leftOut, ambiguous } = picked;
    if (outdated.length > 0) return `Reading ${formatCounted(outdated.length, 'file')}…`;
    if (ambiguous) return `First say how to read the dates in ${ambiguous.file.name}.`;
    if (countable.length === 0) return 'Nothing can be counted yet; the reason is given above.';
    if (leftOut.length === 0) return '';
    const others =
      leftOut.length > 1 ? ` and ${formatCounted(leftOut.length - 1, 'other')} are` : ' is';
    return `${formatCount(countable.length)} of ${formatCount(all.length)} files will be counted. ${leftOut[0].file.name}${others} left out.`;
  });

  function aimAt(id: string) {
    importFlow.aimAt(storage.find(id) ?? null);
  }
</script>

{#if overlapping}
  <section class="stack" aria-label="Overlap">
    <h2>These files cannot be added rightly</h2>
    {#each overlapping.imported.overlaps as overlap (overlap)}
      <Notice tone="caution">{withoutFlags(overlap)}</Notice>
    {/each}
    <div class="row">
      <button class="primary" onclick={() => importFlow.dismiss()}>Back to the files</button>
      <button onclick={() => importFlow.saveOverlapping()}>Save anyway</button>
      <span class="note">Nothing has been saved yet.</span>
    </div>
  </section>
{:else}
  {#each picked.cards as card (card.layout)}<FileCard {card} />{/each}

  <div class="names">
    {#if target || (storage.saved.length > 0 && !workspace.wanted)}
      <label class="field">
        Count into
        <select
          value={target?.entry.id ?? ''}
          onchange={(event) => aimAt(event.currentTarget.value)}
        >
          <option value="">A new corpus</option>
          {#each storage.saved as { entry } (entry.id)}
            <option value={entry.id}>{workspace.nameOf(entry.id)}</option>
          {/each}
        </select>
      </label>
    {/if}
    {#if !target}
      <label class="field">Name of the corpus <input bind:value={importFlow.name} /></label>
    {/if}
  </div>

  {#if target}
    <p class="note">
      The files are read and cleaned as “{target.entry.name}” was. The corpus as it is now stays
      saved too, until you delete it.
    </p>
  {:else}
    <label class="check">
      <input type="checkbox" bind:checked={importFlow.clean} />
      <span>
        Clean the abstracts
        <span class="note">
          Removes copyright lines, markup, section labels, recurring sentences, duplicates, stubs,
          records that are not papers, and abstracts that are not in English. These change over the
          years, and could be mistaken for LLM style.
        </span>
      </span>
    </label>
    {#if picked.countable.some(({ preview }) => preview.kind === 'texts')}<MarkerWords />{/if}
  {/if}

  {#if counting.problem}<Notice tone="danger">{counting.problem}</Notice>{/if}

  <div class="row">
    <button
      class="primary"
      disabled={!picked.ready}
      aria-describedby={id}
      onclick={() => importFlow.count()}
    >
      Count
    </button>
    <FileButton label="Add more files" multiple onfiles={(files) => importFlow.add(files)} />
    <button onclick={() => importFlow.remove(picked.all)}>Start over</button>
    <span {id} class="note" aria-live="polite">{status}</span>
  </div>
{/if}

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.75rem;
  }

  .check .note {
    display: block;
  }

  [aria-live] {
    overflow-wrap: anywhere;
  }
</style>
