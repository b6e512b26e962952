<!-- An estimate's warnings in one box: the first in full, and the others a click away. -->
<script lang="ts">
  import { withoutFlags } from '../../problem.ts';
  import { formatCounted } from '../../text/format.ts';
  import Notice from '../layout/Notice.svelte';

  let { warnings }: { warnings: string[] } = $props();
  const [first, ...others] = $derived(warnings.map(withoutFlags));
</script>

{#if first}
  <Notice tone="caution">
    {first}
    {#if others.length > 0}
      <details>
        <summary>{formatCounted(others.length, 'more caution')}</summary>
        {#each others as warning (warning)}<p>{warning}</p>{/each}
      </details>
    {/if}
  </Notice>
{/if}

<style>
  summary {
    font-weight: 600;
  }

  summary,
  p {
    margin-top: 0.35rem;
  }
</style>
