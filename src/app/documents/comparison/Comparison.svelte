<script lang="ts">
  import { tick } from 'svelte';
  import type { DetectorComparison } from '../../../documents/comparison/compare.ts';
  import type { LabelledSet } from '../../../documents/comparison/labelled-set.ts';
  import FileButton from '../../controls/FileButton.svelte';
  import TaskStatus from '../../layout/TaskStatus.svelte';
  import { Task } from '../../state/task.svelte.ts';
  import { WorkerClient } from '../../state/worker-client.ts';
  import Results from './Results.svelte';
  import Setup from './Setup.svelte';

  const { api } = new WorkerClient('comparison');
  const reading = new Task<LabelledSet>();
  let setup = $state<Setup>();
  const comparing = new Task<DetectorComparison>(() => [reading.result, setup?.chosen()]);
  const set = $derived(reading.result);
  const busy = $derived(reading.busy || comparing.busy);

  function compare() {
    const choices = setup?.chosen();
    if (set && choices) void comparing.run((work) => api.compare({ ...choices, set }, work));
  }

  async function tryExample() {
    if (!(await reading.run(api.madeUpSet))) return;
    // The choices exist once the form is on the page.
    await tick();
    compare();
  }
</script>

<div class="stack page">
  <div class="stack intro">
    <h1>How well do the detectors do on your texts?</h1>
    <p class="note">
      Open a table with the columns <b>text</b> and <b>label</b>, or <b>human</b> and
      <b>machine</b>. With <b>author</b> or <b>id</b>, related texts stay in one split. With
      <b>history</b>, the author’s earlier texts, the author-style detectors can take part.
    </p>
    <fieldset class="row" disabled={busy}>
      <FileButton
        label="Open a labelled set"
        primary={!set}
        onfiles={([file]) => reading.run((work) => api.loadLabelledSet({ set: file }, work))}
      />
      <button onclick={tryExample}>Try a made-up example</button>
    </fieldset>
    <TaskStatus task={reading} label="Reading the set" />
    {#if set}<p><b>{set.name}:</b> {set.reading}</p>{/if}
  </div>

  {#if set}
    <Setup
      bind:this={setup}
      hasHistories={set.examples.some((example) => example.history)}
      {busy}
      onstart={compare}
    />
  {/if}

  <TaskStatus task={comparing} label="Preparing the detectors" />
  {#if comparing.result}<Results result={comparing.result} />{/if}
</div>

<style>
  .page {
    gap: 1.75rem;
  }

  .intro {
    max-width: 48rem;
  }
</style>
