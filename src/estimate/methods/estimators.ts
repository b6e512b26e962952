import { finish, type Steps } from '../../math/steps.ts';
import type { EstimateInput, Estimator, Fits } from '../estimator.ts';
import type { Estimate } from '../result.ts';
import { describeAbstracts } from './abstracts/describe.ts';
import { fitAbstracts } from './abstracts/fit.ts';
import { fitCalibrated } from './calibrated/estimator.ts';
import type { Method } from './descriptions.ts';
import { etaEstimator } from './eta/describe.ts';
import { fitPaper } from './paper/estimator.ts';

const ESTIMATORS: Record<Method, Estimator> = {
  abstracts: { fit: fitAbstracts, describe: describeAbstracts },
  calibrated: etaEstimator(fitCalibrated),
  paper: etaEstimator(fitPaper),
};

/** Each period's fit by the method of the settings. */
export const fitPeriods = (input: EstimateInput): Steps<Fits> =>
  ESTIMATORS[input.settings.method].fit(input);

/** An estimate, and the fits behind it. Intervals take longer than all the rest. */
export function* estimateInSteps(
  input: EstimateInput,
  { intervals = false } = {},
): Steps<{ estimate: Estimate; fits: Fits }> {
  const fits = yield* fitPeriods(input);
  const estimate = yield* ESTIMATORS[input.settings.method].describe(input, fits, intervals);
  return { estimate, fits };
}

export const estimate = (input: EstimateInput, options?: { intervals?: boolean }): Estimate =>
  finish(estimateInSteps(input, options)).estimate;
