<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { hubModelFiles, type HubModelFiles } from '../../inference/onnx/hub-files.ts';
  import { modelName, type ModelSource } from '../../inference/onnx/model-source.ts';
  import { browserCache, deleteCachedModel } from '../../platform/browser/model-cache.ts';
  import { browserModelFiles } from '../../platform/browser/model-files.ts';
  import { explain } from '../../problem.ts';
  import { formatBytes } from '../../text/format.ts';
  import FileButton from '../controls/FileButton.svelte';
  import Notice from '../layout/Notice.svelte';
  import ProgressBar from '../layout/ProgressBar.svelte';

  interface Props {
    label: string;
    defaultName?: string;
    /** Set once the model's files are on this device. */
    value: ModelSource | null;
  }

  type Stage =
    | { at: 'choosing'; problem?: string }
    | { at: 'looking' }
    | { at: 'asking'; model: HubModelFiles; totalBytes: number }
    | { at: 'downloading'; bytesRead: number; totalBytes: number };

  let { label, defaultName = '', value = $bindable() }: Props = $props();

  let typed = $state(untrack(() => defaultName));
  let stage = $state.raw<Stage>({ at: 'choosing' });
  let running = new AbortController();
  let frame: HTMLElement;

  /** Each stage replaces the button that led to it, so the keyboard's place moves to the frame. */
  function enter(next: Stage) {
    if (frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
    stage = next;
  }

  function choose(source: ModelSource | null) {
    enter({ at: 'choosing' });
    // Without a prototype it stays out of Svelte's proxies, which cannot be sent to a worker.
    value = source && Object.assign(Object.create(null), source);
  }

  async function attempt(step: () => Promise<void>) {
    const { signal } = running;
    try {
      await step();
    } catch (error) {
      if (!signal.aborted) enter({ at: 'choosing', problem: explain(error) });
    }
  }

  function cancel() {
    running.abort();
    running = new AbortController();
    enter({ at: 'choosing' });
  }

  async function lookUp() {
    const { signal } = running;
    const model = hubModelFiles(typed, browserCache, {
      signal,
      onProgress({ done, total }) {
        if (!signal.aborted) stage = { at: 'downloading', bytesRead: done, totalBytes: total };
      },
    });
    enter({ at: 'looking' });
    const totalBytes = await model.missingBytes();
    signal.throwIfAborted();
    if (totalBytes > 0) enter({ at: 'asking', model, totalBytes });
    else await download(model, 0);
  }

  async function download(model: HubModelFiles, totalBytes: number) {
    const { signal } = running;
    if (totalBytes > 0) enter({ at: 'downloading', bytesRead: 0, totalBytes });
    await model.download();
    signal.throwIfAborted();
    choose({ kind: 'hub', name: model.name });
  }

  async function openFolder(files: File[]) {
    await browserModelFiles({ kind: 'folder', files }).layout();
    choose({ kind: 'folder', files });
  }

  async function remove(name: string) {
    await deleteCachedModel(name);
    choose(null);
  }

  onDestroy(() => running.abort());
</script>

<fieldset class="stack" tabindex="-1" bind:this={frame}>
  <legend class="heads-fields">{label}</legend>
  {#if value}
    {const name = $derived(modelName(value))}
    <div class="row">
      <span role="status"><b>{name}</b> is ready.</span>
      <button type="button" onclick={() => choose(null)}>Change</button>
      {#if value.kind === 'hub'}
        <button type="button" onclick={() => attempt(() => remove(name))}>Delete download</button>
      {/if}
    </div>
  {:else if stage.at === 'looking'}
    <ProgressBar label="Looking up the model" oncancel={cancel} />
  {:else if stage.at === 'asking'}
    {const { model, totalBytes } = $derived(stage)}
    <p role="status">
      <b>{model.name}</b> is a download of {formatBytes(totalBytes)} from huggingface.co. It is kept in
      this browser and runs here, so your texts are not sent anywhere.
    </p>
    <div class="row">
      <button
        type="button"
        class="primary"
        onclick={() => attempt(() => download(model, totalBytes))}
      >
        Download {formatBytes(totalBytes)}
      </button>
      <button type="button" onclick={cancel}>Cancel</button>
    </div>
  {:else if stage.at === 'downloading'}
    <ProgressBar
      label="Downloading the model"
      done={stage.bytesRead / stage.totalBytes}
      detail="{formatBytes(stage.bytesRead)} of {formatBytes(stage.totalBytes)}"
      oncancel={cancel}
    />
  {:else}
    <div class="row">
      <input
        type="text"
        aria-label="Hugging Face name"
        placeholder="Hugging Face name, as owner/model"
        spellcheck="false"
        autocapitalize="off"
        bind:value={typed}
        onkeydown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (typed.trim()) attempt(lookUp);
        }}
      />
      <button type="button" disabled={!typed.trim()} onclick={() => attempt(lookUp)}>
        Look up
      </button>
      <FileButton
        label="Open a folder"
        folder
        onfiles={(files) => attempt(() => openFolder(files))}
      />
    </div>
    <p class="note">
      Looking up asks huggingface.co for the size; nothing is downloaded until you agree. A folder
      needs an .onnx file, config.json and tokenizer.json.
    </p>
  {/if}
  {#if stage.at === 'choosing' && stage.problem}
    <Notice tone="danger">{stage.problem}</Notice>
  {/if}
</fieldset>

<style>
  fieldset {
    gap: 0.5rem;
    min-width: 0;
    max-width: 44rem;
    margin: 0;
    padding: 0;
    border: 0;
    outline: none;
    overflow-wrap: anywhere;
  }

  input {
    flex: 1 1 17rem;
    width: auto;
    min-width: 0;
  }

  p {
    margin: 0;
  }
</style>
