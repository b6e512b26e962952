<script lang="ts">
  import type { ServiceName } from '../../corpus/fetch/service.ts';
  import { SERVICES } from '../../corpus/fetch/services.ts';
  import { fetchFlow } from './fetch-flow.svelte.ts';

  let { service, onchange }: { service: ServiceName; onchange?(): void } = $props();
  const { label, key } = $derived(SERVICES[service]);
</script>

<label class="field">
  Your own {label} key (optional)
  <input type="password" autocomplete="off" bind:value={fetchFlow.keys[service]} {onchange} />
</label>
<p class="note">
  A <a href={key.url} target="_blank" rel="noreferrer">free key</a> allows more requests. It goes
  only to {label}, never into a link, file or report, and is forgotten when you close this page.
</p>

<style>
  label {
    max-width: 22rem;
  }
</style>
