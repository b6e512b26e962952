<script lang="ts">
  import type { Example } from '../../engine/evidence/score-abstracts.ts';

  let { example, score }: { example: Example; score: string } = $props();
  const { title, text, period, group, id, raising, lowering } = $derived(example);

  const pieces = $derived(text.split(/([\p{L}\p{N}_]+)/u));
</script>

<article class="stack">
  <div>
    {#if title}<h4>{title}</h4>{/if}
    <p class="note">{[score, period, group, id].filter(Boolean).join(' · ')}</p>
  </div>
  <p>
    {#each pieces as piece, i (i)}
      {#if raising.includes(piece.toLowerCase())}
        <mark>{piece}</mark>
      {:else if lowering.includes(piece.toLowerCase())}
        <mark class="lowers">{piece}</mark>
      {:else}{piece}{/if}
    {/each}
  </p>
</article>

<style>
  article {
    gap: 0.4rem;
    max-width: 48rem;
    padding-left: 0.9rem;
    border-left: 3px solid var(--line);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  h4 {
    margin: 0;
    font-size: inherit;
  }
</style>
