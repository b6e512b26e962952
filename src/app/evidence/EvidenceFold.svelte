<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import Fold from '../layout/Fold.svelte';
  import LoadFailure from '../layout/LoadFailure.svelte';
  import { workspace } from '../state/workspace.svelte.ts';

  let { corpus }: { corpus: CorpusEntry } = $props();
</script>

{#if corpus.hasRecords && !workspace.bundled.includes(corpus)}
  {#key corpus.id}
    <Fold title="Examples" note="High- and low-scoring abstracts of {corpus.name}, and every score">
      {#await import('./Evidence.svelte') then { default: Evidence }}
        <Evidence {corpus} settings={workspace.settings} />
      {:catch}
        <LoadFailure />
      {/await}
    </Fold>
  {/key}
{/if}
