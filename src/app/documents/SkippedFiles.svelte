<script lang="ts">
  import { formatCounted } from '../../text/format.ts';

  let { reasons, noun = 'file' }: { reasons: string[]; noun?: string } = $props();
</script>

{#if reasons.length > 0}
  <details open={reasons.length <= 3}>
    <summary>{formatCounted(reasons.length, noun)} skipped, in whole or in part</summary>
    <ul class="note">
      {#each reasons as reason, at (at)}<li>{reason}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    margin: 0.3rem 0 0;
    overflow-wrap: anywhere;
  }
</style>
