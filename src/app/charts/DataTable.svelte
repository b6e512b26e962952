<script lang="ts">
  import { cellText, type TableData } from '../../text/table.ts';
  import TableDownloads from './TableDownloads.svelte';

  interface Props {
    label: string;
    table: TableData;
    /** What to download, where that is more than is shown. Null if downloads are offered elsewhere. */
    download?: (() => TableData) | null;
    /** Makes the first cell of each row a button. */
    onpick?: (row: number) => void;
  }

  let { label, table, download = () => table, onpick }: Props = $props();

  const SHORT_TEXT_CHARACTERS = 24;
  const LONG_TEXT_CHARACTERS = 60;
</script>

<div>
  <!-- A region that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div role="region" aria-label={label} tabindex="0">
    <table>
      <thead>
        <tr>
          {#each table.columns as column, c (c)}
            <th scope="col" class={{ number: column.format }}>{column.label}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as row, r (r)}
          <tr>
            {#each table.columns as column, c (c)}
              {const text = $derived(cellText(row[c], column))}
              <td
                class={{
                  number: column.format,
                  'short-text': text.length <= SHORT_TEXT_CHARACTERS,
                  'long-text': text.length > LONG_TEXT_CHARACTERS,
                }}
              >
                {#if onpick && c === 0}
                  <button class="link" onclick={() => onpick(r)}>{text}</button>
                {:else}
                  {text}
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if download}<div class="downloads"><TableDownloads name={label} table={download} /></div>{/if}
</div>

<style>
  .downloads {
    display: flex;
    justify-content: end;
    margin-top: 0.25rem;
  }

  [role='region'] {
    max-height: 28rem;
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
  }

  th,
  td {
    padding: 0.3rem 0.6rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--paper);
    color: var(--muted);
    font-weight: 500;
    vertical-align: bottom;
  }

  :is(th, td):first-child {
    padding-left: 0;
    white-space: nowrap;
  }

  /* A long title wraps, so that the results beside it stay on the screen. */
  td:first-child > button {
    min-width: 8rem;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }

  /* On a narrow screen the table scrolls, rather than setting one word to a line. */
  .short-text {
    white-space: nowrap;
  }

  .long-text {
    min-width: 14rem;
  }

  .number {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
