<!-- What is compared with what. -->
<script lang="ts">
  import { methodOf } from '../../estimate/methods/descriptions.ts';
  import { columnLabel } from '../../estimate/study/columns.ts';
  import Checklist from '../controls/Checklist.svelte';
  import Choice from '../controls/Choice.svelte';
  import GroupSection from '../controls/GroupSection.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';
  import type { StudySetup } from './study-setup.svelte.ts';
  import { firstAmong, MOST_COMPARED } from './view-state.ts';

  let { setup }: { setup: StudySetup } = $props();
  const { corpus, kind, columns, column, hold, candidates, chosen, settings } = $derived(setup);

  const options = $derived(
    candidates.map(({ value, name, documents }) => ({ key: value, label: name, documents })),
  );
  const choose = (values: string[]) => route.set({ [setup.key]: values });
</script>

<RailSection title="Compare" status="{chosen.length} of {candidates.length}">
  <Choice
    label="What to compare"
    hideLabel
    options={{ corpora: 'Corpora', groups: 'Groups of this corpus' }}
    value={kind}
    onchange={(compare) => route.set({ compare, compareIn: undefined })}
  />
  {#if kind === 'groups' && (columns.length > 1 || setup.byCovariate)}
    <label class="field">
      Compare by
      <select
        value={column}
        onchange={({ currentTarget: { value } }) =>
          route.set({ compareColumn: value, comparedGroups: undefined, compareNames: undefined })}
      >
        {#each columns as name (name)}<option value={name}>{columnLabel(name)}</option>{/each}
      </select>
    </label>
  {/if}

  {#if kind === 'groups' && chosen.length > 1 && methodOf(settings).needsRecords}
    <Choice
      label="Set each against"
      options={{ rest: 'All the others', pairs: 'Each other' }}
      value={setup.design.against === 'rest' ? 'rest' : 'pairs'}
      onchange={(compareAgainst) => route.set({ compareAgainst })}
    />
  {/if}

  <Checklist
    label="Compared"
    {options}
    chosen={chosen.map(({ value }) => value)}
    most={MOST_COMPARED}
    onchange={choose}
  />
  {#if candidates.length > 4}
    <div class="row note">
      <button
        class="link"
        onclick={() => choose(firstAmong(candidates, MOST_COMPARED).map(({ value }) => value))}
      >
        Tick {candidates.length > MOST_COMPARED ? `the largest ${MOST_COMPARED}` : 'all'}
      </button>
      <button class="link" onclick={() => choose([])}>Untick all</button>
    </div>
  {/if}

  {#if kind === 'groups' && columns.length > 1}
    <label class="field">
      Hold fixed
      <select
        value={hold ?? ''}
        onchange={({ currentTarget: { value } }) => route.set({ compareHold: value || undefined })}
      >
        <option value="">nothing</option>
        {#each columns.filter((name) => name !== column) as name (name)}
          <option value={name}>{columnLabel(name)}</option>
        {/each}
      </select>
    </label>
    <p class="note">
      Compares like with like. If one journal has larger teams, say, holding the number of authors
      fixed shows the gap that would remain at the same team sizes.
    </p>
  {/if}
</RailSection>

{#if setup.byCovariate}
  <GroupSection title="Within groups" groups={corpus.groups} chosen={settings.groups} />
{/if}
