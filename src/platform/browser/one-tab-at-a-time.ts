import { Problem } from '../../problem.ts';

/**
 * Keeps two tabs from paying for the same replies. A page served over plain HTTP has no locks.
 * @param cancel Ends the turn at once, while `run` goes on to keep the replies on their way.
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
