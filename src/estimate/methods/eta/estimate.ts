import { finish, type Steps } from '../../../math/steps.ts';
import { mean } from '../../../math/vectors.ts';
import { Problem } from '../../../problem.ts';
import { formatCounted } from '../../../text/format.ts';
import { estimateAbstracts } from '../abstracts/estimate.ts';
import { abstractsEstimator } from '../abstracts/estimator.ts';
import { boundsByPeriod, ceilingFlags, isForced } from '../../bounds.ts';
import { calibratedEstimator } from '../calibrated/estimator.ts';
import type { EstimateInput, Estimator, Fit, Fits } from '../../estimator.ts';
import { chooseHeadline, headlineFit } from '../../headline.ts';
import { alikeModels, documentShare, modelShares } from './model-shares.ts';
import { paperEstimator } from '../paper/estimator.ts';
import { planPlacebo } from '../../placebo.ts';
import type { Estimate, PeriodEstimate, Reading } from '../../result.ts';
import type { Method } from '../../settings.ts';
import { warningsFor } from '../../warnings.ts';

const ESTIMATORS: Record<Exclude<Method, 'abstracts'>, Estimator> = {
  calibrated: calibratedEstimator,
  paper: paperEstimator,
};

/** Each period's fit by the method of the settings. */
export function fitPeriods(input: EstimateInput): Steps<Fits> {
  const { words, profiles, settings } = input;
  if (settings.method === 'abstracts') return abstractsEstimator(input);
  const fix = 'choose a larger word list, lower the minimum count or drop the smallest profile';
  if (words.length === 0) throw new Problem(`The word set is empty; ${fix}.`);
  if (words.length < profiles.length) {
    throw new Problem(
      `${formatCounted(words.length, 'word')} cannot tell ${profiles.length} profiles apart; ${fix}.`,
    );
  }
  return ESTIMATORS[settings.method](input);
}

/** Bounds and release dates are lifted here: they would force the answer that is being tested. */
function* readPlacebo(input: EstimateInput, fits: Fits): Steps<Reading | null> {
  const { matrix, baseline, settings } = input;
  const plan = planPlacebo(matrix.periods, baseline);
  if (!plan) return null;

  const isFree = !settings.holdBeforeRelease && Object.keys(settings.bounds).length === 0;
  const free = {
    ...input,
    baseline: plan.baseline,
    settings: { ...settings, bounds: {}, holdBeforeRelease: false },
  };
  try {
    const { periods } = isFree && plan.baseline === baseline ? fits : yield* fitPeriods(free);
    const own = plan.positions.map((t) => periods[t]);
    return {
      first: own[0].first,
      last: own[own.length - 1].last,
      llm: mean(own.map(({ eta }) => 1 - eta[0])),
    };
  } catch (error) {
    // Without the placebo's periods, the baseline is too short.
    if (error instanceof Problem) return null;
    throw error;
  }
}

function describePeriods(
  { matrix, profiles, settings }: EstimateInput,
  fits: Fit[],
): PeriodEstimate[] {
  const bounds = boundsByPeriod(profiles, matrix.periods, settings);
  return fits.map(({ label, first, last, eta, wordsUsed, explained, poorFit }, t) => {
    return {
      label,
      first,
      last,
      documents: matrix.documents[t],
      tokens: matrix.tokens[t],
      eta: Array.from(eta),
      llm: 1 - eta[0],
      llmDocuments: documentShare(profiles, eta),
      low: null,
      high: null,
      byModel: null,
      wordsUsed,
      explained,
      poorFit,
      ...ceilingFlags(eta, bounds[t]),
      forced: isForced(eta, bounds[t]),
    };
  });
}

/** An estimate, and the fits behind it. Intervals take longer than all the rest. */
export function* estimateInSteps(
  input: EstimateInput,
  { intervals = false } = {},
): Steps<{ estimate: Estimate; fits: Fits }> {
  const { matrix, profiles, words, baseline } = input;
  const { method } = input.settings;
  if (method === 'abstracts') return yield* estimateAbstracts(input, intervals);

  const fits = yield* fitPeriods(input);
  const all = describePeriods(input, fits.periods);
  const periods = all.filter((period) => period.wordsUsed >= profiles.length);
  if (periods.length === 0) {
    throw new Problem(
      'Too few words of the set occur in the baseline periods; choose a larger word list or a longer baseline.',
    );
  }

  const headline = chooseHeadline(
    periods,
    matrix.span,
    baseline.kind === 'own' ? baseline.range.last : -Infinity,
  );
  const pooled = headlineFit(fits, { headline }) as Fit;
  const alike = alikeModels(profiles, pooled);
  if (pooled.uncertainty) {
    // One fit of a whole year is better than the mean of its periods, which are each cut off at 0.
    const { eta, explained } = pooled;
    Object.assign(headline, {
      eta: [...eta],
      llm: 1 - eta[0],
      llmDocuments: documentShare(profiles, eta),
      explained,
      poorFit: headline.poorFit || pooled.poorFit,
      ...ceilingFlags(eta, boundsByPeriod(profiles, [pooled], input.settings)[0]),
    });
  }
  const placebo = yield* readPlacebo(input, fits);

  const targets = [headline, ...all];
  for (const [i, { eta, uncertainty }] of [pooled, ...fits.periods].entries()) {
    if (!intervals || !uncertainty) break;
    const intervalOf = uncertainty.intervals();
    const byModel = modelShares(profiles, alike, eta, intervalOf);
    Object.assign(targets[i], intervalOf(profiles.map((_, p) => p + 1)), { byModel });
    yield;
  }

  const warnings = warningsFor({ periods, headline, placebo }, matrix, baseline);
  const ids = profiles.map((profile) => profile.id);
  return {
    estimate: {
      method,
      words: words.length,
      profiles: ids,
      periods,
      headline,
      placebo,
      alike,
      warnings,
    },
    fits,
  };
}

export function estimate(input: EstimateInput, options?: { intervals?: boolean }): Estimate {
  return finish(estimateInSteps(input, options)).estimate;
}
