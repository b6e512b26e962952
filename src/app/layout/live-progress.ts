import type { Progress } from '../../progress.ts';
import { formatCount } from '../../text/format.ts';
import { describeProgress } from '../../text/progress-text.ts';

/** In seconds. A shorter pause is usual in any work, and after a longer one no estimate holds. */
const PAUSE = { usual: 5, longest: 30 };

/**
 * What goes beside a progress bar. Once a pause has outlasted the time that was said to be left, it
 * gives the pause instead.
 * @param worked The seconds from the start to the last step forward.
 * @param idle The seconds since that step.
 */
export function describeLiveProgress(progress: Progress, worked: number, idle: number): string {
  const { done, total, unit, detail } = progress;
  const left = done > 0 ? (worked * (total - done)) / done : Infinity;
  const patience = Math.max(PAUSE.usual, Math.min(left, PAUSE.longest));
  if (total === 0 || idle <= patience) return describeProgress(progress, worked);

  return [
    detail,
    unit && unit !== 'bytes' && `${formatCount(done)} of ${formatCount(total)} ${unit}`,
    `no progress for ${idle < 90 ? `${Math.floor(idle)} s` : `${Math.floor(idle / 60)} min`}`,
  ]
    .filter(Boolean)
    .join(', ');
}
