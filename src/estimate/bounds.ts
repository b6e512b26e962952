import {
  CHATGPT_MONTH,
  isDated,
  parseMonths,
  type Month,
  type Period,
} from '../calendar/periods.ts';
import type { ProfileInfo } from '../counts/formats/profile-file.ts';
import { sum } from '../math/vectors.ts';
import { Problem } from '../problem.ts';
import { formatShare } from '../text/format.ts';
import type { Settings } from './settings.ts';

/** The name of η₀, the first component of every mixture. */
export const HUMAN = 'human';

/** Limits on each component, the human one first (Eq. 6 and 11). */
export interface Bounds {
  lower: Float64Array;
  upper: Float64Array;
}

const ROUNDING = 1e-9;

/** A model of unknown version stands for its family, which may be as old as ChatGPT. */
export function releaseMonth(profile: ProfileInfo): Month {
  return parseMonths(profile.released ?? '')?.first ?? CHATGPT_MONTH;
}

function checkFeasible({ lower, upper }: Bounds, ids: string[], fix: string): void {
  const crossed = ids.find((_, i) => lower[i] > upper[i]);
  if (crossed) {
    throw new Problem(`The lower bound of ${crossed} is above its upper bound; swap them.`);
  }
  if (sum(lower) > 1 + ROUNDING) {
    throw new Problem(
      `The lower bounds add up to ${formatShare(sum(lower))}, but shares add up to 100%; reduce a lower bound.`,
    );
  }
  if (sum(upper) < 1 - ROUNDING) {
    throw new Problem(
      `The upper bounds add up to only ${formatShare(sum(upper))}, but shares add up to 100%; ${fix}.`,
    );
  }
}

/** The bounds in each period. Holding a model at 0 before its release overrides its lower bound. */
export function boundsByPeriod(
  profiles: ProfileInfo[],
  periods: Period[],
  settings: Pick<Settings, 'bounds' | 'holdBeforeRelease'>,
): Bounds[] {
  const ids = [HUMAN, ...profiles.map((profile) => profile.id)];
  const chosen = {
    lower: Float64Array.from(ids, (id) => settings.bounds[id]?.[0] ?? 0),
    upper: Float64Array.from(ids, (id) => settings.bounds[id]?.[1] ?? 1),
  };
  checkFeasible(chosen, ids, 'raise an upper bound');
  const releases = [-Infinity, ...profiles.map(releaseMonth)];

  return periods.map((period) => {
    if (!settings.holdBeforeRelease || !isDated(period)) return chosen;
    const hold = (bound: number, i: number) => (period.last < releases[i] ? 0 : bound);
    const held = { lower: chosen.lower.map(hold), upper: chosen.upper.map(hold) };
    checkFeasible(
      held,
      ids,
      'raise the human upper bound, or stop holding models at 0 before their release',
    );
    return held;
  });
}

/** A total is near the ceiling from this part of it on. */
const NEAR_CEILING = 0.95;

/** How the total stands to its ceiling, which is the highest total that the bounds allow. */
export function ceilingFlags(eta: Float64Array, { lower, upper }: Bounds) {
  const ceiling = Math.min(1 - lower[0], sum(upper.subarray(1)));
  const reaches = (part: number) => ceiling > 0 && 1 - eta[0] > part * ceiling - ROUNDING;
  return { atBound: reaches(1), nearCeiling: reaches(NEAR_CEILING) };
}

/** Whether a bound other than 0 or 1, which only the user sets, decides a share. */
export function isForced(eta: Float64Array, { lower, upper }: Bounds): boolean {
  const binds = (bound: number, i: number) =>
    bound > 0 && bound < 1 && Math.abs(eta[i] - bound) < ROUNDING;
  return lower.some(binds) || upper.some(binds);
}

/** Whether any bound is set, or models are held at 0 before their release. */
export const hasBounds = ({ bounds, holdBeforeRelease }: Settings): boolean =>
  holdBeforeRelease || Object.keys(bounds).length > 0;

/**
 * The same input without bounds and without holding models at 0 before their release, for a test
 * whose result those would predetermine. It is the same object if neither is set.
 */
export function withoutBounds<Input extends { settings: Settings }>(input: Input): Input {
  if (!hasBounds(input.settings)) return input;
  return { ...input, settings: { ...input.settings, bounds: {}, holdBeforeRelease: false } };
}
