<!-- Offers to fetch the corpus of a link, if the link says how it was fetched. -->
<script lang="ts">
  import * as v from 'valibot';
  import { fetchQuerySchema } from '../../corpus/fetch/fetch-plan.ts';
  import { SERVICES } from '../../corpus/fetch/services.ts';
  import { describeTarget } from '../../corpus/fetch/target.ts';
  import { formatCount, formatList } from '../../text/format.ts';
  import TaskStatus from '../layout/TaskStatus.svelte';
  import { route } from '../state/route.svelte.ts';
  import { fetchFlow as flow } from './fetch-flow.svelte.ts';
  import KeyField from './KeyField.svelte';
  import ServiceNotice from './ServiceNotice.svelte';

  let { name }: { name?: string } = $props();
  const reading = $derived(v.safeParse(fetchQuerySchema, route.params.corpusFetch));
</script>

{#if reading.success}
  {const query = $derived(reading.output)}
  {const label = $derived(SERVICES[query.service].label)}
  <section class="stack" aria-label="Fetch it again">
    <h2>It can be fetched again</h2>
    <p>
      It came from {label}: abstracts for {formatList(query.targets.map(describeTarget))}, published
      from
      {query.from} to {query.until}, at most {formatCount(query.perYear)} a year. {label} changes its
      records daily, so you get a similar sample, not the same one, and your numbers may differ from the
      sender’s.
    </p>
    <TaskStatus task={flow.fetching} label="Fetching from {label}" />
    {#if !flow.fetching.busy}
      <div>
        <button class="primary" onclick={() => flow.fetchAgain(query, name)}>
          Fetch it from {label}
        </button>
      </div>
      {#if flow.fetching.problem}<KeyField service={query.service} />{/if}
    {/if}
    <ServiceNotice service={query.service} sent="this query" />
  </section>
{/if}

<style>
  section {
    padding: 1.25rem;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
</style>
