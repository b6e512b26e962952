import { Problem } from '../../problem.ts';

/**
 * Holds a lock during `run`, so that two tabs do not pay for the same replies. A page served over
 * plain HTTP has no Web Locks, and runs without one.
 * @param cancel Releases the lock at once, while `run` goes on to save the replies in flight.
 */
export async function oneTabAtATime(
  model: string,
  run: () => Promise<void>,
  cancel: AbortSignal,
): Promise<void> {
  const cancelled = new Promise<void>((end) => cancel.addEventListener('abort', () => end()));
  const send = () => Promise.race([run(), cancelled]);
  if (!navigator.locks) return send();
  await navigator.locks.request(`etascope-requests:${model}`, { ifAvailable: true }, (lock) => {
    if (lock) return send();
    throw new Problem(
      `Another tab is sending requests to ${model}; let it finish or cancel it there, and its replies will count here too.`,
    );
  });
}
