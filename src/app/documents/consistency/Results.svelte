<script lang="ts">
  import { resultsByYear } from '../../../documents/consistency/by-year.ts';
  import { CAUTION, originNote, paragraphTable } from '../../../documents/consistency/report.ts';
  import { formatCount, formatCounted, formatShare } from '../../../text/format.ts';
  import DataTable from '../../charts/DataTable.svelte';
  import TableDownloads from '../../charts/TableDownloads.svelte';
  import Choice from '../../controls/Choice.svelte';
  import Notice from '../../layout/Notice.svelte';
  import { shortTitle } from '../short-title.ts';
  import ByYear from './ByYear.svelte';
  import Judges from './Judges.svelte';
  import PaperView from './PaperView.svelte';
  import { session } from './session.svelte.ts';
  import TrainingSet from './TrainingSet.svelte';
  import { votersTable } from './voters-table.ts';

  let { screening, origins, note }: NonNullable<typeof session.result> = $props();
  let position = $state(0);

  const { papers, kappa } = $derived(screening);
  const total = (name: 'flagged' | 'scored') => papers.reduce((sum, one) => sum + one[name], 0);
  const aboutOrigins = $derived(originNote(origins));
  const notes = $derived(`${note} ${aboutOrigins} ${CAUTION}`);
  const table = () => paragraphTable(screening, origins, notes);
</script>

<h2>{formatCount(total('flagged'))} of {formatCounted(total('scored'), 'paragraph')} flagged</h2>
<Notice>{note} {aboutOrigins}</Notice>
<div class="row">
  <Choice
    label="Thresholds"
    hideLabel
    options={{ cautious: 'Few false alarms', balanced: 'Catch more' }}
    value={session.mode}
    onchange={(mode) => (session.mode = mode)}
  />
  <TableDownloads label="Download every paragraph" name="consistency" {table} />
</div>
<details>
  <summary>
    On average, {formatShare(screening.agreement)} of the {screening.voters.length} detectors side with
    the vote{kappa === null ? '' : ` (Fleiss’ κ ${kappa.toFixed(2)})`}
  </summary>
  <DataTable label="Detectors" table={votersTable(screening)} />
</details>
<Judges />
<TrainingSet />

{#if papers.length > 1}
  <ByYear years={resultsByYear(papers, origins)} falsePositives={note} {aboutOrigins} {notes} />
  <label class="field">
    Paper to show
    <select bind:value={position}>
      {#each papers as paper, i (i)}
        <option value={i}>
          {shortTitle(paper.title)} ({paper.flagged} of {paper.scored} flagged)
        </option>
      {/each}
    </select>
  </label>
{/if}
<PaperView paper={papers[position] ?? papers[0]} voters={screening.voters} {origins} />

<style>
  select {
    width: 100%;
  }
</style>
