<script lang="ts">
  import type { StudyDesign } from '../../estimate/study/study.ts';
  import type { Layout } from '../../report/figures/study/figures.ts';
  import Notice from '../layout/Notice.svelte';
  import { saveFile } from '../save-file.ts';
  import { Task } from '../state/task.svelte.ts';
  import type { OwnFile } from './own-files.ts';

  let { design, layout }: { design: StudyDesign; layout?: Layout } = $props();

  const task = new Task<OwnFile[]>(() => [design, layout]);
  const write = async () => (await import('./write-report.ts')).writeReport(design, layout);
  const saving = new Task<void>();

  const save = ({ name, read }: OwnFile) => saving.run(async () => saveFile(name, await read()));
</script>

<div class="row">
  <button class="primary" aria-disabled={task.busy} onclick={() => task.busy || task.run(write)}>
    {task.busy ? 'Writing the report…' : 'Download report'}
  </button>
  <span class="note">With a methods paragraph to cite</span>
</div>

{#if task.problem ?? saving.problem}
  <Notice tone="danger">{task.problem ?? saving.problem}</Notice>
{:else if task.result?.length}
  <Notice>
    The command in the report also needs your counts, so keep them with it:
    {#each task.result as file, i (i)}<button onclick={() => save(file)}>{file.name}</button>{/each}
  </Notice>
{/if}

<style>
  div {
    gap: 0.25rem 0.6rem;
  }
</style>
