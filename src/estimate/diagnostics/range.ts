import type { Period } from '../../calendar/periods.ts';
import type { Steps } from '../../math/steps.ts';
import { Problem } from '../../problem.ts';
import { withoutBounds } from '../bounds.ts';
import type { EstimateInput, Fits } from '../estimator.ts';
import { fitPeriods } from '../methods/estimators.ts';
import type { Estimate } from '../result.ts';
import { shareInHeadline } from './headline-fits.ts';

export interface Extent {
  low: number;
  high: number;
}

/** The least and the most that the point estimate reads over several choices. It is no interval. */
export interface ChoiceRange {
  periods: (Period & Extent)[];
  headline: Extent;
  /** The choices that gave an estimate, starting with the present one. */
  choices: string[];
  /** What each of them reads in the headline period. */
  readings: number[];
}

export function* fitIfPossible(input: EstimateInput): Steps<Fits | null> {
  try {
    return yield* fitPeriods(input);
  } catch (error) {
    // Such as a word set that is empty here, or bounds that need the profile left out.
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** The same fits without bounds, and without holding models at 0 before their release. */
export function* unboundedFits(input: EstimateInput, fits: Fits): Steps<Fits | null> {
  const free = withoutBounds(input);
  return free === input ? fits : yield* fitIfPossible(free);
}

export function* rangeOver(
  { periods, headline }: Estimate,
  others: { label: string; prepare(): EstimateInput }[],
): Steps<ChoiceRange> {
  const extents = new Map(
    periods.map(({ label, first, last, llm }) => [
      label,
      { label, first, last, low: llm, high: llm },
    ]),
  );
  const choices = ['These settings'];
  const readings = [headline.llm];

  for (const other of others) {
    yield;
    const input = other.prepare();
    yield;
    const fits = yield* fitIfPossible(input);
    const reading = fits && shareInHeadline(input, fits, headline);
    if (!fits || reading === null) continue;

    choices.push(other.label);
    readings.push(reading);
    for (const { label, llm, isUsable } of fits.periods) {
      const extent = extents.get(label);
      if (!extent || !isUsable) continue;
      extent.low = Math.min(extent.low, llm);
      extent.high = Math.max(extent.high, llm);
    }
  }
  return {
    periods: [...extents.values()],
    headline: { low: Math.min(...readings), high: Math.max(...readings) },
    choices,
    readings,
  };
}
