<script lang="ts">
  import type { Versions } from '../../../profiles/similarity/comparisons.ts';
  import { METRIC_NAMES } from '../../../profiles/similarity/measure.ts';
  import { rouge, ROUGE_METRICS } from '../../../profiles/similarity/rouge.ts';
  import { wordDiff } from '../../../profiles/similarity/word-diff.ts';
  import Notice from '../../layout/Notice.svelte';
  import { formatScore } from './score-table.ts';

  let { versions, before, after }: { versions: Versions; before: string; after: string } = $props();

  const { reference, candidate } = $derived(versions);
  const sides = $derived(wordDiff(reference, candidate));
  const scores = $derived(rouge(reference, candidate));
</script>

{#if sides}
  <div class="side-by-side">
    <section aria-label={before}>
      <h3>{before}</h3>
      <p>
        {#each sides[0] as { text, changed }, i (i)}
          {#if changed}<del>{text}</del>{:else}{text}{/if}
        {/each}
      </p>
    </section>
    <section aria-label={after}>
      <h3>{after}</h3>
      <p>
        {#each sides[1] as { text, changed }, i (i)}
          {#if changed}<ins>{text}</ins>{:else}{text}{/if}
        {/each}
      </p>
    </section>
  </div>
{:else}
  <Notice>These texts are too long and too unlike to align; choose another pair.</Notice>
{/if}
<p class="note">
  {ROUGE_METRICS.map((name) => `${METRIC_NAMES[name]} ${formatScore(scores[name].f1)}`).join(' · ')}
</p>

<style>
  section p {
    margin-top: 0.4rem;
    font: 1rem/1.65 var(--serif);
    overflow-wrap: anywhere;
  }

  del {
    background: var(--danger-soft);
    color: var(--danger);
  }

  ins {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
