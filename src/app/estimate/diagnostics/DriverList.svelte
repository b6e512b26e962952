<script lang="ts">
  import type { Driver } from '../../../estimate/diagnostics/drivers.ts';
  import {
    formatSignedPoints,
    formatRatio,
  } from '../../../report/figures/estimate/driver-table.ts';

  interface Props {
    title: string;
    drivers: Driver[];
    /** The contribution that fills a bar. */
    scale: number;
    /** Whether the share is withheld. The words' parts of it are then withheld too. */
    rangeOnly: boolean;
    onexclude: (word: string) => void;
  }

  let { title, drivers, scale, rangeOnly, onexclude }: Props = $props();
</script>

<table aria-label={title}>
  <thead>
    <tr class="note">
      <th scope="col">{title}</th>
      <th scope="col" title="Its frequency over the frequency that the baseline predicts">Use</th>
      <th scope="col">Points</th>
      <td class="track"></td>
      <td></td>
    </tr>
  </thead>
  <tbody>
    {#each drivers as { word, adds, ratio }, i (i)}
      <tr>
        <th scope="row">{word}</th>
        <td class="note">{ratio === null ? '–' : formatRatio(ratio)}</td>
        <td>{rangeOnly ? '–' : formatSignedPoints(100 * adds)}</td>
        <td>
          <div class={{ down: adds < 0 }} style:width="{(100 * Math.abs(adds)) / scale}%"></div>
        </td>
        <td>
          <button class="link" aria-label="Exclude {word}" onclick={() => onexclude(word)}>
            Exclude
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.12rem 0 0.12rem 0.6rem;
    font-weight: 400;
    text-align: right;
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }

  tbody th {
    font-weight: 500;
  }

  .track {
    width: 22%;
  }

  div {
    height: 0.55rem;
    border-radius: 2px;
    background: var(--accent);
  }

  .down {
    background: var(--muted);
  }
</style>
