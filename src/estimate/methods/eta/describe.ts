/** What both forms of η share: from each period's fit to an estimate. */
import { isWithin, type MonthRange } from '../../../calendar/periods.ts';
import type { Steps } from '../../../math/steps.ts';
import { mean } from '../../../math/vectors.ts';
import { Problem } from '../../../problem.ts';
import { formatCounted } from '../../../text/format.ts';
import { boundsByPeriod, ceilingFlags, isForced, withoutBounds } from '../../bounds.ts';
import { isRangeOnly } from '../../cautions.ts';
import type { EstimateInput, Estimator, EtaFit, Fits } from '../../estimator.ts';
import { chooseHeadline, fitsPoorly, headlineFit, meanOver } from '../../headline.ts';
import { planPlacebo } from '../../placebo.ts';
import type { EtaEstimate, EtaPeriod, EtaReading, Placebo } from '../../result.ts';
import { endOfOwnBaseline } from '../../trends/baseline-source.ts';
import { alikeModels, documentShare, modelShares } from './model-shares.ts';
import { etaWarnings } from './warnings.ts';

export type FitEta = (input: EstimateInput) => Steps<Fits<EtaFit>>;

const NO_INTERVAL = { low: null, high: null, byModel: null, rangeOnly: false };

function checkWords({ words, profiles }: EstimateInput): void {
  const fix = 'choose a larger word list, lower the minimum count or drop the smallest profile';
  if (words.length === 0) throw new Problem(`The word set is empty; ${fix}.`);
  if (words.length < profiles.length) {
    throw new Problem(
      `${formatCounted(words.length, 'word')} cannot tell ${profiles.length} profiles apart; ${fix}.`,
    );
  }
}

function* readPlacebo(input: EstimateInput, fits: Fits, fit: FitEta): Steps<Placebo | null> {
  const plan = planPlacebo(input.matrix.periods, input.baseline);
  if (!plan) return null;

  const free = withoutBounds(input);
  const isSame = free === input && plan.baseline === input.baseline;
  try {
    const { periods } = isSame ? fits : yield* fit({ ...free, baseline: plan.baseline });
    const own = plan.positions.map((t) => periods[t]);
    const llm = mean(own.map((period) => period.llm));
    return { first: own[0].first, last: own[own.length - 1].last, llm };
  } catch (error) {
    // Without the placebo's periods, the baseline is too short.
    if (error instanceof Problem) return null;
    throw error;
  }
}

function describePeriods({ matrix, profiles, settings }: EstimateInput, fits: EtaFit[]) {
  const bounds = boundsByPeriod(profiles, matrix.periods, settings);
  return fits.map(({ label, first, last, llm, eta, wordsUsed, explained, poorFit }, t) => {
    const [documents, tokens] = [matrix.documents[t], matrix.tokens[t]];
    const fitted = { llm, eta: Array.from(eta), wordsUsed, explained, poorFit };
    const llmDocuments = documentShare(profiles, eta);
    const forced = isForced(eta, bounds[t]);
    // `Object.assign` is ten times as fast as several spreads, and this runs at every move of a
    // slider.
    const period = { label, first, last, documents, tokens, llmDocuments, forced };
    return Object.assign(period, fitted, NO_INTERVAL, ceilingFlags(eta, bounds[t])) as EtaPeriod;
  });
}

/** Several periods as one, with means weighted by their words. */
function meanReading({
  periods,
  ...size
}: ReturnType<typeof chooseHeadline<EtaPeriod>>): EtaReading {
  const mean = (value: (period: EtaPeriod) => number) => meanOver(periods, value);
  return {
    ...size,
    ...NO_INTERVAL,
    eta: periods[0].eta.map((_, i) => mean((period) => period.eta[i])),
    llm: mean((period) => period.llm),
    llmDocuments: mean((period) => period.llmDocuments),
    wordsUsed: Math.min(...periods.map((period) => period.wordsUsed)),
    explained: mean((period) => period.explained),
    poorFit: fitsPoorly(periods),
    atBound: mean((period) => Number(period.atBound)) > 1 / 2,
    nearCeiling: mean((period) => Number(period.nearCeiling)) > 1 / 2,
    forced: periods.some((period) => period.forced),
  };
}

/** The baseline's range, cut to the months that have text. */
function baselineMonths({ baseline }: EstimateInput): MonthRange | null {
  if (baseline.kind === 'reference') return null;

  const { periods, span } = baseline.matrix;
  const own = periods.filter((period) => isWithin(period, baseline.range));
  return {
    first: Math.max(own[0].first, span.first),
    last: Math.min(own[own.length - 1].last, span.last),
  };
}

function* describeEta(
  input: EstimateInput,
  fits: Fits<EtaFit>,
  intervals: boolean,
  fit: FitEta,
): Steps<EtaEstimate> {
  const { matrix, profiles, words, baseline, settings } = input;
  const all = describePeriods(input, fits.periods);
  const periods = all.filter((_, t) => fits.periods[t].isUsable);
  if (periods.length === 0) {
    throw new Problem(
      'Too few words of the set occur in the baseline periods; choose a larger word list or a longer baseline.',
    );
  }

  const since = endOfOwnBaseline(baseline);
  const headline = meanReading(chooseHeadline(periods, matrix.span, since));
  const pooled = headlineFit(fits, { headline }) as EtaFit;
  const alike = alikeModels(profiles, pooled);
  if (pooled.uncertainty) {
    // One fit of the whole year is used, since each period's fit is clipped at 0, which biases
    // their mean upwards.
    const { llm, eta, explained } = pooled;
    Object.assign(headline, {
      eta: [...eta],
      llm,
      llmDocuments: documentShare(profiles, eta),
      explained,
      poorFit: headline.poorFit || pooled.poorFit,
      ...ceilingFlags(eta, boundsByPeriod(profiles, [pooled], settings)[0]),
    });
  }
  const placebo = yield* readPlacebo(input, fits, fit);

  const targets = [headline, ...all];
  for (const [i, { eta, split }] of [pooled, ...fits.periods].entries()) {
    if (!intervals || !split) break;
    const intervalOf = split.intervals();
    const interval = intervalOf(profiles.map((_, p) => p + 1));
    const byModel = modelShares(profiles, alike, eta, intervalOf);
    Object.assign(targets[i], interval, { byModel, rangeOnly: isRangeOnly(interval, settings) });
    yield;
  }

  return {
    method: settings.method,
    words: words.length,
    profiles: profiles.map(({ id }) => id),
    baseline: baselineMonths(input),
    periods,
    headline,
    placebo,
    alike,
    warnings: etaWarnings({ periods, headline, placebo }, matrix, baseline),
  };
}

export const etaEstimator = (fit: FitEta): Estimator<Fits<EtaFit>> => ({
  fit(input) {
    checkWords(input);
    return fit(input);
  },
  describe: (input, fits, intervals) => describeEta(input, fits, intervals, fit),
});
