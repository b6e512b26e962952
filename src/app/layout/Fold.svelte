<!-- A part of a view that stays folded until it is wanted, and does no work until then. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Kept from './Kept.svelte';

  interface Props {
    title: string;
    note: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, note, open = $bindable(false), children }: Props = $props();
</script>

<details class="ruled" bind:open>
  <summary>
    <h2>{title}</h2>
    <span class="note">{note}</span>
  </summary>
  <Kept shown={open}>{@render children()}</Kept>
</details>

<style>
  details[open] summary {
    margin-bottom: 1rem;
  }

  h2 {
    display: inline;
    margin-right: 0.5rem;
  }
</style>
