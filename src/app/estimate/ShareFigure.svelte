<script lang="ts">
  import { isDated } from '../../calendar/periods.ts';
  import type { Estimate } from '../../estimate/result.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import DataTable from '../charts/DataTable.svelte';
  import { recentPeriods } from '../../report/figures/time-marks.ts';
  import Figure from '../charts/Figure.svelte';
  import Choice from '../controls/Choice.svelte';
  import Notice from '../layout/Notice.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery } from '../state/create-query.svelte.ts';
  import { followLink } from '../state/link-reading.svelte.ts';
  import { route } from '../state/route.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { defaultStacking, dividedLike, layersOf, type Stacking } from '../../report/figures/estimate/layers.ts';
  import { pinLabel } from './pin-label.ts';
  import type { ShareChartData } from '../../report/figures/estimate/share-chart.ts';
  import { shareFigure } from '../../report/figures/estimate/figures.ts';
  import { shareTable } from '../../report/figures/estimate/share-table.ts';
  import { estimateViewSchema } from './view-state.ts';

  interface Props {
    estimate: Estimate;
    request: { corpus: string; settings: Settings };
    range: ShareChartData['range'];
    /** The interval or the range has yet to come. */
    pending: boolean;
  }

  let { estimate, request, range, pending }: Props = $props();

  const link = followLink(estimateViewSchema);
  const { allYears, pin, resemblance } = $derived(link());
  const { method } = $derived(request.settings);
  const stack = $derived(link().stack ?? defaultStacking(method));

  const isResemblance = $derived(
    stack !== 'total' && (method === 'abstracts' || (method === 'calibrated' && resemblance)),
  );
  const split = createQuery(
    () => (isResemblance ? request : null),
    ({ corpus, settings }) =>
      analysis.estimateCorpus(corpus, {
        ...settings,
        method: 'calibrated',
        holdBeforeRelease: true,
      }),
  );

  const show = (next: Stacking) =>
    route.set({ stack: next, resemblance: resemblance || stack === 'total' || undefined });

  const pinned = createQuery(
    () => pin ?? null,
    ({ corpus, settings }) => analysis.estimateCorpus(corpus, settings),
  );

  /** The estimate that gives the layers. The last split stays while only the word set changes. */
  const layered = $derived.by(() => {
    if (!isResemblance) return estimate;
    return split.answered?.corpus === request.corpus ? split.value : null;
  });
  const periods = $derived(
    isResemblance && layered ? dividedLike(estimate.periods, layered) : estimate.periods,
  );
  const profiles = $derived(workspace.profilesOf(layered?.profiles ?? [], request.settings.field));
  const recent = $derived(recentPeriods(periods));
  const foldable = $derived(recent.length < estimate.periods.length);
  const data = $derived({
    periods: allYears ? periods : recent,
    layers: layersOf(profiles, stack, isResemblance ? [] : estimate.alike),
    isResemblance,
    range,
    pinned: pinned.value?.periods ?? [],
  });

  const nameOf = (corpus?: string) => workspace.corpora.find(({ id }) => id === corpus)?.name;
  const label = $derived(
    pinned.value && pinned.answered
      ? pinLabel(pinned.answered, request, pinned.value.headline, nameOf)
      : undefined,
  );
</script>

{#if isDated(estimate.periods[0])}
  <Figure
    {...shareFigure(data, estimate, request.settings, label)}
    pending={pending || split.busy || pinned.busy}
    table={() => shareTable({ ...data, periods }, request.settings)}
  >
    {#snippet actions()}
      {#if foldable}
        <label class="check">
          <input
            type="checkbox"
            checked={allYears}
            onchange={() => route.set({ allYears: !allYears || undefined })}
          />
          All years
        </label>
      {/if}
      <Choice
        label="Show"
        hideLabel
        options={stack === 'total'
          ? { total: 'Total', model: 'Resemblance to models' }
          : { total: 'Total', model: 'Model', family: 'Family', profile: 'Model and prompt' }}
        value={stack}
        onchange={show}
      />
      <button onclick={() => route.set({ pin: pin ? undefined : request })}>
        {pin ? 'Unpin' : 'Pin to compare'}
      </button>
    {/snippet}
  </Figure>
{:else}
  <DataTable label="LLM-style share" table={shareTable(data, request.settings)} />
{/if}

{#if split.problem}
  <Notice tone="caution">The split by model cannot be shown. {split.problem}</Notice>
{/if}
{#if pinned.problem}<Notice tone="caution">
    The pinned result cannot be shown. {pinned.problem}
  </Notice>{/if}
