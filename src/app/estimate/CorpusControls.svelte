<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { dateInUse, dateSentence } from '../../estimate/dates.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import PeriodChoice from '../controls/PeriodChoice.svelte';
  import GroupSection from '../controls/GroupSection.svelte';
  import ShiftInput from '../controls/ShiftInput.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';
  import BaselineControls from './BaselineControls.svelte';
  import LimitControls from './LimitControls.svelte';

  let { corpus, settings }: { corpus: CorpusEntry; settings: Settings } = $props();
</script>

<RailSection title="Time">
  <PeriodChoice value={settings.by} onchange={(by) => route.set({ by })} />
  <BaselineControls {settings} />
  {#if route.params.view !== 'words' && corpus.span.first >= 0}
    <ShiftInput
      label="Publication delay, in months"
      shift={settings.shift}
      onchange={(shift) => route.set({ shift: shift || undefined })}
    />
    {#if dateInUse(corpus) || settings.shift}
      <p class="note">{dateSentence(corpus, settings.shift)}</p>
    {/if}
  {/if}
</RailSection>

<GroupSection title="Groups" groups={corpus.groups} chosen={settings.groups} />
{#if route.params.view !== 'words'}<LimitControls {corpus} {settings} />{/if}
