<script lang="ts">
  import { describePeriod, driversSentence, QUESTIONS } from '../../../report/wording/findings.ts';
  import type { Estimate } from '../../../estimate/result.ts';
  import type { Settings } from '../../../estimate/settings.ts';
  import TableDownloads from '../../charts/TableDownloads.svelte';
  import { analysis } from '../../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../../state/create-query.svelte.ts';
  import { latest } from '../../state/latest.ts';
  import { followLink } from '../../state/link-reading.svelte.ts';
  import { route } from '../../state/route.svelte.ts';
  import { workspace } from '../../state/workspace.svelte.ts';
  import { estimateViewSchema } from '../view-state.ts';
  import { driverTable } from '../../../report/figures/estimate/driver-table.ts';
  import DriverList from './DriverList.svelte';

  let { estimate, corpus, settings }: { estimate: Estimate; corpus: string; settings: Settings } =
    $props();

  /** A longer list of excluded words is left to the controls. */
  const RESTORABLE = 12;

  const link = followLink(estimateViewSchema);
  const labels = $derived(estimate.periods.map(({ label }) => label).reverse());
  const period = $derived(labels.find((label) => label === link().drivers));
  const drivers = createQuery(
    () => ({ corpus, settings, period }),
    ({ corpus, settings, period }, work) => analysis.findDrivers(corpus, settings, period, work),
    WHEN_STILL,
  );

  const reading = $derived(
    estimate.periods.find(({ label }) => label === period) ?? estimate.headline,
  );
  const last = latest(() => drivers.current);
  const shown = $derived(last.value);
  const raising = $derived(shown?.raising ?? []);
  const lowering = $derived(shown?.lowering ?? []);
  const scale = $derived(Math.max(raising[0]?.adds ?? 0, -(lowering[0]?.adds ?? 0)));
  const excluded = $derived(workspace.settings.exclude);

  const setExcluded = (words: string[]) =>
    route.set({ exclude: words.length > 0 ? words : undefined });
  const onexclude = (word: string) => setExcluded([...new Set([...excluded, word])]);
</script>

{#snippet list(title: string, drivers: typeof raising)}
  {#if drivers.length > 0}<DriverList
      {title}
      {drivers}
      {scale}
      rangeOnly={reading.rangeOnly}
      {onexclude}
    />{/if}
{/snippet}

<section
  class="stack"
  aria-label={QUESTIONS.drivers}
  aria-busy={!drivers.current && !drivers.problem}
>
  <div class="row">
    <h3>{QUESTIONS.drivers}</h3>
    <select
      aria-label="Period to explain"
      value={period ?? ''}
      onchange={(event) => route.set({ drivers: event.currentTarget.value || undefined })}
    >
      <option value="">{describePeriod(estimate.headline)}, as a whole</option>
      {#each labels as label (label)}<option value={label}>{label}</option>{/each}
    </select>
  </div>

  {#if drivers.problem}
    <p class="note">{drivers.problem}</p>
  {:else if shown}
    <div class="side-by-side lists">
      {@render list('Raise it most', raising)}
      <div class="stack">
        {@render list('Lower it most', lowering)}
        <p class="note">
          {driversSentence(shown, reading)} “Use” compares a word with its baseline. Exclude words that
          name a topic.
        </p>
        <TableDownloads name="Driving words" table={() => driverTable(shown, reading.rangeOnly)} />
      </div>
    </div>
  {:else}
    <p class="note">Weighing the words…</p>
  {/if}

  {#if excluded.length > 0}
    <div class="row note">
      Excluded{excluded.length > RESTORABLE ? ' last' : ''}:
      {#each excluded.slice(-RESTORABLE) as word (word)}
        <button
          aria-label="Put back {word}"
          onclick={() => setExcluded(excluded.filter((other) => other !== word))}
        >
          {word} ×
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }

  h3,
  select {
    font-size: 0.85rem;
  }

  [aria-busy='true'] .lists {
    opacity: 0.45;
  }
</style>
