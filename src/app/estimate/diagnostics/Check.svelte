<!-- One question and its answer. The last answer stays, dimmed, while the next is due. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Finding } from '../../../report/wording/findings.ts';
  import { latest } from '../../state/latest.ts';

  interface Props {
    question: string;
    finding: Finding | null;
    problem?: string | null;
    children?: Snippet;
  }

  let { question, finding, problem = null, children }: Props = $props();

  const last = latest(() => finding);
  const shown = $derived(last.value);
</script>

<section aria-label={question} aria-busy={!finding && !problem}>
  <h3>{question}</h3>
  {#if problem}
    <p class="note caution">{problem}</p>
  {:else if shown}
    <p class={['answer', { caution: shown.caution }]}>{shown.answer}</p>
    <p class="note">{shown.detail}</p>
  {:else}
    <p class="answer waiting">Checking…</p>
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    justify-items: start;
    gap: 0.25rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: 0.85rem;
  }

  .answer {
    font: 600 1.2rem/1.3 var(--serif);
  }

  .caution {
    color: var(--caution);
  }

  .waiting {
    color: var(--muted);
  }

  [aria-busy='true'] p:not(.waiting) {
    opacity: 0.45;
  }
</style>
