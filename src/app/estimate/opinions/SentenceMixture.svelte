<script lang="ts">
  import type { SentenceMixture } from '../../../engine/sentence-mixture.ts';
  import { cleaningOf } from '../../../corpus/count/recipe.ts';
  import type { CorpusEntry } from '../../../counts/catalogue.ts';
  import type { Settings } from '../../../estimate/settings.ts';
  import { formatCounted } from '../../../text/format.ts';
  import FileButton from '../../controls/FileButton.svelte';
  import TaskStatus from '../../layout/TaskStatus.svelte';
  import { analysis } from '../../state/analysis.ts';
  import { loadedTexts } from '../../state/loaded-texts.svelte.ts';
  import { Task } from '../../state/task.svelte.ts';
  import { WorkerClient } from '../../state/worker-client.ts';
  import SentenceResult from './SentenceResult.svelte';

  let { corpus, settings }: { corpus: CorpusEntry; settings: Settings } = $props();

  const files = $derived(loadedTexts.of(corpus.id));
  const worker = new WorkerClient('sentences');
  const task = new Task<SentenceMixture>(() => {
    const { field, groups, by, profiles, seed } = settings;
    return [corpus.id, files, field, groups, by, profiles, seed];
  });

  function start() {
    const texts = files;
    if (!texts) return;
    const request = {
      ...settings,
      ...cleaningOf([corpus]),
      knownGroups: corpus.groups.map(({ name }) => name),
    };
    void task.run(async (work) => {
      const model = await analysis.trainOnProfiles(settings);
      return worker.api.estimateSentences(texts, model, request, work);
    });
  }

  function pick(picked: File[]) {
    loadedTexts.pick(corpus.id, picked);
    start();
  }
</script>

<h2>Sentence mixture <span class="note">Liang et al., with the selected profiles</span></h2>

<TaskStatus {task} label="Learning from the profiles" />
{#if !task.busy}
  {#if task.result}
    <SentenceResult result={task.result} {corpus} {settings} />
  {:else if files}
    <p>This method estimates the share of sentences in LLM style, so it reads your texts again.</p>
  {:else}
    <p>
      This method needs sentences, and Etascope keeps only counts. If you have the files that
      {corpus.name} was counted from, pick them. They are read in this browser and not stored.
    </p>
  {/if}

  <div class="row">
    {#if files && !task.result}
      <button class="primary" onclick={start}>Read the texts</button>
    {/if}
    <FileButton label={files ? 'Pick other files' : 'Pick the files'} multiple onfiles={pick} />
    {#if files}
      <span class="note">
        {files.length === 1 ? files[0].file.name : formatCounted(files.length, 'file')}
      </span>
    {/if}
  </div>
{/if}

<style>
  span {
    overflow-wrap: anywhere;
  }
</style>
