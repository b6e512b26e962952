<script lang="ts">
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import { METHOD_NAMES } from '../../estimate/methods/descriptions.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Figure from '../charts/Figure.svelte';
  import Notice from '../layout/Notice.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery } from '../state/create-query.svelte.ts';
  import { baselineName, placeboChart, placeboPoints } from './placebo-chart.ts';
  import {
    LEGEND,
    METHOD_STYLES,
    SCORE_COLUMNS,
    scoreCells,
    TRIAL_COLUMNS,
    trialCells,
  } from './scores.ts';
  import Working from './Working.svelte';

  let { corpus, settings }: { corpus: CorpusEntry; settings: Settings } = $props();

  const test = createQuery(
    // Nothing is drawn here, so a new seed must not restart the test.
    () => ({ corpus: corpus.id, settings: { ...settings, seed: 0 } }),
    ({ corpus, settings }, work) => analysis.cleanPeriods(corpus, settings, work),
  );

  /** Where the truth is 0, the bias is the error. */
  const withoutBias = <T,>(cells: T[]) => cells.toSpliced(2, 1);
</script>

<section class="stack" aria-label="Placebo">
  <h2>Does it read zero before ChatGPT?</h2>
  <p>
    Whatever a method reads in {corpus.name} before November 2022 is error. Ending the baseline earlier
    frees more such periods, and shows how the error grows with the distance from it.
  </p>

  <Working on={test} label="Reading the periods before ChatGPT…">
    {#snippet children(runs)}
      {#if runs.length === 0}
        <Notice>
          This test needs dated text from before November 2022, and these counts have none.
        </Notice>
      {:else}
        <Figure
          title="LLM-style share read where the truth is 0"
          legend={LEGEND}
          caption="Each reading is of a period after its baseline and before ChatGPT."
          chart={(width) => placeboChart(runs, width)}
          table={() => ({
            columns: [
              { label: 'Baseline' },
              { label: 'Method' },
              { label: 'Period' },
              ...TRIAL_COLUMNS,
            ],
            rows: placeboPoints(runs).map((point) => [
              point.baseline,
              METHOD_STYLES[point.method].label,
              point.label,
              ...trialCells(point),
            ]),
          })}
        />
        <DataTable
          label="Errors on clean periods"
          table={{
            columns: [{ label: 'Baseline' }, { label: 'Method' }, ...withoutBias(SCORE_COLUMNS)],
            rows: runs.flatMap((run) =>
              METHOD_NAMES.filter((method) => run.trials[method].length > 0).map((method) => [
                baselineName(run),
                METHOD_STYLES[method].label,
                ...withoutBias(scoreCells(run.trials[method])),
              ]),
            ),
          }}
        />
        <p class="note">
          A share cannot fall below 0, so this test catches only overestimates: a method that always
          read 0 would pass. Read it together with the known mixtures. The paper’s method has no
          intervals.
        </p>
      {/if}
    {/snippet}
  </Working>
</section>
