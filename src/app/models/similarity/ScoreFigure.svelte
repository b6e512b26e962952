<script lang="ts">
  import type { Field } from '../../../counts/formats/file-header.ts';
  import {
    METRIC_NAMES,
    type Metric,
    type SimilarityReport,
  } from '../../../profiles/similarity/measure.ts';
  import Figure from '../../charts/Figure.svelte';
  import { familyLegend } from '../../../report/figures/palette.ts';
  import Notice from '../../layout/Notice.svelte';
  import { releaseChart } from './release-chart.ts';
  import { scoreTable } from './score-table.ts';

  interface Props {
    report: SimilarityReport;
    metric: Metric;
    field: Field;
    /** Whose scores they are, for the title. */
    whose: string;
    subject?: string;
    credit?: string;
  }

  let { report, metric, field, whose, ...source }: Props = $props();

  const points = $derived(
    report.comparisons.flatMap((row) => {
      const score = row[metric];
      return score && row.field === field ? [{ ...row, ...score }] : [];
    }),
  );
  const caption = $derived(
    [
      'Mean F1 with its 95% interval, by the month of the model’s release.',
      'Points of one model stand side by side.',
      'A dot compares one prompt’s texts with the originals;',
      'a hollow diamond compares two prompts on the same texts.',
      'A high score says that a model changed little.',
      metric === 'bertScore' ? `The encoder is ${report.encoder}.` : '',
      metric === 'bertScore' && report.sample
        ? `Each point is a fixed sample of up to ${report.sample} pairs.`
        : '',
    ].join(' '),
  );
</script>

{#if points.length > 0}
  <Figure
    title="{METRIC_NAMES[metric]} of {field}s, {whose}"
    {...source}
    {caption}
    legend={familyLegend(points)}
    chart={(width) => releaseChart(points, width)}
    table={() => scoreTable(points)}
  />
{:else if report.comparisons.some((row) => row.field === field)}
  <Notice>BERTScore needs an encoder: choose one, and score again.</Notice>
{:else}
  <Notice>There are no {field}s among {whose}; choose the other field above.</Notice>
{/if}
