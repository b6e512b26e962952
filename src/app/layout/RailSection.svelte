<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** The current choice in a few words, seen even when the section is folded. */
    status?: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, status, open = $bindable(true), children }: Props = $props();
</script>

<details bind:open>
  <summary><b>{title}</b> <span class="note">{status}</span></summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border-bottom: 1px solid var(--line);
  }

  summary {
    padding: 0.8rem 0;
  }

  b {
    font-weight: 600;
  }

  span {
    float: right;
    padding-top: 0.1rem;
    font-variant-numeric: tabular-nums;
  }

  div {
    padding-bottom: 1.1rem;
  }
</style>
