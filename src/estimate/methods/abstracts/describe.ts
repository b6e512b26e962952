import type { Steps } from '../../../math/steps.ts';
import { Problem } from '../../../problem.ts';
import { isTooWide } from '../../cautions.ts';
import type { EstimateInput } from '../../estimator.ts';
import { chooseHeadline, headlineFit } from '../../headline.ts';
import type { Estimate, PeriodEstimate, Reading } from '../../result.ts';
import { censusOf } from './abstract-corpus.ts';
import { distributionOf } from './distribution.ts';
import { earlyRange, type AbstractsFit, type AbstractsFits, type SampleFit } from './fit.ts';
import { PARAMETERS } from './parameters.ts';
import { readPlacebo } from './placebo.ts';
import type { ShareReader } from './reader.ts';
import { trendOf } from './trend.ts';
import { abstractsWarnings } from './warnings.ts';

type Measured = Omit<Reading, 'first' | 'last' | 'documents' | 'tokens'>;

export function readingOf(reader: ShareReader, fit: SampleFit, intervals: boolean): Measured {
  const { llm, sample, uncertainty } = fit;
  const { lacksEarlyYears } = reader;
  if (!intervals)
    return { llm, low: null, high: null, rangeOnly: lacksEarlyYears, lacksEarlyYears };

  const interval = uncertainty.interval();
  const rangeOnly = lacksEarlyYears || isTooWide(interval);
  const heavier = rangeOnly || interval.low === 0 ? null : reader.heavier(sample);
  return {
    llm,
    ...interval,
    rangeOnly,
    lacksEarlyYears,
    meanScore: reader.meanScore(sample),
    ...(heavier !== null && { heavier }),
  };
}

/** The share of abstracts in every period, with its headline, placebo and warnings. */
export function* describeAbstracts(
  input: EstimateInput,
  fits: AbstractsFits,
  intervals: boolean,
): Steps<Estimate> {
  const { matrix, profiles, words, settings } = input;
  const { reader } = fits;

  const periods: PeriodEstimate[] = [];
  for (const [t, fit] of fits.periods.entries()) {
    if (!fit.isUsable) continue;
    const { label, first, last } = fit;
    const period = { label, first, last, documents: matrix.documents[t], tokens: matrix.tokens[t] };
    periods.push(Object.assign(period, readingOf(reader, fit, intervals)));
    if (intervals) yield;
  }
  if (periods.length === 0) {
    throw new Problem(
      input.abstracts?.standard
        ? 'No value of the held column occurs in every compared group; hold another, or compare fewer groups.'
        : fits.periods.some(({ sample }) => sample.size > 0)
          ? 'These abstracts are from too long before the baseline to be read against it; move the baseline to their own years (--baseline).'
          : `No abstract has the ${PARAMETERS.fewestWords} words that a score needs; choose other groups, or check the text column.`,
    );
  }

  const since = earlyRange(input)?.last ?? -Infinity;
  const chosen = chooseHeadline(periods, matrix.span, since, PARAMETERS.thinYear);
  const usable = { years: fits.years, periods: fits.periods.filter(({ isUsable }) => isUsable) };
  const whole = headlineFit(usable, { headline: chosen }) as AbstractsFit;
  // If the baseline runs to the corpus's end, the headline takes the dates of the one period that
  // was fitted.
  const { first, last } = fits.years.includes(whole) || whole.first > since ? chosen : whole;
  const { documents, tokens } = chosen;
  const headline = { first, last, documents, tokens, ...readingOf(reader, whole, intervals) };
  const placebo = readPlacebo(input, reader, intervals);

  return {
    method: settings.method,
    words: words.length,
    profiles: profiles.map(({ id }) => id),
    baseline: reader.baseline.span,
    ...(reader.leansOnCorpus && { leansOnCorpus: true }),
    periods,
    headline,
    placebo,
    warnings: abstractsWarnings(input, reader, placebo),
    ...(intervals && {
      scores: distributionOf(reader, whole.sample, headline.rangeOnly),
      trend: trendOf(reader),
      census: censusOf(reader.input.read.cohorts),
    }),
  };
}
