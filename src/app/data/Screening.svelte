<!-- What screening set aside and dropped, with an offer to count again without it. -->
<script lang="ts">
  import {
    describeScreening,
    describeShare,
    hasScreenedOut,
  } from '../../corpus/count/report-text.ts';
  import type { ImportReport } from '../../corpus/count/report.ts';
  import Notice from '../layout/Notice.svelte';

  let { report, onundo }: { report: ImportReport; onundo: () => void } = $props();
</script>

{#snippet passages()}
  {#if report.recurring.length > 0}
    <ul>
      {#each report.recurring as { text, place, share } (text)}
        <li>
          “{text}” {place === 'opening' ? 'opens' : 'ends'}
          {describeShare(share)} of the texts
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

{#if hasScreenedOut(report)}
  <Notice>
    <p>
      Screening {describeScreening(report)}, since such text could be mistaken for LLM style.
    </p>
    {@render passages()}
    <p class="undo"><button onclick={onundo}>Count again without screening</button></p>
  </Notice>
{:else if report.recurring.length > 0}
  <Notice tone="caution">
    <p>These passages were kept. If a publisher added them, they may be mistaken for LLM style.</p>
    {@render passages()}
  </Notice>
{/if}

<style>
  .undo {
    margin-top: 0.5rem;
  }

  ul {
    overflow-wrap: anywhere;
  }
</style>
