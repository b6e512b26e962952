<!-- Shows whether the result holds under other settings, which is what a reviewer asks first. -->
<script lang="ts">
  import { choicesSentence } from '../../report/wording/study-answer.ts';
  import type { Difference, Study, StudyDesign } from '../../estimate/study/study.ts';
  import { choicesTable } from '../../report/figures/study/tables.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Notice from '../layout/Notice.svelte';
  import { analysis } from '../state/analysis.ts';
  import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
  import { route } from '../state/route.svelte.ts';

  interface Props {
    study: Study;
    design: StudyDesign;
    gap: Difference;
    paused: boolean;
  }

  let { study, design, gap, paused }: Props = $props();

  const others = createQuery(
    () =>
      paused
        ? null
        : { design, a: gap.a, b: gap.b, comparisons: gap.comparisons, period: gap.period },
    ({ design, ...gap }, work) => analysis.gapOverChoices(design, gap, work),
    WHEN_STILL,
  );
</script>

<section
  class="ruled stack"
  aria-label="Other choices"
  aria-busy={!others.current && !others.problem}
>
  <h2>Does the gap depend on the settings?</h2>
  {#if others.problem}
    <Notice tone="danger">{others.problem}</Notice>
  {:else if others.current}
    {const choices = $derived([{ choice: 'These settings', study }, ...others.current])}
    <p>{choicesSentence(choices, gap)}</p>
    <details>
      <summary class="note">Each choice</summary>
      <div class="stack">
        <DataTable label="The gap under other choices" table={choicesTable(choices, gap)} />
        <p class="note">
          A placebo is the reading on text from before ChatGPT, where the truth is 0. Choose a word
          set by its error where the answer is known, and never by the gap that it gives:
          <a href={route.link({ view: 'validate' })}>Validate</a> measures that error, and searches for
          the best set.
        </p>
      </div>
    </details>
  {:else}
    <p class="note" role="status">Trying other settings…</p>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }
</style>
