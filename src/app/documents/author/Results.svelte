<script lang="ts">
  import type { AuthorScores } from '../../../documents/author/screen.ts';
  import {
    DEFAULT_RATE,
    exportTable,
    NAMESAKES,
    signalsOf,
    summarise,
  } from '../../../documents/author/signals.ts';
  import { formatCount, formatCounted, formatShare } from '../../../text/format.ts';
  import DataTable from '../../charts/DataTable.svelte';
  import TableDownloads from '../../charts/TableDownloads.svelte';
  import Slider from '../../controls/Slider.svelte';
  import AuthorResult from './AuthorResult.svelte';
  import { study } from './study.svelte.ts';

  const RATES = [0.005, 0.01, 0.02, DEFAULT_RATE, 0.05, 0.1];
  const KS = [0, 0.5, 1, 1.5, 2, 2.5, 3];
  const THETAS = Array.from({ length: 201 }, (_, step) => (step - 100) / 100);

  let { screening }: { screening: AuthorScores } = $props();
  const { rate, k } = $derived(study);
  const theta = $derived(study.theta ?? screening.theta);

  const signals = $derived(signalsOf(screening, { k, theta, rate }));
  const shown = $derived(
    signals.authors.find(({ author }) => author === study.shown) ?? signals.authors[0],
  );
  const overview = $derived({
    columns: [
      { label: 'Author' },
      ...['Later papers', 'Calibrated signals', 'LAW signals'].map((label) => ({
        label,
        format: formatCount,
      })),
    ],
    rows: signals.authors.map(({ author, later }) => [
      author,
      later.length,
      later.filter((paper) => paper.calibratedSignal).length,
      later.filter((paper) => paper.lawSignal).length,
    ]),
  });
</script>

<section class="ruled stack" aria-label="Signals">
  <h2>Signals</h2>
  {#each summarise(signals) as sentence, s (s)}<p>{sentence}</p>{/each}
  <div class="side-by-side" style:--narrowest="17rem">
    <Slider
      label="False-positive rate"
      stops={RATES}
      value={rate}
      format={(share) => formatShare(share, 1)}
      oninput={(value) => (study.rate = value)}
    />
    <Slider
      label="LAW's k"
      stops={KS}
      value={k}
      format={String}
      oninput={(value) => (study.k = value)}
    />
    <Slider
      label="LAW's θ"
      stops={THETAS}
      value={theta}
      format={(value) => value.toFixed(2)}
      oninput={(value) => (study.theta = value)}
    />
  </div>
  <p class="note">
    {NAMESAKES} The rates can be higher in another field.
    {#if screening.passedOver > 0}
      {formatCounted(screening.passedOver, 'author')} had too little history or no later paper.
    {/if}
  </p>
  <TableDownloads
    label="Download all signals"
    name="author-style"
    table={() => exportTable(signals)}
  />

  {#if signals.authors.length > 1}
    <DataTable
      label="Authors"
      table={overview}
      onpick={(row) => (study.shown = signals.authors[row].author)}
    />
  {/if}
  {#key shown.author}<AuthorResult author={shown} {signals} vector={screening.vector} />{/key}
</section>
