<script lang="ts">
  import type { DetectResult } from '../../../api/detect.ts';
  import { FIELD_NAMES, FIELDS, type Field } from '../../../documents/detectors/fields.ts';
  import type { DetectorSpec } from '../../../documents/detectors/specs.ts';
  import { PARTS, type ScoredPart } from '../../../documents/detectors/texts.ts';
  import { formatCounted } from '../../../text/format.ts';
  import Choice from '../../controls/Choice.svelte';
  import FileButton from '../../controls/FileButton.svelte';
  import Notice from '../../layout/Notice.svelte';
  import TaskStatus from '../../layout/TaskStatus.svelte';
  import { takeDroppedFiles } from '../../state/dropped-files.ts';
  import { loadedPairs } from '../../state/loaded-pairs.svelte.ts';
  import { Task } from '../../state/task.svelte.ts';
  import { WorkerClient } from '../../state/worker-client.ts';
  import SkippedFiles from '../SkippedFiles.svelte';
  import DetectorPicker from './DetectorPicker.svelte';
  import { MADE_UP_EXAMPLE } from './made-up-example.ts';
  import Results from './Results.svelte';

  const { api } = new WorkerClient('detectors');
  const scoring = new Task<DetectResult & { inputs: unknown[] }>();

  let pasted = $state('');
  let files = $state.raw<File[]>([]);
  let humanFiles = $state.raw<File[]>([]);
  let part = $state<ScoredPart>('paragraphs');
  let field = $state<Field | ''>('');
  let specs = $state.raw<DetectorSpec[]>([]);

  takeDroppedFiles((dropped) => (files = dropped));

  const hasInput = $derived(files.length > 0 || pasted.trim() !== '');
  // A result stays on show when these change, so that an unreadable file does not take it away.
  const inputs = $derived([files.length > 0 ? files : pasted, part, specs, field, humanFiles]);
  const isOutdated = $derived(scoring.result?.inputs.some((input, at) => input !== inputs[at]));
  const nameOf = (chosen: File[]) =>
    chosen.length === 1 ? chosen[0].name : formatCounted(chosen.length, 'file');

  function score() {
    const request = {
      files: files.length > 0 ? files : [{ pasted }],
      part,
      detectors: specs,
      field: field || undefined,
      human: humanFiles,
      pairs: loadedPairs.pairs,
    };
    const scored = inputs;
    return scoring.run(async (work) => ({ ...(await api.detect(request, work)), inputs: scored }));
  }

  function tryExample() {
    [pasted, files, part] = [MADE_UP_EXAMPLE, [], 'paragraphs'];
    if (specs.length > 0) score();
  }
</script>

<div class="stack">
  <h1>How unusual is this text for a human?</h1>
  <p>
    Our own detector, or any of four published ones, scores an English text. A higher score is more
    like LLM text. Beside each stands its false-positive rate: the share of known-human texts of
    similar length that score at least as high. It is not the chance that a person wrote this one.
  </p>

  <div class="side-by-side setup" style:--narrowest="24rem">
    <div class="stack">
      {#if files.length > 0}
        <div class="row">
          <b>{nameOf(files)}</b>
          <button onclick={() => (files = [])}>Paste text instead</button>
        </div>
      {:else}
        <label class="field">
          <b>Text to score</b>
          <textarea rows="8" placeholder="Paste an abstract or a paper" bind:value={pasted}
          ></textarea>
        </label>
        {#if pasted === MADE_UP_EXAMPLE}
          <span class="note">
            Both paragraphs are made up: one is plain, one imitates an LLM. Real texts differ far
            less.
          </span>
        {/if}
      {/if}
      <div class="row">
        <FileButton
          label="Open papers or a table"
          multiple
          onfiles={(picked) => (files = picked)}
        />
        <button disabled={scoring.busy} onclick={tryExample}>Try a made-up example</button>
      </div>
      <Choice
        label="Part to score"
        options={PARTS}
        value={part}
        onchange={(next) => (part = next)}
      />
    </div>

    <div class="stack">
      <DetectorPicker bind:value={specs} />
      <label class="field">
        <b>Compare with human texts from</b>
        <select bind:value={field} disabled={humanFiles.length > 0}>
          <option value="">Four fields, taking the highest rate</option>
          {#each FIELD_NAMES as name (name)}<option value={name}>
              {FIELDS[name].label}
            </option>{/each}
        </select>
      </label>
      <div class="row">
        <FileButton
          label="Open known-human texts"
          multiple
          onfiles={(picked) => (humanFiles = picked)}
        />
        {#if humanFiles.length > 0}<button onclick={() => (humanFiles = [])}>Remove</button>{/if}
      </div>
      <span class="note">
        {humanFiles.length > 0
          ? `False positives are measured on ${nameOf(humanFiles)}.`
          : 'Optional. Texts from before 2022 that are like yours give the fairest rate.'}
      </span>
    </div>
  </div>

  <div class="row">
    <button
      class="primary"
      disabled={scoring.busy || !hasInput || specs.length === 0}
      onclick={score}
    >
      Score
    </button>
    {#if specs.length === 0}<span class="note">No detector is ready yet.</span>{/if}
  </div>
  <TaskStatus task={scoring} label="Reading the texts and preparing the detectors" />
  {#if scoring.result}
    {#if isOutdated && !scoring.busy}
      <Notice>The last result is for other inputs. It stays below until you score these.</Notice>
    {/if}
    <SkippedFiles reasons={scoring.result.warnings} />
    {#key scoring.result}<Results report={scoring.result} />{/key}
  {/if}
</div>

<style>
  .setup {
    overflow-wrap: anywhere;
  }
</style>
