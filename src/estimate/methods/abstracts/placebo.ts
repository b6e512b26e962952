import { isWithin, periodOf, type MonthRange } from '../../../calendar/periods.ts';
import type { EstimateInput } from '../../estimator.ts';
import { CLEAN_2022 } from '../../placebo.ts';
import type { Placebo } from '../../result.ts';
import { sizeOf, type Cohort } from './abstract-corpus.ts';
import { earlyRange, isTooEarly } from './fit.ts';
import { PARAMETERS } from './parameters.ts';
import { intervalOf, ShareReader } from './reader.ts';

/**
 * The months of 2022 are used only if at most this share of its abstracts lacks a month. Otherwise
 * those with a month may be unrepresentative.
 */
const MOST_WITHOUT_MONTH = 0.1;

/** January to October 2022 where those months stand for the corpus, or else the last year before. */
function cleanCohorts(cohorts: Cohort[]): Cohort[] | undefined {
  const within = (range: MonthRange) => cohorts.filter((cohort) => isWithin(cohort, range));
  const year = within(periodOf(CLEAN_2022.first, 'year'));
  const withoutMonth = year.filter(({ first, last }) => last > first);
  const before = cohorts.findLast(({ first }) => first >= 0 && first < CLEAN_2022.first);

  return [
    sizeOf(withoutMonth) <= MOST_WITHOUT_MONTH * sizeOf(year) ? within(CLEAN_2022) : [],
    before ? within(periodOf(before.first, 'year')) : [],
  ].find((some) => sizeOf(some) >= PARAMETERS.smallestBaseline);
}

/** The clean months are read as one period, against a baseline that is cut short of them. */
export function readPlacebo(
  input: EstimateInput,
  usual: ShareReader,
  intervals: boolean,
): Placebo | null {
  const cohorts = cleanCohorts(usual.input.read.cohorts.filter((one) => !isTooEarly(input, one)));
  if (!cohorts) return null;

  const range = earlyRange(input);
  const start = periodOf(cohorts[0].first, 'year').first;
  // Baselines are cached by set, so a copy is used to keep the placebo's baseline from evicting the
  // estimate's.
  const copy = { ...usual.input, whole: { ...usual.input.whole } };
  const reader =
    range && range.last >= start
      ? new ShareReader(copy, usual.direction, { ...range, last: start - 1 }, usual.leastShift)
      : usual;
  // Without its early years, the placebo would test the reference and not this baseline.
  if (reader.lacksEarlyYears !== usual.lacksEarlyYears) return null;

  const sample = reader.read(cohorts);
  if (sample.size === 0) return null;
  return {
    first: sample.first,
    last: sample.last,
    llm: sample.share,
    ...(intervals && intervalOf(sample.share, reader.errors(sample))),
    ...(intervals && { meanScore: reader.meanScore(sample) }),
  };
}
