import { onDestroy, untrack } from 'svelte';
import { analysisWorker } from './analysis-worker.svelte.ts';
import { Query, queryKey, type QueryOptions, type Ask } from './query.svelte.ts';
import { getIsShown } from './shown.ts';

/** For work that would hold up the chart: it waits until the controls have been still for a moment. */
export const WHEN_STILL = { delayMs: 100 };

/** A query that lasts as long as the component being set up, and rests while its view is hidden. */
export function createQuery<Request, Value>(
  request: () => Request | null,
  ask: Ask<Request, Value>,
  options?: QueryOptions,
): Query<Request, Value> {
  const isShown = getIsShown();
  const key = $derived(queryKey(request(), analysisWorker.revision));
  const query = new Query(() => key, ask, options);

  // The user may leave to mend what a problem names, and the request is then the same on return.
  $effect(() => {
    if (isShown()) untrack(() => query.forgetProblem());
  });
  $effect(() => {
    void key;
    const mayStart = isShown();
    untrack(() => query.update(mayStart));
  });
  onDestroy(() => query.stop());
  return query;
}
