<script lang="ts">
  import type { Settings } from '../../estimate/settings.ts';
  import { formatCount, formatCounted } from '../../text/format.ts';
  import { familyColour } from '../../report/figures/palette.ts';
  import Choice from '../controls/Choice.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';

  let { settings }: { settings: Settings } = $props();

  let open = $state(false);
  const wordSet = createQuery(
    () => (open ? settings : null),
    (settings) => analysis.describeWordSet(settings),
    WHEN_STILL,
  );
  const cost = $derived(wordSet.value?.cost ?? {});

  const offered = $derived(workspace.profiles.filter(({ field }) => field === settings.field));
  const families = $derived([...new Set(offered.map(({ family }) => family))]);

  const restore = (field: Settings['field']) =>
    route.set({
      field: field === 'title' ? field : undefined,
      profiles: undefined,
      bounds: undefined,
    });

  function toggle(id: string) {
    const others = settings.profiles.filter(
      (other) => other !== id && offered.some((p) => p.id === other),
    );
    route.set({ profiles: settings.profiles.includes(id) ? others : [...others, id] });
  }
</script>

<RailSection
  title="Model profiles"
  status="{settings.profiles.length} of {offered.length}"
  bind:open
>
  <p class="note">
    A profile records how one model, under one prompt, changes word use. The selected profiles also
    inform the headline.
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
  <div class="families">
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
              {#if cost[id] > 0}<small class="note">
                  has too few uses of {formatCounted(cost[id], 'word')}, which η then leaves out
                </small>{/if}
            </span>
            <span class="note size">{formatCount(machineDocuments)} texts</span>
          </label>
        {/each}
      </fieldset>
    {/each}
  </div>
  <button onclick={() => restore(settings.field)}>Restore the default selection</button>
</RailSection>

<style>
  .families {
    columns: 14rem;
    column-gap: 1.5rem;
  }

  fieldset {
    gap: 0.25rem;
    margin-bottom: 0.75rem;
    break-inside: avoid;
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
