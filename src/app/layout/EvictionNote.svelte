<script lang="ts">
  import { storage } from '../state/storage.svelte.ts';
</script>

{#if storage.mayBeEvicted}
  <p class="note" role="status">
    <strong>This browser may delete what is saved here.</strong> It can do so when space runs low or a
    private window closes, and Safari does so after seven days without a visit. Use Download for what
    you want to keep.
  </p>
{/if}
