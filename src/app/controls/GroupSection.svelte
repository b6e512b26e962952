<!-- The groups that an estimate reads. None chosen means all. -->
<script lang="ts">
  import type { CorpusSummary } from '../../counts/corpus-summary.ts';
  import RailSection from '../layout/RailSection.svelte';
  import { route } from '../state/route.svelte.ts';
  import Checklist from './Checklist.svelte';

  let {
    title,
    groups,
    chosen,
  }: { title: string; groups: CorpusSummary['groups']; chosen: string[] } = $props();

  const isAll = $derived(chosen.length === 0);
  const options = $derived(
    groups.map(({ name, documents }) => ({ key: name, label: name || '(no group)', documents })),
  );
  const onchange = (groups: string[]) =>
    route.set({ groups: groups.length > 0 ? groups : undefined });
</script>

{#if groups.length > 1 || !isAll}
  <RailSection {title} status={isAll ? 'all' : `${chosen.length} of ${groups.length}`} open={false}>
    <Checklist label="Groups" {options} {chosen} {onchange}>
      <label class="check">
        <input type="checkbox" checked={isAll} disabled={isAll} onchange={() => onchange([])} />
        All groups
      </label>
    </Checklist>
  </RailSection>
{/if}
