import { CHATGPT_MONTH, isDated, type MonthRange, type Period } from '../../calendar/periods.ts';
import type { Steps } from '../../math/steps.ts';
import { indicesWhere } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import type { EstimateInput } from '../estimator.ts';
import type { Method } from '../methods/descriptions.ts';
import { planPlacebo, type PlaceboPlan } from '../placebo.ts';
import type { BaselineSource } from '../trends/baseline-source.ts';
import { attempt, runTrials, type OnFraction, type Trial } from './trials.ts';

/** Three years off the default baseline reach about as far ahead as estimates of today do. */
const YEARS_CUT = [0, 1, 2, 3];

export interface PlaceboRun {
  /** Null for a baseline that is not the corpus's own. */
  baseline: MonthRange | null;
  /** Empty for a method that has no estimate with these words. */
  trials: Record<Method, (Trial & Period)[]>;
}

/** The clean periods after the baseline, and after ever shorter baselines. */
export function planCleanPeriods(periods: Period[], given: BaselineSource): PlaceboPlan[] {
  const cleanAfter = (month: number) =>
    indicesWhere(periods, (p) => isDated(p) && p.first > month && p.last < CHATGPT_MONTH);
  const baseline = planPlacebo(periods, given)?.baseline ?? given;

  const plans =
    baseline.kind === 'own'
      ? YEARS_CUT.map((years) => {
          const last = Math.min(baseline.range.last, CHATGPT_MONTH - 1) - 12 * years;
          const range = { first: baseline.range.first, last };
          return { positions: cleanAfter(last), baseline: { ...baseline, range } };
        })
      : [{ positions: cleanAfter(-1), baseline }];
  return plans.filter(
    ({ positions }, i) => positions.length > (plans[i - 1]?.positions.length ?? 0),
  );
}

const withRangeOf = (source: BaselineSource, other: BaselineSource): BaselineSource =>
  source.kind === 'reference' || other.kind === 'reference'
    ? source
    : { ...source, range: other.range };

export const zeroAt = (positions: number[]) =>
  positions.map((position) => ({ position, truth: 0 }));

/**
 * Empty when the corpus has no clean period that a baseline can spare.
 * @param others The same input under each other method that can read the corpus.
 */
export function* testCleanPeriods(
  input: EstimateInput,
  others: EstimateInput[],
  progress?: OnFraction,
): Steps<PlaceboRun[]> {
  const { periods } = input.matrix;
  const plans = planCleanPeriods(periods, input.baseline);
  const runs: PlaceboRun[] = [];
  let problem: string | undefined;

  for (const [i, { baseline, positions }] of plans.entries()) {
    const trials: PlaceboRun['trials'] = { abstracts: [], calibrated: [], paper: [] };
    for (const given of [input, ...others]) {
      const { method } = given.settings;
      // Each method keeps its own counts of the baseline, and takes the plan's range.
      const own = { ...given, baseline: withRangeOf(given.baseline, baseline) };
      const found = yield* attempt(runTrials(own, zeroAt(positions), { intervals: true }));
      if (typeof found !== 'string') {
        trials[method] = found.map((trial, j) => ({ ...periods[positions[j]], ...trial }));
      } else if (given === input) problem ??= found;
    }
    if (trials[input.settings.method].length > 0) {
      runs.push({ baseline: baseline.kind === 'own' ? baseline.range : null, trials });
    }
    progress?.((i + 1) / plans.length);
  }

  if (runs.length === 0 && problem) throw new Problem(problem);
  return runs;
}
