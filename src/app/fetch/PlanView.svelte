<!-- What the service has in each year and what a fetch would take, before any of it is fetched. -->
<script lang="ts">
  import type { PlannedFetch } from '../../api/fetch/plan.ts';
  import { PUBMED_ADVICE } from '../../corpus/fetch/coverage.ts';
  import {
    describeReplaced,
    describeSample,
    yearTable,
  } from '../../corpus/fetch/describe-fetch.ts';
  import { totalOf } from '../../corpus/fetch/fetch-plan.ts';
  import { SERVICES } from '../../corpus/fetch/services.ts';
  import { nameOf } from '../../corpus/fetch/target.ts';
  import { formatCounted } from '../../text/format.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Notice from '../layout/Notice.svelte';
  import { fetchFlow as flow } from './fetch-flow.svelte.ts';

  let { planned }: { planned: PlannedFetch } = $props();
  const { plan, warnings, suggestsPubMed } = $derived(planned);
  const { label } = $derived(SERVICES[plan.service]);
  const size = $derived(totalOf(plan.strata, 'size'));
  const isUpdate = $derived(plan.purpose === 'update');
  /** A fetch that was begun goes on from the list of unfinished ones. */
  const isBegun = $derived(
    flow.unfinished.some(({ id, received }) => id === planned.id && received > 0),
  );
</script>

{#if size === 0}
  <Notice>{label} has {isUpdate ? 'nothing new for this corpus' : 'no abstracts for this'}.</Notice>
{:else if !isBegun}
  <div class="row">
    <button class="primary" onclick={() => flow.start(planned)}>
      Fetch {formatCounted(size, 'abstract')}
    </button>
    <p>
      {#if isUpdate}
        Years that have grown are fetched again, and each abstract counts once.
        {#if plan.replaced}A new sample takes the place of {describeReplaced(plan.replaced)}.{/if}
      {:else}
        That is {describeSample(plan)} that {label} has since {plan.from.slice(0, 4)}.
      {/if}
    </p>
  </div>
{/if}

{#each warnings as warning, i (i)}<Notice tone="caution">{warning}</Notice>{/each}
{#if suggestsPubMed && !isUpdate}
  <Notice>{PUBMED_ADVICE} <button onclick={() => flow.tryPubMed()}>Look in PubMed</button></Notice>
{/if}

<div class="tables">
  {#each plan.targets as target, index (target.id)}
    {const name = $derived(nameOf(target))}
    {const table = $derived(yearTable(plan, index))}
    {#if table.rows.length > 0}
      <div>
        <h3>{name}</h3>
        <DataTable label="{name} in {label}, by year" {table} download={null} />
      </div>
    {/if}
  {/each}
</div>

<style>
  p {
    flex: 1 1 16rem;
    font-size: 0.9rem;
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr));
    gap: 1.25rem 2.5rem;
    overflow-wrap: break-word;
  }
</style>
