import type { Steps } from '../../../math/steps.ts';
import { Problem } from '../../../problem.ts';
import type { EstimateInput } from '../../estimator.ts';
import { chooseHeadline, headlineFit } from '../../headline.ts';
import type { Estimate, PeriodEstimate } from '../../result.ts';
import { distributionOf } from './distribution.ts';
import { abstractsEstimator, type AbstractsFit, type AbstractsFits } from './estimator.ts';
import { PARAMETERS } from './parameters.ts';
import { readPlacebo } from './placebo.ts';
import { abstractsWarnings } from './warnings.ts';

/** The share of abstracts in every period, with its headline, placebo and warnings. */
export function* estimateAbstracts(
  input: EstimateInput,
  intervals: boolean,
): Steps<{ estimate: Estimate; fits: AbstractsFits }> {
  const { matrix, baseline, profiles, words } = input;
  const fits = yield* abstractsEstimator(input);
  const { reader } = fits;
  if (intervals) yield* reader.measureDrift();

  const shareOf = ({ eta: [human], tail, pooled }: AbstractsFit) => ({
    eta: [human],
    llm: 1 - human,
    llmDocuments: 1 - human,
    low: null,
    high: null,
    ...(intervals && tail && { ...reader.interval(tail), errors: reader.errors(tail) }),
    ...(pooled && { pooled }),
  });
  const periods = fits.periods.flatMap((fit, t): PeriodEstimate[] => {
    const { label, first, last, wordsUsed, explained, poorFit } = fit;
    const [documents, tokens] = [matrix.documents[t], matrix.tokens[t]];
    const flags = { poorFit, atBound: false, nearCeiling: false, forced: false };
    const period = { label, first, last, documents, tokens, wordsUsed, explained, ...flags };
    return fit.tail ? [Object.assign(period, { byModel: null }, shareOf(fit))] : [];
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
  const headline = { ...chosen, first, last, ...shareOf(whole) };

  const clean = readPlacebo(input, reader);
  const placebo = clean && {
    first: clean.tail.first,
    last: clean.tail.last,
    llm: Math.max(0, clean.tail.share),
    ...(intervals && clean.reader.interval(clean.tail)),
  };

  const estimate: Estimate = {
    method: 'abstracts',
    words: words.length,
    profiles: profiles.map(({ id }) => id),
    periods,
    headline,
    placebo,
    alike: [],
    warnings: abstractsWarnings(input, reader, placebo),
    ...(intervals && { scores: distributionOf(reader, whole.cohorts) }),
  };
  return { estimate, fits };
}
