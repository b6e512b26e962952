<script lang="ts">
  import type { YearResult } from '../../../documents/consistency/by-year.ts';
  import { yearTable } from '../../../documents/consistency/report.ts';
  import { getFigureSource, setFigureSource } from '../../charts/figure-source.ts';
  import Figure from '../../charts/Figure.svelte';
  import TableDownloads from '../../charts/TableDownloads.svelte';
  import { LEVEL_LEGEND, ORIGIN_LEGEND, partsFigure, rateFigure } from './year-charts.ts';

  interface Props {
    years: YearResult[];
    /** How often the vote flags untouched paragraphs, in a sentence. */
    falsePositives: string;
    aboutOrigins: string;
    /** For each row of the download. */
    notes: string;
  }

  let { years, falsePositives, aboutOrigins, notes }: Props = $props();

  const viewSource = getFigureSource();
  setFigureSource(() => ({ ...viewSource(), credit: falsePositives }));
</script>

<div class="side-by-side" style:--narrowest="24rem">
  <Figure
    title="Papers with a flagged paragraph"
    caption="With 95% intervals. False alarms alone flag most long papers, so compare years, not heights."
    {...rateFigure(years, ({ inconsistent }) => inconsistent)}
  />
  <Figure
    title="How inconsistent the papers look"
    caption="By each paper’s share of flagged paragraphs, in steps of 20%."
    {...partsFigure(years, 'levels', LEVEL_LEGEND)}
  />
  {#if years.some(({ inconsistent }) => inconsistent.count > 0)}
    <Figure
      title="Flagged papers attributed to AI"
      caption="Those with an AI-like flagged paragraph. Years before 2023 show what false alarms alone give."
      {...rateFigure(years, ({ attributedToAi }) => attributedToAi)}
    />
    <Figure
      title="Human against AI"
      caption={aboutOrigins}
      {...partsFigure(years, 'origins', ORIGIN_LEGEND)}
    />
    <Figure
      title="Severity of flagged paragraphs"
      caption="How far they stray from the abstract, by relevance in steps of 0.2."
      {...partsFigure(years, 'severity', LEVEL_LEGEND)}
    />
  {:else}<p class="note">
      No paragraph is flagged, so there is no origin or severity to chart.
    </p>{/if}
</div>
<TableDownloads
  label="Download all results by year"
  name="consistency-by-year"
  table={() => yearTable(years, notes)}
/>
