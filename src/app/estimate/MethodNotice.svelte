<!-- A link can name another method for the headline. This says so, and leads back to the default. -->
<script lang="ts">
  import { methodOf, METHODS } from '../../estimate/methods/descriptions.ts';
  import Notice from '../layout/Notice.svelte';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
</script>

{#if workspace.displacedMethod}
  <Notice>
    This link asks for the answer by the {methodOf(workspace.settings).name}.
    <button onclick={() => route.set({ method: undefined })}>
      Use the {METHODS[workspace.displacedMethod].name}
    </button>
  </Notice>
{/if}
