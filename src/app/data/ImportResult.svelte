<script lang="ts">
  import { timelineOf } from '../../counts/timeline.ts';
  import { hasEarlyYears, resolveSettings } from '../../estimate/defaults.ts';
  import { explain, withoutFlags } from '../../problem.ts';
  import { formatCounted } from '../../text/format.ts';
  import Figure from '../charts/Figure.svelte';
  import Notice from '../layout/Notice.svelte';
  import { saveFile } from '../save-file.ts';
  import { route } from '../state/route.svelte.ts';
  import { storage } from '../state/storage.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { documentsChart, documentsTable } from './documents-chart.ts';
  import { importFlow, type ImportOutcome } from './import-flow.svelte.ts';
  import { deleteCorpus } from './own-corpora.ts';
  import RecordReport from './RecordReport.svelte';
  import Screening from './Screening.svelte';
  import Warnings from './Warnings.svelte';

  let { result }: { result: ImportOutcome } = $props();
  const { corpus, report, warnings, saving, order } = $derived(result);
  const unsaved = $derived(storage.unsaved.find(({ entry }) => entry.id === corpus.id));
  const earlier = $derived(order.target?.entry);
  const name = $derived(storage.saved.find(({ entry }) => entry.id === corpus.id)?.entry.name);
  let problem: string | null = $state(null);

  const { by } = $derived(resolveSettings({}, { corpus }));
  const timeline = $derived(timelineOf(corpus.totals, { field: corpus.fields[0], groups: [], by }));
  const { tooCoarse, documents } = $derived(timeline);
  const periods = $derived(timeline.periods.map((one, t) => ({ ...one, documents: documents[t] })));
  const isInUse = $derived(
    [workspace.corpusId, workspace.settings.baselineCorpus].includes(corpus.id),
  );
  const choice = $derived(isInUse ? {} : workspace.choosing(corpus.id));
</script>

<section class="stack" aria-label="Import report">
  <div class="row ends">
    <h2>{name ?? corpus.name}: {formatCounted(corpus.documents, 'abstract')} counted</h2>
    <a class="button primary" href={route.link({ ...choice, view: 'estimate' })}>
      Show the estimate
    </a>
  </div>

  {#await saving}
    <p class="note">The counts are being saved. You can look at them meanwhile.</p>
  {:then notSaved}
    {#if notSaved && unsaved}
      <Notice tone="danger">
        The counts were not saved, and last only until you close this page. {notSaved}
        <button onclick={() => saveFile(`${corpus.name}.parquet`, unsaved.file)}>
          Download them
        </button>
      </Notice>
    {/if}
  {/await}
  {#if earlier?.id === corpus.id}
    <Notice>The corpus already held every abstract in these files, so it is unchanged.</Notice>
  {:else if earlier}
    <Notice>
      Added {formatCounted(corpus.documents - earlier.documents, 'abstract')}.
      {#if [corpus, earlier].every(({ id }) => storage.saved.some(({ entry }) => entry.id === id))}
        The earlier version is still saved, since links that you shared lead to it.
        <button
          onclick={() => deleteCorpus(earlier.id).catch((error) => (problem = explain(error)))}
        >
          Delete the earlier version
        </button>
      {/if}
    </Notice>
  {/if}
  {#if problem}<Notice tone="danger">{problem}</Notice>{/if}
  <Warnings
    warnings={[
      ...order.leftOut.map(({ preview }) => `Not read: ${preview.problem}`),
      ...warnings,
    ].map(withoutFlags)}
  />
  {#if report}<Screening {report} onundo={() => importFlow.countUnscreened(result)} />{/if}
  {#if !hasEarlyYears(corpus)}
    <Notice tone="caution">
      This corpus has too few abstracts from before ChatGPT to show how people write in it, so its
      share can only be given as a range. Adding abstracts from 2015 to 2021 narrows that.
    </Notice>
  {/if}

  {#if report}<RecordReport {report} />{/if}

  {#if corpus.span.first >= 0}
    <Figure
      title="Documents by {by}"
      caption={tooCoarse > 0
        ? `Not shown: ${formatCounted(tooCoarse, 'document')} with no ${by} in the date.`
        : undefined}
      chart={(width) => documentsChart(periods, width)}
      table={() => documentsTable(periods)}
    />
  {/if}
</section>

<style>
  a {
    text-decoration: none;
  }
</style>
