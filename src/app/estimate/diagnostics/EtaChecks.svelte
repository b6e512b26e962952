<!-- The warnings and diagnostics of an η that stands beside the headline. -->
<script lang="ts">
  import Notice from '../../layout/Notice.svelte';
  import Settled from '../../layout/Settled.svelte';
  import { rangeOver, type LiveEstimate } from '../live-estimate.svelte.ts';
  import Diagnostics from './Diagnostics.svelte';

  let { live }: { live: LiveEstimate } = $props();

  const range = rangeOver(() => live);
</script>

<Settled value={live.whole}>
  {#snippet children({ estimate, request })}
    {#each estimate.warnings as warning (warning)}<Notice tone="caution">{warning}</Notice>{/each}
    <Diagnostics {estimate} {request} range={range.current} />
  {/snippet}
</Settled>
