<script lang="ts">
  import ShiftInput from '../controls/ShiftInput.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';
  import type { StudySetup } from './study-setup.svelte.ts';

  let { setup }: { setup: StudySetup } = $props();
  const { members } = $derived(setup.design);
  const moved = $derived(members.filter(({ settings }) => settings.shift).length);

  function move(name: string, shift: number) {
    const others = setup.view.compareShifts.filter(([other]) => other !== name);
    route.set({ compareShifts: [...others, [name, shift]] });
  }
</script>

<RailSection title="When was it written?" status={moved > 0 ? `${moved} moved` : ''} open={false}>
  <p class="note">
    Type how many months pass from writing to the date in the file, such as from a conference’s
    deadline to the conference. The dates move back by that much.
  </p>
  {#each members as { name, settings } (name)}
    <ShiftInput label={name} shift={settings.shift} onchange={(shift) => move(name, shift)} />
  {/each}
</RailSection>
