<!--
  A part that need not follow a slider. While its value is due it keeps the last one, dimmed, and
  starts no work, which leaves the time to the chart.
-->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { latest } from '../state/latest.ts';
  import { getIsShown, setIsShown } from '../state/shown.ts';

  let { value, children }: { value: Value | null; children: Snippet<[Value]> } = $props();

  const isDue = $derived(value === null);
  const isParentShown = getIsShown();
  setIsShown(() => !isDue && isParentShown());

  const last = latest(() => value);
  const shown = $derived(last.value);
</script>

{#if shown}
  <div class="stack roomy dims" aria-busy={isDue}>{@render children(shown)}</div>
{/if}
