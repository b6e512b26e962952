<script lang="ts">
  import type { QueryResult } from '../../counts/sql/console-query.ts';
  import { formatCount, formatCounted } from '../../text/format.ts';
  import DataTable from '../charts/DataTable.svelte';

  let { columns, rows, total, statements, corpus }: QueryResult & { corpus: string } = $props();

  const SHOWN = 500;

  const format = (value: number) =>
    String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  const headings = $derived(
    columns.map(({ name, isNumber, isWhole }) => ({
      label: name,
      isWhole,
      format: isNumber ? format : undefined,
    })),
  );
</script>

<p class="note" role="status">
  {formatCounted(total, 'row')} from {corpus}.
  {#if statements > 1}
    Only the first result of your {statements} statements is shown. Run them one at a time to see the
    others.
  {/if}
  {#if total > SHOWN}
    The first {SHOWN} are shown, and a download has
    {total > rows.length ? `the first ${formatCount(rows.length)}` : 'them all'}.
  {/if}
</p>
{#if rows.length > 0}
  <DataTable
    label="Query result"
    table={{ columns: headings, rows: rows.slice(0, SHOWN) }}
    download={() => ({ columns: headings, rows })}
  />
{/if}
