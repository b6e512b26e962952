import type { Progress } from '../../progress.ts';
import { formatCount } from '../../text/format.ts';
import { describeProgress } from '../../text/progress-text.ts';

/**
 * In seconds. A pause shorter than `usual` is never reported, and one longer than `longest` always
 * is.
 */
const PAUSE = { usual: 5, longest: 30 };

/**
 * The text beside a progress bar. If there has been no progress for longer than the estimated time
 * left, it gives the length of the pause instead.
 * @param worked The seconds from the start to the last progress.
 * @param idle The seconds since then.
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
