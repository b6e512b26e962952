import { isWithin } from '../../../calendar/periods.ts';
import type { Steps } from '../../../math/steps.ts';
import { clamp, dot, median, sum } from '../../../math/vectors.ts';
import { boundsByPeriod } from '../../bounds.ts';

import { observedRatios } from '../../trends/ratios.ts';
import type { FitEta } from '../eta/describe.ts';
import { fitPaperMethod, profileRatios } from './method.ts';

/** A period fits poorly when it strays this many times as far as a baseline period does… */
const CLEAR_DEVIATION = 2;
/** …and the profiles explain less than this part of that. */
const MIN_EXPLAINED = 0.15;
/** A smaller deviation is rounding error. */
const ROUNDING = 1e-12;

/** The terms of the regression of r − 1 on the fitted mixture of profiles. */
function* contributionsTo(
  eta: Float64Array,
  ratios: Float64Array,
  columns: Float64Array[],
): Steps<Float64Array> {
  yield;
  const shares = eta.subarray(1);
  const total = sum(shares);
  const mix = shares.map((share) => (total > 0 ? share / total : 1 / shares.length));
  const shift = ratios.map((ratio, w) =>
    Number.isNaN(ratio) ? 0 : sum(mix.map((part, p) => part * columns[p + 1][w])) - 1,
  );
  const size = dot(shift, shift);
  return shift.map((x, w) => (x === 0 ? 0 : (x * (ratios[w] - 1)) / size));
}

export const fitPaper: FitEta = function* ({ matrix, profiles, words, baseline, settings }) {
  const ratios = observedRatios(matrix, words, baseline);
  const columns = profileRatios(profiles, words);
  yield;
  const fits = fitPaperMethod(ratios, columns, boundsByPeriod(profiles, matrix.periods, settings));

  // A borrowed baseline has no periods of this corpus to say how far it usually strays.
  const own = baseline.kind === 'own' ? baseline.range : null;
  const usual =
    own &&
    median(fits.filter((_, t) => isWithin(matrix.periods[t], own)).map((fit) => fit.deviation));

  const periods = fits.map(({ eta, wordsUsed, deviation, residual }, t) => {
    const { label, first, last } = matrix.periods[t];
    const explained = deviation > 0 ? clamp(1 - residual / deviation, 0, 1) : 0;
    const strays =
      own && usual !== null
        ? first > own.last && deviation > CLEAR_DEVIATION * usual + ROUNDING
        : deviation > ROUNDING;
    const poorFit = strays && explained < MIN_EXPLAINED;
    const contributions = () => contributionsTo(eta, ratios[t], columns);
    const [llm, isUsable] = [1 - eta[0], wordsUsed >= profiles.length];
    return { label, first, last, llm, isUsable, eta, wordsUsed, explained, poorFit, contributions };
  });
  return { periods, years: [] };
};
