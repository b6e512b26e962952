<script lang="ts">
  import { SERVICES } from '../../corpus/fetch/services.ts';
  import TaskStatus from '../layout/TaskStatus.svelte';
  import { fetchFlow as flow } from './fetch-flow.svelte.ts';
  import FetchOutcome from './FetchOutcome.svelte';
  import FetchSettings from './FetchSettings.svelte';
  import PlanView from './PlanView.svelte';
  import ServiceNotice from './ServiceNotice.svelte';
  import TargetSearch from './TargetSearch.svelte';
  import UnfinishedFetches from './UnfinishedFetches.svelte';

  const { planning, fetching } = flow;
  const { label } = $derived(SERVICES[flow.service]);
  const { addition } = $derived(flow);
  const sent = $derived(
    addition?.purpose === 'earlyYears' && addition.isOfJournals
      ? 'the names of the journals'
      : 'the corpus’s query',
  );

  /** The buttons that begin an addition are far down the page. */
  const bringIntoView = (heading: HTMLElement) => {
    requestAnimationFrame(() => heading.scrollIntoView({ block: 'center' }));
  };
</script>

{#if fetching.result}<FetchOutcome outcome={fetching.result} />{/if}

<section class="stack" aria-label="Fetch abstracts">
  {#if addition}
    <div class="row ends heading">
      {#key addition}
        <h2 {@attach bringIntoView}>
          {addition.purpose === 'update' ? 'Update' : 'Add early years to'} “{addition.file.name}”
        </h2>
      {/key}
      {#if !fetching.busy}<button onclick={() => flow.reset()}>Close</button>{/if}
    </div>
  {:else}
    <h2>Fetch a journal’s abstracts</h2>
  {/if}

  <TaskStatus task={fetching} label="Fetching from {label}" />
  {#if fetching.busy}
    <p class="note">
      You can use the other views meanwhile. If you cancel or close this page, you can continue here
      later.
    </p>
  {:else}
    <UnfinishedFetches />
    {#if addition?.purpose === 'earlyYears'}
      <p>
        <button class={{ primary: flow.chosen.length === 0 }} onclick={() => flow.plan([])}>
          Look up its {addition.isOfJournals ? 'journals' : 'query'} in {label}
        </button>
        or name {addition.isOfJournals ? 'them' : 'journals'} yourself:
      </p>
    {/if}
    {#if addition?.purpose !== 'update'}<TargetSearch />{/if}
    <TaskStatus task={planning} label="Asking {label} for each year’s numbers" />
    {#if planning.result}
      <PlanView planned={planning.result} />
    {:else if !planning.busy && (flow.chosen.length > 0 || addition?.purpose === 'update')}
      <div><button onclick={() => flow.plan()}>Ask for each year’s numbers again</button></div>
    {/if}
    <FetchSettings />
  {/if}
  <ServiceNotice service={flow.service} sent={addition ? sent : 'what you type here'} />
</section>

<style>
  section {
    gap: 0.75rem;
    padding: 1.25rem;
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  .heading {
    overflow-wrap: anywhere;
  }
</style>
