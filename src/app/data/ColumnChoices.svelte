<!-- Which column of a table plays which role, and which others are kept to compare by. -->
<script lang="ts">
  import { ROLES, type ImportChoices, type Role } from '../../corpus/read/choices.ts';
  import { DATE_NAMES, describeDateUses } from '../../corpus/read/dates/meanings.ts';
  import type { Preview } from '../../corpus/read/preview.ts';
  import { formatList } from '../../text/format.ts';

  interface Props {
    table: Preview;
    choices: ImportChoices;
    onchoose: (changes: ImportChoices) => void;
  }

  let { table, choices, onchoose }: Props = $props();

  const LABELS = {
    text: 'Abstract',
    title: 'Title',
    date: 'Date',
    group: 'Group',
    authors: 'Authors',
    id: 'Id',
  };
  const COVARIATE_NAMES: Record<string, string> = { authors: 'number of authors' };
  /** No column's name starts with a space. */
  const BEST_DATE = ' best';

  const kept = $derived(choices.covariates ?? []);
  const found = $derived(
    table.covariates
      .filter((name) => !kept.includes(name))
      .map((name) => COVARIATE_NAMES[name] ?? name),
  );
  const keepable = $derived(
    table.columns.filter(
      (column) => ![...kept, table.chosen.text, table.chosen.title].includes(column),
    ),
  );
  const hasReceived = $derived(
    table.dates.length > 0 &&
      table.dateColumns.some(({ meaning }) => meaning === 'received') &&
      !table.dates.some(({ meaning }) => meaning === 'received'),
  );

  function valueOf(role: Role): string {
    if (choices[role] !== undefined) return choices[role] ?? '';
    return role === 'date' && table.dates.length > 1 ? BEST_DATE : (table.chosen[role] ?? '');
  }

  /** Columns of dates come first. Where there are several, each says what it means. */
  function optionsOf(role: Role): { column: string; label: string }[] {
    const dates = role === 'date' ? table.dateColumns : [];
    const columns = [...dates.map(({ column }) => column), ...table.columns, valueOf(role)];
    return [...new Set(columns)]
      .filter((column) => column && column !== BEST_DATE)
      .map((column) => {
        const { meaning = 'unknown' } = dates.find((date) => date.column === column) ?? {};
        const isPlain = meaning === 'unknown' || dates.length === 1;
        const label = isPlain ? column : `${column} (${DATE_NAMES[meaning]})`;
        return { column, label };
      });
  }

  function keep(select: HTMLSelectElement) {
    onchoose({ covariates: [...kept, select.value] });
    select.value = '';
  }
</script>

<div class="roles">
  {#each ROLES as role (role)}
    <label class="field">
      {LABELS[role]} column
      <select
        value={valueOf(role)}
        onchange={({ currentTarget: { value } }) =>
          onchoose({ [role]: value === BEST_DATE ? undefined : value || null })}
      >
        <option value="" disabled={role === 'text'}>None</option>
        {#if role === 'date' && (table.dateColumns.length > 1 || table.dates.length > 1)}
          <option value={BEST_DATE}>Best available</option>
        {/if}
        {#each optionsOf(role) as { column, label } (column)}
          <option value={column}>{label}</option>
        {/each}
      </select>
    </label>
  {/each}
</div>

{#if hasReceived || table.dates.some(({ meaning }) => meaning !== 'unknown')}
  <p class="note">
    Dates come from {describeDateUses(table.dates)}.
    {#if hasReceived}There is also a date received, which is nearer the time of writing.{/if}
  </p>
{/if}

<div class="row kept">
  <span class="note">
    You can compare by: {found.length > 0
      ? formatList(found)
      : kept.length > 0
        ? ''
        : 'nothing yet'}
  </span>
  {#each kept as column (column)}
    <button
      aria-label="Do not keep {column}"
      onclick={() => onchoose({ covariates: kept.filter((other) => other !== column) })}
    >
      {column} ×
    </button>
  {/each}
  <select aria-label="Keep another column" onchange={(event) => keep(event.currentTarget)}>
    <option value="">Keep another column…</option>
    {#each keepable as column (column)}<option value={column}>{column}</option>{/each}
  </select>
  {#if kept.length > 0}<span class="note">Numbers are put into up to five ranges.</span>{/if}
</div>

<style>
  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }

  .kept select {
    width: 12.5rem;
    font-size: 0.85rem;
  }
</style>
