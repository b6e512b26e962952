<!-- The preview of some files with the same layout, and the columns chosen in them. -->
<script lang="ts">
  import type { ImportChoices } from '../../corpus/read/choices.ts';
  import { withoutFlags } from '../../problem.ts';
  import { formatBytes, formatCounted } from '../../text/format.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Notice from '../layout/Notice.svelte';
  import ColumnChoices from './ColumnChoices.svelte';
  import FileList from './FileList.svelte';
  import { importFlow } from './import-flow.svelte.ts';
  import { UNREADABLE, type Card } from './picked-files.svelte.ts';

  let { card }: { card: Card } = $props();
  const { layout, choices, files } = $derived(card);

  const ORDERS = {
    'day-first': 'Day first',
    'month-first': 'Month first',
    'year-first': 'Year first',
  };
  const SAMPLE_ROWS = 3;
  const LISTED_PARTS = 5;

  const id = $props.id();
  let place: number | null = $state(null);

  const [first] = $derived(files);
  const tables = $derived(
    files.flatMap(({ preview: { tables, problem } }) =>
      tables.filter((table) => problem || !table.problem),
    ),
  );
  const open = $derived(tables.find((table) => table.openDate));
  const table = $derived(
    tables[place ?? -1] ?? open ?? tables.find((table) => !table.problem) ?? tables.at(0),
  );
  const problem = $derived(files.length === 1 ? first.preview.problem : null);
  const partsLeftOut = $derived(files.flatMap(({ preview }) => preview.partsLeftOut));

  const shorten = (text: string, length: number) =>
    text.length > length ? `${text.slice(0, length)}…` : text;
  const sample = $derived({
    columns: ['Date', 'Title', 'Abstract', 'Group', 'Authors'].map((label) => ({ label })),
    rows: (table?.sample ?? [])
      .slice(0, SAMPLE_ROWS)
      .map(({ date, title, abstract, group, authors }) =>
        [
          date,
          shorten(title, 70),
          shorten(abstract, 160),
          shorten(group, 40),
          shorten(authors.join('; '), 40),
        ].map((text) => text || null),
      ),
  });

  const choose = (changes: ImportChoices) => importFlow.picked.choose(layout, changes);
</script>

<section class="file-card stack" aria-label={first.file.name}>
  <div class="row">
    <h2>
      {first.file.name}{files.length > 1
        ? ` and ${formatCounted(files.length - 1, 'more file')}`
        : ''}
    </h2>
    <span class="note">
      {table?.format ?? (layout === UNREADABLE ? 'Not readable' : first.preview.kind)},
      {formatBytes(files.reduce((total, { file }) => total + file.size, 0))}
    </span>
    <button class="remove" onclick={() => importFlow.remove(files)}>
      {files.length > 1 ? 'Remove all' : 'Remove'}
    </button>
  </div>

  {#if files.length > 1}<FileList {files} />{/if}
  {#if problem}<Notice tone="danger">{withoutFlags(problem)}</Notice>{/if}
  {#if partsLeftOut.length > 0}
    <Notice>
      Left out, while the rest is counted:
      <ul>
        {#each partsLeftOut.slice(0, LISTED_PARTS) as part, i (i)}<li>
            {withoutFlags(part)}
          </li>{/each}
        {#if partsLeftOut.length > LISTED_PARTS}
          <li>{formatCounted(partsLeftOut.length - LISTED_PARTS, 'more part')}</li>
        {/if}
      </ul>
    </Notice>
  {/if}

  {#if table}
    <ColumnChoices {table} {choices} onchoose={choose} />

    {#each table.warnings as warning (warning)}
      <Notice tone="caution">
        {withoutFlags(warning)}
        {#if table.chosen.date}
          <button onclick={() => choose({ date: table.chosen.date })}>It dates the papers</button>
        {/if}
      </Notice>
    {/each}

    {#if open?.openDate}
      <Notice tone={choices.dayOrder ? 'info' : 'caution'}>
        <div class="row" role="radiogroup" aria-label="Order of day and month">
          A date such as {open.openDate.example} can be read two ways. Which is it?
          {#each open.openDate.orders as order (order)}
            <label class="check">
              <input
                type="radio"
                name="{id}-order"
                checked={choices.dayOrder === order}
                onchange={() => choose({ dayOrder: order })}
              />
              {ORDERS[order]}
            </label>
          {/each}
        </div>
        {#if tables.length > 1}A file whose own dates settle the order keeps that order.{/if}
      </Notice>
    {/if}

    {#if tables.length > 1}
      <label class="row note">
        First records of
        <select
          value={tables.indexOf(table)}
          onchange={(event) => (place = Number(event.currentTarget.value))}
        >
          {#each tables as { name }, i (i)}<option value={i}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    {#if sample.rows.length > 0}
      <DataTable label="First records of {table.name}" table={sample} download={null} />
    {/if}
  {/if}
</section>

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  .remove {
    margin-left: auto;
  }

  ul {
    margin: 0.25rem 0 0;
    padding-left: 1.25rem;
  }

  select {
    max-width: 100%;
    color: var(--ink);
  }
</style>
