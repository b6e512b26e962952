<script lang="ts">
  import type { Settings } from '../../estimate/settings.ts';
  import { formatCount } from '../../text/format.ts';
  import { familyColour } from '../../report/figures/palette.ts';
  import Choice from '../controls/Choice.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  let { settings, cost }: { settings: Settings; cost: Record<string, number> } = $props();

  const offered = $derived(workspace.profiles.filter(({ field }) => field === settings.field));
  const families = $derived([...new Set(offered.map(({ family }) => family))]);

  /** The default selection for abstracts, and all there are for titles. */
  function restore(field: Settings['field']) {
    const titles = workspace.profiles
      .filter((profile) => profile.field === 'title')
      .map(({ id }) => id);
    const chosen =
      field === 'title' ? { field, profiles: titles } : { field: undefined, profiles: undefined };
    route.set({ ...chosen, bounds: undefined });
  }

  function toggle(id: string) {
    const others = settings.profiles.filter(
      (other) => other !== id && offered.some((p) => p.id === other),
    );
    route.set({ profiles: settings.profiles.includes(id) ? others : [...others, id] });
  }
</script>

<RailSection title="Model profiles" status="{settings.profiles.length} of {offered.length}" folded>
  <p class="note">
    A profile records how one model, under one prompt, changes word use. {#if settings.method === 'paper'}Its
      cost is how many more words the set would have without it.{/if}
  </p>
  <Choice
    label="Estimate from"
    options={{ abstract: 'Abstracts', title: 'Titles' }}
    value={settings.field}
    onchange={restore}
  />
  {#if settings.field === 'title'}
    <p class="note">The bundled title profiles are too small to give more than a rough figure.</p>
  {/if}
  {#each families as family (family)}
    <fieldset class="stack">
      <legend><i style:background={familyColour(family)}></i>{family}</legend>
      {#each offered.filter((profile) => profile.family === family) as { id, model, prompt, machineDocuments } (id)}
        <label class="check">
          <input
            type="checkbox"
            checked={settings.profiles.includes(id)}
            onchange={() => toggle(id)}
          />
          <span>
            {model}, {prompt}
            {#if id in cost}<small class="note">costs {formatCount(cost[id])} words</small>{/if}
          </span>
          <span class="note size">{formatCount(machineDocuments)} texts</span>
        </label>
      {/each}
    </fieldset>
  {/each}
  <button onclick={() => restore(settings.field)}>Restore the default selection</button>
</RailSection>

<style>
  fieldset {
    gap: 0.25rem;
  }

  legend {
    padding: 0 0 0.25rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  i {
    display: inline-block;
    width: 0.7rem;
    height: 0.7rem;
    margin-right: 0.6rem;
    border-radius: 2px;
  }

  small {
    display: block;
    font-size: 0.75rem;
  }

  .size {
    margin-left: auto;
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
