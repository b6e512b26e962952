<script lang="ts">
  import { profileName, type ProfileInfo } from '../../../counts/formats/profile-file.ts';
  import { familyLegend } from '../../../report/figures/palette.ts';
  import { route } from '../../state/route.svelte.ts';

  let { offered, chosen }: { offered: ProfileInfo[]; chosen: ProfileInfo[] } = $props();

  const LARGE = 250;
  const large = $derived(offered.filter(({ machineDocuments }) => machineDocuments >= LARGE));

  const choose = (profiles: ProfileInfo[]) =>
    route.set({
      prefOf: profiles.length === offered.length ? undefined : profiles.map(({ id }) => id),
    });
  const toggle = (profile: ProfileInfo) =>
    choose(offered.filter((other) => chosen.includes(other) !== (other === profile)));
</script>

<details>
  <summary>Profiles: {chosen.length} of {offered.length}</summary>
  <div class="row">
    <button onclick={() => choose(offered)}>All</button>
    <button onclick={() => choose(large)} disabled={large.length === 0}>
      With {LARGE} texts or more
    </button>
    <button onclick={() => choose([])}>None</button>
  </div>
  <div class="families">
    {#each familyLegend(offered) as { label, colour } (label)}
      <fieldset style:accent-color={colour}>
        <legend>{label}</legend>
        {#each offered.filter(({ family }) => family === label) as profile (profile.id)}
          <label class="check">
            <input
              type="checkbox"
              checked={chosen.includes(profile)}
              onchange={() => toggle(profile)}
            />
            {profileName(profile)}
          </label>
        {/each}
      </fieldset>
    {/each}
  </div>
</details>

<style>
  details[open] {
    flex-basis: 100%;
  }

  summary,
  legend {
    padding: 0;
    font-size: 0.875rem;
    font-weight: 600;
  }

  .row {
    margin: 0.75rem 0;
  }

  .families {
    columns: 13rem;
  }

  fieldset {
    padding-bottom: 0.75rem;
    break-inside: avoid;
  }
</style>
