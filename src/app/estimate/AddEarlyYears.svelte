<!-- Leads to the Data view, where a corpus of the visitor's own can be given its early years. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Notice from '../layout/Notice.svelte';
  import { route } from '../state/route.svelte.ts';
  import { storage } from '../state/storage.svelte.ts';
  import { Task } from '../state/task.svelte.ts';

  let { corpus }: { corpus: string } = $props();

  const own = $derived(storage.find(corpus));
  const starting = new Task<void>();

  const start = () =>
    starting.run(async () => {
      const { fetchFlow } = await import('../fetch/fetch-flow.svelte.ts');
      route.set({ view: 'data' });
      // The panel scrolls into sight as it opens, so its view must be shown first.
      await tick();
      if (own) await fetchFlow.addTo(own, 'earlyYears');
    });
</script>

{#if own}<div><button class="primary" onclick={start}>Add early years</button></div>{/if}
{#if starting.problem}<Notice tone="danger">{starting.problem}</Notice>{/if}
