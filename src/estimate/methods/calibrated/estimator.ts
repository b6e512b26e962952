import { isWithin } from '../../../calendar/periods.ts';
import type { Steps } from '../../../math/steps.ts';
import { boundsByPeriod } from '../../bounds.ts';
import type { EtaFit } from '../../estimator.ts';
import { endOfOwnBaseline } from '../../trends/baseline-source.ts';
import type { FitEta } from '../eta/describe.ts';
import { cachedCalibration } from './cached-calibration.ts';
import { Calibration } from './calibration.ts';
import { fitPeriod } from './fit.ts';
import { goodnessOfFit } from './goodness-of-fit.ts';
import { intervalFinder } from './intervals.ts';
import { standardErrors, systematicPart, tellsApart, totalWeights } from './precision.ts';

export const fitCalibrated: FitEta = function* (input) {
  const { matrix, profiles, words, baseline, settings, cache } = input;
  const cached = cache && cachedCalibration(cache, input);
  const calibration = cached ?? new Calibration(matrix, profiles, baseline);
  const model = cached ? cached.moveTo(words) : yield* calibration.modelOf(words);
  const bounds = boundsByPeriod(profiles, model.periods, settings);
  const since = endOfOwnBaseline(baseline);

  function fitAt(t: number, year?: EtaFit): EtaFit {
    const { label, first, last } = model.periods[t];
    const fit = fitPeriod(
      model,
      t,
      bounds[t],
      baseline.kind === 'own' && isWithin({ first, last }, baseline.range),
    );
    const { explained, poorFit } = goodnessOfFit(fit, 1 - fit.eta[0], year);
    return {
      label,
      first,
      last,
      llm: 1 - fit.eta[0],
      isUsable: true,
      eta: fit.eta,
      wordsUsed: words.length,
      explained,
      poorFit: first > since && poorFit,
      uncertainty: {
        interval: () => intervalFinder(fit)(profiles.map((_, p) => p + 1)),
        errors: () => standardErrors(fit),
        systematic: () =>
          systematicPart(standardErrors(fit), baseline, model.periods[t], matrix.tokens[t]),
      },
      split: { intervals: () => intervalFinder(fit), tellsApart: (a, b) => tellsApart(fit, a, b) },
      contributions: (): Steps<Float64Array> =>
        calibration.contributions(words, t, totalWeights(fit)),
    };
  }

  // The years stand after the periods, and are fitted first because their periods refer to them.
  const fits = new Array<EtaFit>(model.periods.length);
  const yearOf = new Map<number, EtaFit>();
  for (let t = fits.length - 1; t >= 0; t--) {
    fits[t] = fitAt(t, yearOf.get(t));
    for (const member of model.periods[t].members) yearOf.set(member, fits[t]);
    // During a pause, other work could move a cached model to another word set.
    if (!cached) yield;
  }
  return {
    periods: fits.slice(0, matrix.periods.length),
    years: fits.slice(matrix.periods.length),
  };
};
