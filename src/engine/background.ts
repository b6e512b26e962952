import type { Steps } from '../math/steps.ts';

/** A control's request waits for background work this long at most. */
const SLICE_MS = 6;

/** Lets waiting messages in. A timer would do, but browsers delay nested timers by 4 ms each. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * The function returned does steps in short slices, between which the thread answers other
 * requests. It rejects with the signal's reason once that is aborted.
 */
export function background(signal?: AbortSignal): <T>(steps: Steps<T>) => Promise<T> {
  return async (steps) => {
    for (;;) {
      await nextTurn();
      signal?.throwIfAborted();
      const end = performance.now() + SLICE_MS;
      do {
        const step = steps.next();
        if (step.done) return step.value;
      } while (performance.now() < end);
    }
  };
}
