<!-- High- and low-scoring abstracts of an own corpus, from its files while they are at hand. -->
<script lang="ts">
  import type { Evidence } from '../../engine/evidence/score-abstracts.ts';
  import { describeScale, describeScore, listsOf } from '../../engine/evidence/wording.ts';
  import type { CorpusEntry } from '../../counts/catalogue.ts';
  import type { Settings } from '../../estimate/settings.ts';
  import TableDownloads from '../charts/TableDownloads.svelte';
  import FileButton from '../controls/FileButton.svelte';
  import Notice from '../layout/Notice.svelte';
  import TaskStatus from '../layout/TaskStatus.svelte';
  import { analysis } from '../state/analysis.ts';
  import { loadedTexts } from '../state/loaded-texts.svelte.ts';
  import { Task } from '../state/task.svelte.ts';
  import MarkedAbstract from './MarkedAbstract.svelte';

  let { corpus, settings }: { corpus: CorpusEntry; settings: Settings } = $props();

  const files = $derived(loadedTexts.of(corpus.id));
  const task = new Task<Evidence>(() => [corpus.id, settings]);

  const score = (texts = files) =>
    task.run((work) => analysis.scoreAbstracts(corpus.id, settings, texts ?? [], work));

  /** Wrong files must not take the place of the right ones. */
  async function pick(picked: File[]) {
    const { id } = corpus;
    if (await score(picked.map((file) => ({ file, choices: {} })))) loadedTexts.pick(id, picked);
  }

  function ondrop(event: DragEvent) {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (dropped.length === 0) return;
    event.preventDefault();
    void pick(dropped);
  }

  // svelte-ignore state_referenced_locally
  if (files) void score();
</script>

<div class="stack" role="group" aria-label="Examples" {ondrop}>
  <TaskStatus {task} label="Scoring" />
  {#if task.result && !task.busy}
    {const result = $derived(task.result)}
    <Notice tone="caution">{result.caution}</Notice>
    <p class="note">
      {describeScale(result)} Marked are the words that <mark>raise</mark> a score most, and those
      that <mark class="lowers">lower</mark> it.
    </p>
    <TableDownloads
      name="Scores of {corpus.name}"
      label="Download every score, with ids and columns"
      table={() => result.scores}
    />
    {#each listsOf(result) as { heading, examples } (heading)}
      <h3>{heading}</h3>
      {#each examples as example, i (i)}
        <MarkedAbstract {example} score={describeScore(example, result)} />
      {/each}
    {/each}
  {:else if !files && !task.busy}
    <p>
      Etascope keeps counts and no texts. Pick the files that {corpus.name} was counted from, or drop
      them on this text. They are read in this browser and not stored.
    </p>
  {/if}

  <div class="row">
    {#if files && !task.result && !task.busy}
      <button class="primary" onclick={() => score()}>Score the abstracts</button>
    {/if}
    <FileButton label={files ? 'Use other files' : 'Open the exports'} multiple onfiles={pick} />
  </div>
</div>

<style>
  div :global(mark) {
    padding: 0 0.1em;
    border-radius: 3px;
    background: var(--caution-soft);
    color: var(--caution);
    font-weight: 600;
  }

  div :global(mark.lowers) {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: inherit;
    text-decoration: underline dotted;
  }
</style>
