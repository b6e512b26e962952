<!-- Dropped files go to the view or section that takes them, and otherwise start an import. -->
<script lang="ts">
  import { dropTarget } from '../state/dropped-files.ts';
  import { route } from '../state/route.svelte.ts';

  /** @param restoring Whether the view on the screen is waiting for a link's corpus. */
  let { restoring }: { restoring: boolean } = $props();

  let over = $state(false);
  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  function ondragover(event: DragEvent) {
    over = carriesFiles(event);
    if (over) event.preventDefault();
  }

  async function ondrop(event: DragEvent) {
    over = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    // A part of the view may have taken them.
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const take = dropTarget();
    if (take) return void take(files);
    if (!restoring) route.set({ view: 'data' });
    const { importFlow } = await import('./import-flow.svelte.ts');
    await (restoring ? importFlow.restore(files) : importFlow.add(files));
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondragleave={(event) => (over &&= event.relatedTarget !== null)}
/>

{#if over}
  <div><p>Drop to read the files. They stay on this computer.</p></div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0.75rem;
    z-index: 5;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: 12px;
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    font: 600 1.5rem var(--serif);
    pointer-events: none;
  }
</style>
