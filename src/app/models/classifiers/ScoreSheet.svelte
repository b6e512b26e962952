<script lang="ts">
  import type { Scores } from '../../../profiles/classifiers/scores.ts';
  import {
    calledMachineTable,
    classTable,
    confusionTable,
  } from '../../../profiles/classifiers/tables.ts';
  import { formatCount, formatInterval, formatShare } from '../../../text/format.ts';
  import DataTable from '../../charts/DataTable.svelte';
  import Figure from '../../charts/Figure.svelte';
  import { confusionChart } from './matrix-charts.ts';

  interface Props {
    title: string;
    scores: Scores;
    /** Whether the table of single sources starts open. */
    bySource?: boolean;
  }

  let { title, scores, bySource = false }: Props = $props();
  const { accuracy, baseline, humanCalledMachine: wronged } = $derived(scores);
</script>

<section class="stack" aria-label={title}>
  <h2>{title}</h2>
  <div class="side-by-side" style:--narrowest="26rem">
    <p>
      <b>{formatShare(accuracy.value, 1)}</b> accuracy
      <span class="note">
        95% interval {formatInterval(accuracy)}, on {formatCount(accuracy.of)} texts. Always naming the
        largest class gets {formatShare(baseline)}.
      </span>
    </p>
    {#if wronged}
      <p>
        <b>{formatShare(wronged.value, 1)}</b> of human texts wrongly called machine
        <span class="note">
          95% interval {formatInterval(wronged)}: {formatCount(wronged.count)} of
          {formatCount(wronged.of)}.
        </span>
      </p>
    {/if}
  </div>

  <div class={['columns', { wide: scores.classes.length > 4 }]}>
    <Figure
      title="Who is taken for whom"
      caption="{title}. A row is who wrote the texts and a column what they were called, in per cent of the row. The stronger the shade, the larger the share."
      chart={(width) => confusionChart(scores, width)}
      table={() => confusionTable(scores)}
    />
    <DataTable label="{title}: each class" table={classTable(scores)} />
  </div>

  {#if scores.calledMachine.length > 0}
    <details open={bySource}>
      <summary>How often each source was called machine</summary>
      <DataTable label="{title}: each source" table={calledMachineTable(scores)} />
    </details>
  {/if}
</section>

<style>
  section {
    gap: 1rem;
  }

  .wide {
    grid-template-columns: minmax(0, 1fr);
  }

  b {
    font: 600 2rem/1.2 var(--serif);
  }

  span {
    display: block;
  }
</style>
