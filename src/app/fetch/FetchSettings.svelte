<script lang="ts">
  import { LARGEST_SAMPLE } from '../../corpus/fetch/fetch-plan.ts';
  import { fetchFlow as flow } from './fetch-flow.svelte.ts';
  import KeyField from './KeyField.svelte';

  /** The numbers on show are asked for again, since they would not be those of the fetch. */
  function replan() {
    if (flow.chosen.length > 0) void flow.plan();
  }

  /**
   * Plans the fetch again, since an API key has its own allowance. A fetch that stopped midway
   * keeps its plan, so that it can be resumed.
   */
  function useKey() {
    if (!flow.fetching.problem) replan();
  }
</script>

<details>
  <summary>Years, sample and key</summary>
  <div class="stack">
    {#if flow.addition?.purpose !== 'update'}
      <div class="row">
        <label class="field">
          From the year
          <input type="number" placeholder="2015" bind:value={flow.scope.from} onchange={replan} />
        </label>
        <label class="field">
          Abstracts a year, at most
          <input
            type="number"
            min="1"
            max={LARGEST_SAMPLE}
            placeholder="automatic"
            bind:value={flow.scope.perYear}
            onchange={replan}
          />
        </label>
        <label class="field">
          Seed of the sample
          <input
            type="number"
            min="0"
            placeholder="1"
            bind:value={flow.scope.seed}
            onchange={replan}
          />
        </label>
      </div>
    {/if}
    <KeyField service={flow.service} onchange={useKey} />
  </div>
</details>

<style>
  summary {
    font-size: 0.875rem;
  }

  .stack {
    gap: 0.6rem;
    margin-top: 0.6rem;
  }

  label {
    flex: 0 1 11rem;
  }
</style>
