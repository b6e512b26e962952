<script lang="ts">
  import { HUMAN } from '../../estimate/bounds.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import { clamp } from '../../math/vectors.ts';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';

  let { settings }: { settings: Settings } = $props();

  const ENDS = ['Lower', 'Upper'];
  const boundsOf = (id: string) => settings.bounds[id] ?? [0, 1];
  const percentOf = (share: number) => Number((100 * share).toFixed(4));
  const isSet = $derived(Object.keys(settings.bounds).length > 0 || settings.holdBeforeRelease);

  function setBound(id: string, end: number, input: HTMLInputElement) {
    const percent = input.valueAsNumber;
    const share = Number.isNaN(percent) ? end : clamp(percent / 100, 0, 1);
    // Where the bound does not change, nothing else would correct what was typed.
    input.valueAsNumber = percentOf(share);
    route.set({ bounds: { ...settings.bounds, [id]: boundsOf(id).with(end, share) } });
  }
</script>

<RailSection title="Bounds and release dates" status={isSet ? 'set' : 'none'} open={false}>
  <label class="check">
    <input
      type="checkbox"
      checked={settings.holdBeforeRelease}
      onchange={(event) =>
        route.set({ holdBeforeRelease: event.currentTarget.checked || undefined })}
    />
    Hold each model at 0 before its release
  </label>
  {#if settings.holdBeforeRelease && Object.values(settings.bounds).some(([low]) => low > 0)}
    <p class="note">Until its release, this overrides a model’s lower bound.</p>
  {/if}

  <div>
    <span class="note">Share, %</span>
    {#each ENDS as end (end)}<span class="note">{end}</span>{/each}
    {#each [HUMAN, ...settings.profiles] as id (id)}
      <span>{id}</span>
      {#each ENDS as name, end (name)}
        <input
          type="number"
          min="0"
          max="100"
          aria-label="{name} bound of {id}"
          value={percentOf(boundsOf(id)[end])}
          onchange={(event) => setBound(id, end, event.currentTarget)}
        />
      {/each}
    {/each}
  </div>
  <button
    disabled={!isSet}
    onclick={() => route.set({ bounds: undefined, holdBeforeRelease: undefined })}
  >
    Clear the bounds
  </button>
</RailSection>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.9rem 3.9rem;
    align-items: center;
    gap: 0.3rem;
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }

  div input[type='number'] {
    padding-inline: 0.35rem 0.1rem;
  }
</style>
