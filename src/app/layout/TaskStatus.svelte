<!-- A task's progress with Cancel, its problem, or the word that its result is out of date. -->
<script lang="ts">
  import type { Task } from '../state/task.svelte.ts';
  import Notice from './Notice.svelte';
  import ProgressBar from './ProgressBar.svelte';
  import { describeLiveProgress } from './live-progress.ts';

  interface Props {
    task: Pick<Task<unknown>, 'busy' | 'progress' | 'problem' | 'outdated' | 'cancel' | 'since'>;
    /** Shown until the work reports a label of its own. */
    label: string;
  }

  let { task, label }: Props = $props();
  const { progress } = $derived(task);

  // Only a new label or count is progress. A new detail, such as the cause of a delay, is not.
  const step = $derived(progress && `${progress.label} ${progress.done}`);
  const movedAt = $derived(step ? performance.now() : 0);
  let now = $state(0);
  $effect(() => {
    if (!task.busy) return;
    const clock = setInterval(() => (now = performance.now()), 1000);
    return () => clearInterval(clock);
  });

  const detail = $derived(
    progress
      ? describeLiveProgress(progress, (movedAt - task.since) / 1000, (now - movedAt) / 1000)
      : '',
  );
</script>

{#if task.busy}
  <ProgressBar
    label="{(progress?.label ?? label).replace(/…$/, '')}…"
    done={progress?.total ? progress.done / progress.total : undefined}
    {detail}
    oncancel={task.cancel}
  />
{:else if task.problem}
  <Notice tone="danger">{task.problem}</Notice>
{:else if task.outdated}
  <Notice>The last result is for other inputs. Run it again, or change them back to see it.</Notice>
{/if}
