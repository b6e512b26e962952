<script lang="ts">
  import type { CollectedPairs, PairReport as Report } from '../../../profiles/collect-pairs.ts';
  import Choice from '../../controls/Choice.svelte';
  import FileButton from '../../controls/FileButton.svelte';
  import Kept from '../../layout/Kept.svelte';
  import TaskStatus from '../../layout/TaskStatus.svelte';
  import PairReport from '../../pairs/PairReport.svelte';
  import PairsPreview from '../../pairs/PairsPreview.svelte';
  import { Task } from '../../state/task.svelte.ts';
  import { WorkerClient } from '../../state/worker-client.ts';
  import { keepProfileFile, keepProfiles, type KeptProfiles } from './keep-profiles.ts';
  import NewProfiles from './NewProfiles.svelte';

  let kind: 'pairs' | 'sides' | 'file' = $state('pairs');
  let table: File | null = $state.raw(null);
  let model = $state('');
  let prompt = $state('');
  let human: File | null = $state.raw(null);
  let machine: File | null = $state.raw(null);

  const task = new Task<KeptProfiles & { report?: Report }>();
  const worker = new WorkerClient('pairs');

  const start: typeof task.run = (job) => {
    task.clear();
    return task.run(job);
  };

  function pickTable(file: File | null) {
    task.clear();
    table = file;
  }

  async function fromPairs({ pairs, report }: CollectedPairs) {
    if (await start(async (work) => ({ ...(await keepProfiles(pairs, work)), report })))
      table = null;
  }

  const fromSides = (sides: { human: File; machine: File }) =>
    start(async (work) => {
      const request = { ...sides, model: model.trim(), prompt: prompt.trim() || undefined };
      const { pairs, report } = await worker.api.loadSides(request, work);
      return { ...(await keepProfiles(pairs, work)), report };
    });

  const fromFile = ([file]: File[]) =>
    start(async () => ({
      profiles: await keepProfileFile(file.name, new Uint8Array(await file.arrayBuffer())),
    }));
</script>

<section class="stack" aria-label="From your files">
  <h2>From your files</h2>
  <div class="row">
    <Choice
      label="What you have"
      hideLabel
      options={{ pairs: 'Pairs', sides: 'Two separate files', file: 'A profile file' }}
      value={kind}
      onchange={(chosen) => (kind = chosen)}
    />
  </div>

  <Kept shown={kind === 'pairs'}>
    <p class="note">
      A table with a column of originals and a column of their rewrites, and optionally the model,
      the prompt and an id. Or a wide one: the originals, then a column for each MODEL/PROMPT. A few
      hundred pairs make a good profile.
    </p>
    <FileButton label="Choose a file of pairs" onfiles={([file]) => pickTable(file)} />
    {#key table}
      {#if table}
        <PairsPreview
          file={table}
          action="Make the profile"
          disabled={task.busy}
          onaccept={fromPairs}
          onremove={() => pickTable(null)}
        />
      {/if}
    {/key}
  </Kept>
  {#if kind === 'file'}
    <p class="note">A file that Etascope wrote, here or on the command line.</p>
    <FileButton label="Choose a profile file" onfiles={fromFile} />
  {:else if kind === 'sides'}
    <p class="note">
      One file of human texts and one of machine texts, in any format that a corpus can have. They
      must be on the same topics, or topic will be mistaken for style.
    </p>
    <div class="row">
      <label class="field">Model's name <input bind:value={model} /></label>
      <label class="field">Prompt's name <input bind:value={prompt} placeholder="default" /></label>
    </div>
    <div class="row">
      <FileButton
        label="Human texts{human ? `: ${human.name}` : ''}"
        onfiles={([file]) => (human = file)}
      />
      <FileButton
        label="Machine texts{machine ? `: ${machine.name}` : ''}"
        onfiles={([file]) => (machine = file)}
      />
      <button
        class="primary"
        disabled={!human || !machine || !model.trim() || task.busy}
        onclick={() => human && machine && fromSides({ human, machine })}
      >
        Make the profile
      </button>
    </div>
  {/if}

  <TaskStatus {task} label="Making the profile…" />
  {#if task.result}
    <NewProfiles profiles={task.result.profiles} warnings={task.result.warnings} />
    {#if task.result.report}<PairReport report={task.result.report} />{/if}
  {/if}
</section>
