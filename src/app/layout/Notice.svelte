<script lang="ts">
  import type { Snippet } from 'svelte';

  let { tone = 'info', children }: { tone?: 'info' | 'caution' | 'danger'; children: Snippet } =
    $props();
</script>

<div class={tone} role={tone === 'danger' ? 'alert' : 'note'}>{@render children()}</div>

<style>
  div {
    padding: 0.6rem 0.9rem;
    border-radius: 6px;
    background: var(--accent-soft);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  .caution {
    background: var(--caution-soft);
    color: var(--caution);
  }

  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }

  /* A button that follows the text on its line. */
  div > :global(button:not(.link)) {
    margin-left: 0.4rem;
  }

  div :global(button:not(.link)) {
    color: var(--ink);
  }
</style>
