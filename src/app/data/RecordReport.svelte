<script lang="ts">
  import { skippedTable, type ImportReport } from '../../corpus/count/report.ts';
  import { describeDateUses } from '../../corpus/read/dates/meanings.ts';
  import { formatCount, formatCounted, formatList } from '../../text/format.ts';
  import TableDownloads from '../charts/TableDownloads.svelte';

  let { report }: { report: ImportReport } = $props();

  const listed = $derived(report.skippedRecords.length);
  const cleaned = $derived(
    Object.entries(report.cleaned).map(([rule, count]) => `${rule} (${formatCount(count)})`),
  );
</script>

<p>
  {formatCounted(report.records, 'record')} read from {formatCounted(report.files.length, 'file')} ({report.format}):
  {formatCount(report.documents)} counted, {formatCount(report.records - report.documents)} skipped.
  {#if report.dates.length > 0}Dates come from {describeDateUses(report.dates)}.{/if}
</p>

{#each Object.entries(report.skipped) as [reason, { count, examples }] (reason)}
  <details>
    <summary>{formatCount(count)} skipped: {reason}</summary>
    <ul class="note">
      {#each examples as example, i (i)}<li>{example}</li>{/each}
    </ul>
  </details>
{/each}

{#if listed > 0}
  <TableDownloads
    name="Skipped records"
    label={listed < report.records - report.documents
      ? `Download the first ${formatCount(listed)} skipped records`
      : 'Download all skipped records'}
    table={() => skippedTable(report)}
  />
{/if}

{#if cleaned.length > 0}<p class="note">Cleaned: {formatList(cleaned)}.</p>{/if}

<style>
  details {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
