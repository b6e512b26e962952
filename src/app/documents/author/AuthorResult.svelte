<script lang="ts">
  import {
    exportTable,
    summarise,
    type AuthorSignals,
    type Signals,
  } from '../../../documents/author/signals.ts';
  import { formatCounted, formatList } from '../../../text/format.ts';
  import DataTable from '../../charts/DataTable.svelte';
  import { getFigureSource } from '../../charts/figure-source.ts';
  import Figure from '../../charts/Figure.svelte';
  import Notice from '../../layout/Notice.svelte';
  import { evidenceFigure, LEGEND, papersTable, timelineFigure } from './charts.ts';

  let { author, signals, vector }: { author: AuthorSignals; signals: Signals; vector: string } =
    $props();
  let picked = $state(-1);

  const viewSource = getFigureSource();
  const about = (texts: string) => `${texts} by ${author.author}. ${viewSource().subject ?? ''}`;

  const paper = $derived(author.later.at(picked) ?? author.later[0]);
  const scores = $derived([
    ...author.earlier.map((one) => ({ ...one, value: one.score })),
    ...author.later.map((one) => ({ ...one, value: one.score, above: one.calibratedSignal })),
  ]);
  const changes = $derived([
    ...author.earlier.map((one) => ({ ...one, value: one.change })),
    ...author.later.map((one) => ({ ...one, value: one.change, above: one.anomaly })),
  ]);
  const summaries = $derived(summarise(signals));
  const terms = $derived(paper.terms.map(({ label, weight }) => ({ label: `“${label}”`, weight })));
</script>

<h2>{author.author}</h2>
{#if author.spellings.length > 1}<p class="note">
    Written as {formatList(author.spellings.map((name) => `“${name}”`))}.
  </p>{/if}
{#if author.earlier.length === 2}
  <Notice tone="caution">Two papers give one change and no deviation, so k has no effect.</Notice>
{/if}

<div class="side-by-side">
  <Figure
    title="Calibrated score"
    subject={about('Papers')}
    legend={LEGEND}
    caption="How far each paper lies in the LLM direction, beyond what the baseline leads one to expect."
    credit={summaries[0]}
    {...timelineFigure(scores, signals.threshold, 'Score')}
  />
  <Figure
    title="Style change (LAW, step 1)"
    subject={about('Papers')}
    legend={LEGEND}
    caption="By the {vector} vector, a substitute for TextSETTR. A later paper is measured from the baseline's last. An anomaly is a signal only if its cosine also exceeds θ."
    credit={summaries[1]}
    {...timelineFigure(changes, author.changeLimit, 'Change')}
  />
</div>

<DataTable
  label="Later papers"
  table={papersTable(author)}
  download={() => exportTable({ ...signals, authors: [author] })}
  onpick={(row) => (picked = row)}
/>

<h3>Evidence for “{paper.title}”</h3>
{#if paper.coauthors > 0}<p class="note">
    It has {formatCounted(paper.coauthors, 'co-author')}, who may have written any of it.
  </p>{/if}
<div class="side-by-side">
  <Figure
    title="Terms that moved the score"
    subject={about(`“${paper.title}”`)}
    caption="The terms of this paper that added most to its calibrated score, or took most away."
    {...evidenceFigure(terms, 'Part of the score', [
      'Commoner in LLM text',
      'Commoner in human texts',
    ])}
  />
  {#if paper.moved.length > 0}
    <Figure
      title="Features that moved"
      subject={about(`“${paper.title}”`)}
      caption="The difference from the author's baseline, in standard deviations of human abstracts."
      {...evidenceFigure(paper.moved, 'Difference', ['More than usual', 'Less than usual'])}
    />
  {:else}
    <p class="note">
      A neural vector's axes have no names. The stylometric one shows which features moved.
    </p>
  {/if}
</div>

<style>
  h3 {
    margin-top: 1.5rem;
    overflow-wrap: anywhere;
  }
</style>
