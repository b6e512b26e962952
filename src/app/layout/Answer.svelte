<!-- The loading, error and ready states of a worker's answer. -->
<script lang="ts" generics="Request, Value">
  import type { Snippet } from 'svelte';
  import { analysisWorker } from '../state/analysis-worker.svelte.ts';
  import type { Query } from '../state/query.svelte.ts';
  import Loading from './Loading.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    of: Query<Request, Value>;
    loading: string;
    tone?: 'danger' | 'caution';
    children: Snippet<[Value, Request]>;
  }

  let { of, loading, tone = 'danger', children }: Props = $props();

  /** Quick answers are not dimmed. A delayed CSS transition would repaint the view at every move. */
  const DIM_AFTER_MS = 250;
  let isSlow = $state(false);
  const isBusy = $derived(of.busy);
  $effect(() => {
    isSlow = false;
    if (!isBusy) return;
    const timer = setTimeout(() => (isSlow = true), DIM_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if of.value !== null && of.answered !== null}
  <div class={['stack roomy', { slow: isSlow }]} aria-busy={of.busy}>
    {@render children(of.value, of.answered)}
  </div>
{:else if of.busy}
  <Loading label={loading} />
{:else if of.problem}
  <Notice {tone}>
    {of.problem}
    {#if of.problem.includes('try again')}<button onclick={analysisWorker.askAgain}>
        Try again
      </button>{/if}
  </Notice>
{/if}

<style>
  .slow {
    opacity: 0.5;
  }
</style>
