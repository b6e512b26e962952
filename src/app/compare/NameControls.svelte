<!-- Short names for what is compared. Groups that get the same one are merged. -->
<script lang="ts">
  import { COUNTRY_COLUMN } from '../../estimate/study/columns.ts';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';
  import type { StudySetup } from './study-setup.svelte.ts';

  let { setup }: { setup: StudySetup } = $props();

  /** A longer list is slow to draw, so the rest must be searched for. */
  const MOST_LISTED = 30;
  const id = $props.id();

  let search = $state('');
  const { kind, newNames, originals } = $derived(setup);
  const offered = $derived(kind === 'groups' ? originals : setup.chosen);
  const listed = $derived(
    offered
      .filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
      .slice(0, MOST_LISTED),
  );
  const count = $derived(Object.keys(newNames).length);
  const given = $derived(new Map(Object.entries(newNames)));

  function rename(changes: [string, string][]) {
    const names = [...new Map([...given, ...changes])].filter(([, name]) => name.trim());
    route.set({ compareNames: names.length > 0 ? names : undefined });
  }

  async function mergeIntoContinents() {
    const { continents, countries } = await import('countries-list');
    const known = Object.entries(countries).filter(([code]) =>
      originals.some(({ value }) => value === code),
    );
    rename(known.map(([code, { continent }]) => [code, continents[continent]]));
  }
</script>

<RailSection
  title={kind === 'groups' ? 'Rename or merge' : 'Rename'}
  status={count > 0 ? `${count} renamed` : ''}
  open={false}
>
  {#if kind === 'groups'}<p class="note">Groups that you give the same name are merged.</p>{/if}
  <div class="row note">
    {#if kind === 'groups' && setup.column === COUNTRY_COLUMN}
      <button class="link" onclick={mergeIntoContinents}>Merge into continents</button>
    {/if}
    {#if count > 0}<button class="link" onclick={() => route.set({ compareNames: undefined })}>
        Undo all
      </button>{/if}
  </div>
  {#if offered.length > MOST_LISTED}
    <input type="search" aria-label="Search the names" placeholder="Search" bind:value={search} />
  {/if}
  {#each listed as one (one.value)}
    <label class="field">
      <span>{one.name}</span>
      <input
        aria-label="New name of {one.name}"
        list={id}
        placeholder="New name"
        value={given.get(setup.oldName(one)) ?? ''}
        onchange={(event) => rename([[setup.oldName(one), event.currentTarget.value]])}
      />
    </label>
  {/each}
  <datalist {id}>
    {#each new Set([...given.values(), ...listed.map(({ name }) => name)]) as name (name)}<option
        value={name}
      ></option>{/each}
  </datalist>
</RailSection>

<style>
  span {
    overflow-wrap: anywhere;
  }
</style>
