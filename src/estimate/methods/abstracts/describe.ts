import type { Steps } from '../../../math/steps.ts';
import { Problem } from '../../../problem.ts';
import { isRangeOnly } from '../../cautions.ts';
import type { EstimateInput } from '../../estimator.ts';
import { chooseHeadline, headlineFit } from '../../headline.ts';
import type { Estimate, PeriodEstimate } from '../../result.ts';
import { distributionOf } from './distribution.ts';
import type { AbstractsFit, AbstractsFits } from './fit.ts';
import { PARAMETERS } from './parameters.ts';
import { readPlacebo } from './placebo.ts';
import { abstractsWarnings } from './warnings.ts';

/** The share of abstracts in every period, with its headline, placebo and warnings. */
export function* describeAbstracts(
  input: EstimateInput,
  fits: AbstractsFits,
  intervals: boolean,
): Steps<Estimate> {
  const { matrix, baseline, profiles, words, settings } = input;
  const { reader } = fits;
  if (intervals) yield* reader.measureDrift();

  function shareOf({ llm, tail, pooled }: AbstractsFit) {
    const { low, high } = intervals ? reader.interval(tail) : { low: null, high: null };
    const share = { llm, low, high, rangeOnly: isRangeOnly({ low, high }, settings) };
    return Object.assign(share, intervals && { errors: reader.errors(tail) }, pooled && { pooled });
  }

  const periods = fits.periods.flatMap((fit, t): PeriodEstimate[] => {
    const { label, first, last } = fit;
    const period = { label, first, last, documents: matrix.documents[t], tokens: matrix.tokens[t] };
    return fit.isUsable ? [Object.assign(period, shareOf(fit))] : [];
  });
  if (periods.length === 0) {
    throw new Problem(
      input.abstracts?.standard
        ? 'No value of the held column occurs in every compared group; hold another, or compare fewer groups.'
        : 'No abstract of these groups is in the sample; choose larger groups.',
    );
  }

  const since = baseline.kind === 'own' ? baseline.range.last : -Infinity;
  const chosen = chooseHeadline(periods, matrix.span, since, PARAMETERS.thinYear);
  const whole = headlineFit(fits, { headline: chosen }) as AbstractsFit;
  // Where the baseline runs to the corpus's end, the headline is the one period that was read.
  const { first, last } = fits.years.includes(whole) || whole.first > since ? chosen : whole;
  const { documents, tokens } = chosen;

  const clean = readPlacebo(input, reader);
  const placebo = clean && {
    first: clean.tail.first,
    last: clean.tail.last,
    llm: Math.max(0, clean.tail.share),
    ...(intervals && clean.reader.interval(clean.tail)),
  };

  return {
    method: settings.method,
    words: words.length,
    profiles: profiles.map(({ id }) => id),
    baseline: reader.baseline.span,
    periods,
    headline: { first, last, documents, tokens, ...shareOf(whole) },
    placebo,
    warnings: abstractsWarnings(input, reader, placebo),
    ...(intervals && { scores: distributionOf(reader, whole, settings) }),
  };
}
