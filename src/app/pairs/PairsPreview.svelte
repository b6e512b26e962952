<!-- The preview of a table of pairs, with its columns to choose. What it shows is what is used. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { PAIR_ROLES, type PairColumns } from '../../corpus/read/layouts/pairs.ts';
  import { profileId } from '../../counts/formats/profile-file.ts';
  import type { CollectedPairs } from '../../profiles/collect-pairs.ts';
  import { formatBytes, formatCounted, formatList } from '../../text/format.ts';
  import { plainColumns } from '../../text/table.ts';
  import DataTable from '../charts/DataTable.svelte';
  import Answer from '../layout/Answer.svelte';
  import Notice from '../layout/Notice.svelte';
  import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
  import { WorkerClient } from '../state/worker-client.ts';
  import PairReport from './PairReport.svelte';

  interface Props {
    /** It must stay the same for the life of the component. */
    file: File;
    /** The label of the button that accepts the pairs. */
    action: string;
    disabled?: boolean;
    onaccept: (collected: CollectedPairs) => void;
    onremove: () => void;
  }

  let { file, action, disabled = false, onaccept, onremove }: Props = $props();

  const LABELS = {
    human: 'Original',
    machine: 'Rewrite',
    model: 'Model',
    prompt: 'Prompt',
    id: 'Id',
  };
  const SAMPLE_ROWS = 3;
  const EXCERPT = 160;

  let columns: PairColumns = $state.raw({});
  let model = $state('');
  let prompt = $state('');

  const worker = new WorkerClient('pairs');
  const pairs = untrack(() => file);
  const preview = createQuery(
    () => ({ columns, model: model.trim(), prompt: prompt.trim(), rename: true }),
    (request, work) => worker.api.previewPairs({ ...request, pairs }, work),
    WHEN_STILL,
  );

  const shorten = (text: string | null) =>
    text && text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text;
  const sampleOf = ({ pairs }: CollectedPairs) => ({
    columns: plainColumns(['Profile', 'Original', 'Rewrite']),
    rows: pairs
      .slice(0, SAMPLE_ROWS)
      .map((pair) => [shorten(profileId(pair)), shorten(pair.human), shorten(pair.machine)]),
  });
</script>

<section class="file-card stack" aria-label={file.name}>
  <div class="row">
    <h3>{file.name}</h3>
    <span class="note">{formatBytes(file.size)}</span>
    <button class="remove" onclick={onremove}>Remove</button>
  </div>

  <Answer of={preview} loading="Reading the pairs">
    {#snippet children({ layout, outcome })}
      <div class="roles">
        {#each PAIR_ROLES as role (role)}
          <label class="field">
            {LABELS[role]} column
            <select
              value={columns[role] === undefined
                ? (layout.chosen[role] ?? '')
                : (columns[role] ?? '')}
              onchange={(event) =>
                (columns = { ...columns, [role]: event.currentTarget.value || null })}
            >
              <option value="">
                {role === 'machine'
                  ? layout.kind === 'stacked'
                    ? 'In the same column'
                    : 'One for each model'
                  : 'None'}
              </option>
              {#each layout.columns as column (column)}<option>{column}</option>{/each}
            </select>
          </label>
        {/each}
      </div>
      <div class="roles">
        <label class="field">
          Model's name <input bind:value={model} placeholder="As in the file" />
        </label>
        <label class="field">
          Prompt's name <input bind:value={prompt} placeholder="As in the file" />
        </label>
      </div>

      {#if 'problem' in outcome}
        <Notice tone="danger">{outcome.problem}</Notice>
      {:else}
        {const ids = $derived([...new Set(outcome.pairs.map(profileId))])}
        <DataTable label="First pairs of {file.name}" table={sampleOf(outcome)} download={null} />
        <PairReport report={outcome.report} />
        {#each outcome.warnings.slice(0, SAMPLE_ROWS) as warning (warning)}
          <Notice tone="caution">{warning}</Notice>
        {/each}
        <div class="row">
          <button
            class="primary"
            disabled={disabled || preview.busy}
            onclick={() => onaccept(outcome)}
          >
            {action}
          </button>
          <span class="note" role="status">
            {formatCounted(outcome.pairs.length, 'pair')} of
            {ids.length > SAMPLE_ROWS ? formatCounted(ids.length, 'profile') : formatList(ids)}
          </span>
        </div>
      {/if}
    {/snippet}
  </Answer>
</section>

<style>
  h3 {
    margin: 0;
    overflow-wrap: anywhere;
  }

  .remove {
    margin-left: auto;
  }

  .roles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }
</style>
