<!-- Every chart: a title, a legend, the plot at its container's width, a caption, its table and downloads. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import DataTable from './DataTable.svelte';
  import Downloads from './Downloads.svelte';
  import { chartDrawer } from './draw-chart.ts';
  import FigureOptions from './FigureOptions.svelte';
  import { getFigureSource } from './figure-source.ts';
  import { figureFormats, tableFormats } from './formats.ts';
  import { legendAt } from '../../report/figures/palette.ts';
  import type { FigureContent } from './standalone-figure.ts';
  import type { TableData } from '../../text/table.ts';

  interface Props extends FigureContent {
    table: () => TableData;
    /** Controls that belong to this chart. */
    actions?: Snippet;
    /** A layer that the legend lists has yet to come. A download waits for it. */
    pending?: boolean;
  }

  let { title, caption, legend, chart, table, actions, pending, ...ownSource }: Props = $props();
  const viewSource = getFigureSource();
  const formats = {
    ...figureFormats(() => ({ title, caption, legend, chart, ...viewSource(), ...ownSource })),
    ...tableFormats(() => table()),
  };

  /** A hidden view measures 0, and keeps its last width instead. */
  let width = $state(0);
  let tableOpen = $state(false);
  let optionsOpen = $state(false);
  const entries = $derived(legendAt(legend, width || innerWidth));

  function draw(container: HTMLElement) {
    const drawChart = chartDrawer(container);
    $effect(() => {
      if (width > 0) drawChart({ width, ...chart(width) });
    });
  }
</script>

<figure class="stack">
  <div class="row ends heading">
    <h2 class="figure-title">{title}</h2>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>

  {#if entries.length > 0}
    <ul class="row">
      {#each entries as { label, colour, dashed, dotted }, i (i)}
        <li><i class={{ dashed, dotted }} style:color={colour}></i>{label}</li>
      {/each}
    </ul>
  {/if}

  <div
    class="plot"
    role="img"
    aria-label={title}
    bind:clientWidth={null, (now) => (width = now || width)}
    {@attach draw}
  ></div>

  <figcaption class="stack note">
    {#each caption?.split('\n') ?? [] as paragraph, i (i)}<p>{paragraph}</p>{/each}
    <div class="row ends">
      <button class="link" aria-expanded={tableOpen} onclick={() => (tableOpen = !tableOpen)}>
        {tableOpen ? 'Hide table' : 'Show table'}
      </button>
      <div class="row">
        <Downloads name={title} {formats} {pending} />
        <button
          class="link"
          aria-expanded={optionsOpen}
          onclick={() => (optionsOpen = !optionsOpen)}
        >
          Layout
        </button>
      </div>
    </div>
    {#if optionsOpen}<FigureOptions />{/if}
    {#if tableOpen}<DataTable label="Table: {title}" table={table()} download={null} />{/if}
  </figcaption>
</figure>

<style>
  figure {
    gap: 0.5rem;
    margin: 0;
  }

  /* The headings of two neighbouring charts get the same height, whatever controls they have. */
  .heading:has(div) {
    min-height: 2.1rem;
  }

  ul {
    gap: 0.1rem 1rem;
    margin: 0;
    padding: 0;
    font-size: 0.82rem;
    list-style: none;
  }

  i {
    display: inline-block;
    width: 0.7rem;
    height: 0.7rem;
    margin-right: 0.35rem;
    border-radius: 2px;
    background: currentColor;
  }

  i.dashed,
  i.dotted {
    width: 1.1rem;
    height: 0.3rem;
    border-top: 2px dashed;
    border-radius: 0;
    background: none;
  }

  i.dotted {
    border-top-style: dotted;
  }

  .plot :global(svg) {
    --plot-background: var(--paper);
  }

  figcaption {
    gap: 0.3rem;
  }

  button.link {
    min-height: 24px;
    font-size: 0.8rem;
  }

  figcaption :global(td) {
    color: var(--ink);
  }
</style>
