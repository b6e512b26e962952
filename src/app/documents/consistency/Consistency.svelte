<script lang="ts">
  import { YEARS_FILE, type BundledYears } from '../../../documents/consistency/by-year.ts';
  import { DEFAULT_ENCODER } from '../../../inference/onnx/model-source.ts';
  import { fetchBundledJson } from '../../../platform/browser/bundled-files.ts';
  import { formatCounted } from '../../../text/format.ts';
  import FileButton from '../../controls/FileButton.svelte';
  import Notice from '../../layout/Notice.svelte';
  import TaskStatus from '../../layout/TaskStatus.svelte';
  import ModelPicker from '../../neural/ModelPicker.svelte';
  import { createQuery } from '../../state/create-query.svelte.ts';
  import { takeDroppedFiles } from '../../state/dropped-files.ts';
  import ReviewPapers from '../review/ReviewPapers.svelte';
  import RealFinding from './RealFinding.svelte';
  import RealPapers from './RealPapers.svelte';
  import Results from './Results.svelte';
  import { session } from './session.svelte.ts';

  const read = $derived(session.reading.result);
  const checked = $derived(session.checking.result);
  const isChecked = $derived(session.result !== null && checked?.review === read?.review);
  const notes = $derived([...(read?.skipped ?? []), ...((isChecked && checked?.skipped) || [])]);
  takeDroppedFiles((files) => session.read(files));

  const bundled = createQuery(
    () => `data/${YEARS_FILE}`,
    (path) => fetchBundledJson<BundledYears>(path, document.baseURI, 'The results for real papers'),
  );
</script>

<h1>Do a paper’s paragraphs fit its abstract, and hold together?</h1>
{#if !checked && bundled.value}<RealFinding {...bundled.value} />{/if}
<p>
  Give one paper, or many for results by year: plain text, Markdown, LaTeX, JATS, TEI, docx, PDF, or
  a table with the columns <code>abstract</code> and <code>paragraphs</code>. They are read on this
  device.
</p>

<ModelPicker label="Sentence encoder" defaultName={DEFAULT_ENCODER} bind:value={session.encoder} />
<details>
  <summary>Add your own classifier to the vote</summary>
  <div class="stack">
    <p class="note">
      Such as a fine-tuned Longformer or SciBERT in ONNX. It reads the abstract and then the
      paragraph, and votes with its label “inconsistent”, or else the second of two.
    </p>
    <ModelPicker label="Consistency classifier" bind:value={session.classifier} />
  </div>
</details>

<label class="field">
  Paper, with its abstract
  <textarea rows="5" bind:value={session.text}></textarea>
</label>
<fieldset class="row" disabled={session.busy}>
  <button disabled={!session.text.trim()} onclick={() => session.read([{ pasted: session.text }])}>
    Use this text
  </button>
  <FileButton label="Open papers" multiple onfiles={(files) => session.read(files)} />
  <button class="link" onclick={() => session.tryExample()}> Try a made-up example </button>
</fieldset>
<TaskStatus task={session.reading} label="Reading" />

{#if read}
  {#key read}<ReviewPapers review={read.review} {notes} open={!isChecked} />{/key}
  <div class="row">
    <button
      class={{ primary: !isChecked }}
      disabled={!session.encoder || session.busy}
      onclick={() => session.check()}
    >
      Check {formatCounted(read.review.papers.length, 'paper')}
    </button>
    {#if !session.encoder && !isChecked}<span class="note">
        Choose a sentence encoder above first.
      </span>{/if}
  </div>
{/if}
<TaskStatus task={session.checking} label="Scoring paragraphs" />

{#if session.result}
  {#if !isChecked}
    <p class="note">The results below are those of your earlier papers.</p>
  {:else if !checked?.source}
    <p class="note">
      These scores of the made-up paper were computed beforehand with {checked?.encoder}, so nothing
      was downloaded.
    </p>
  {/if}
  <Results {...session.result} />
{:else if checked}
  {#if !session.busy}
    <Notice>
      The last result is for other paragraphs. Check again, or tick the same ones to see it.
    </Notice>
  {/if}
{:else if bundled.value}
  <RealPapers {...bundled.value} />
{:else if bundled.problem}
  <Notice tone="danger">{bundled.problem}</Notice>
{/if}
