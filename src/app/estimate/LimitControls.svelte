<!-- Limits an estimate or a comparison to some years, and to some types of document. -->
<script lang="ts">
  import { parseRange, yearOf } from '../../calendar/periods.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import Checklist from '../controls/Checklist.svelte';
  import YearRange from '../controls/YearRange.svelte';
  import RailSection from '../layout/RailSection.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';

  let {
    corpus,
    settings,
    hasTypes = true,
  }: { corpus: CorpusEntry; settings: Settings; hasTypes?: boolean } = $props();

  const TYPE = 'type';
  let open = $state(false);

  const [first, last] = $derived([corpus.span.first, corpus.span.last].map(yearOf));
  const range = $derived(parseRange(settings.years ?? '') ?? corpus.span);
  const isSet = $derived(settings.years !== undefined || (hasTypes && settings.keep !== undefined));

  const types = createQuery(
    () => (open && hasTypes && corpus.hasRecords ? corpus.id : null),
    async (id) =>
      (await analysis.listCovariates(id)).includes(TYPE)
        ? analysis.columnValues(id, TYPE, { field: 'abstract', groups: [] })
        : [],
  );
  const options = $derived(
    (types.current ?? []).map(({ value, name, documents }) => ({
      key: value,
      label: name,
      documents,
    })),
  );

  function keepTypes(chosen: string[]) {
    const others = Object.entries(settings.keep ?? {}).filter(([column]) => column !== TYPE);
    const isLimit = chosen.length > 0 && chosen.length < options.length;
    const all = isLimit ? [...others, [TYPE, chosen]] : others;
    route.set({ keep: all.length > 0 ? Object.fromEntries(all) : undefined });
  }
</script>

<RailSection title="Years and types" status={isSet ? 'limited' : 'all'} bind:open>
  {#if corpus.span.first >= 0}
    <YearRange
      label="Read"
      years={Array.from({ length: last - first + 1 }, (_, i) => first + i)}
      value={[yearOf(range.first), yearOf(range.last)]}
      onchange={(from, to) =>
        route.set({
          years: from <= first && to >= last ? undefined : `${from}:${to}`,
          compareIn: undefined,
        })}
    />
    <p class="note">Other years are left out of the baseline too.</p>
  {/if}
  {#if options.length > 0}
    <Checklist
      label="Types of document"
      {options}
      chosen={settings.keep?.[TYPE] ?? options.map(({ key }) => key)}
      onchange={keepTypes}
    />
  {/if}
  {#if !hasTypes && settings.keep}<p class="note">
      Whole corpora are compared with all their types of document.
    </p>{/if}
  {#if isSet}<button onclick={() => route.set({ years: undefined, keep: undefined })}>
      Lift the limits
    </button>{/if}
</RailSection>
