/** Whether LLM style is rising. The corpus's human level cancels between years, so it needs no early ones. */
import { CHATGPT_MONTH, monthOf, yearOf } from '../../../calendar/periods.ts';
import { simultaneous95, Z_95 } from '../../../math/critical-values.ts';
import { clamp, dot, sum } from '../../../math/vectors.ts';
import type { Trend } from '../../result.ts';
import { sizeOf } from './abstract-corpus.ts';
import { timeOf } from './baseline.ts';
import { fineMiddle } from './histogram.ts';
import { PARAMETERS } from './parameters.ts';
import { intervalOf, partsOf, type Sample, type ShareReader } from './reader.ts';

const { cap, yearsBefore, smallestYear, steady } = PARAMETERS.trend;
const LAST_CLEAN_YEAR = yearOf(CHATGPT_MONTH);

/** The last years before ChatGPT together, and then each later year. */
function samplesOf(reader: ShareReader): Sample[] {
  const start = monthOf(LAST_CLEAN_YEAR + 1 - yearsBefore, 1);
  const cohorts = reader.input.read.cohorts.filter(({ first }) => first >= start);
  const yearOfCohort = ({ first }: { first: number }) => Math.max(LAST_CLEAN_YEAR, yearOf(first));
  return [...new Set(cohorts.map(yearOfCohort))]
    .map((year) => cohorts.filter((cohort) => yearOfCohort(cohort) === year))
    .filter((own) => sizeOf(own) >= smallestYear)
    .map((own) => reader.read(own))
    .filter(({ size }) => size > 0);
}

/**
 * The mean of the capped scores, which tracks how many abstracts were edited. The plain mean also
 * tracks how heavily, and so can fall while their share rises.
 */
function cappedMean({ fine, size }: Sample) {
  const scores = fine.map((_, bin) => clamp(fineMiddle(bin), -cap, cap));
  const mean = dot(fine, scores) / size;
  const variance = sum(scores.map((score, bin) => fine[bin] * (score - mean) ** 2)) / size;
  return { mean, sampling: variance / size };
}

export function trendOf(reader: ShareReader): Trend {
  const samples = samplesOf(reader);
  if (samples.length < 2)
    return { direction: 'unclear', isSteady: false, since: null, years: null };

  const means = samples.map(cappedMean);
  const times = samples.map(
    ({ cohorts }) => sum(cohorts.map((one) => timeOf(one) * one.members.length)) / sizeOf(cohorts),
  );
  const contrast = (coefficients: number[]) => ({
    value: sum(means.map(({ mean }, s) => coefficients[s] * mean)),
    error: Math.sqrt(
      sum(means.map(({ sampling }, s) => coefficients[s] ** 2 * sampling)) +
        reader.baseline.contrastVariance(partsOf(samples, coefficients), times, coefficients),
    ),
  });
  const exceeds = (a: number, b: number, z: number) => {
    const { value, error } = contrast(samples.map((_, s) => Number(s === a) - Number(s === b)));
    return value > z * error;
  };

  const last = samples.length - 1;
  const yearAt = (s: number) => yearOf(samples[s].last);
  const years = { first: yearOf(samples[0].first), last: yearAt(last) };

  const earlier = [...samples.keys()].filter((s) => s < last && yearAt(s) > LAST_CLEAN_YEAR);
  const peak = earlier.findLast(
    (s) =>
      samples[s].share > samples[last].share && exceeds(s, last, simultaneous95(earlier.length)),
  );
  if (peak !== undefined)
    return { direction: 'falling', isSteady: false, since: yearAt(peak), years };

  // The change from the first sample to the last, along a line weighted by their sizes.
  const sizes = samples.map(({ size }) => size);
  const steps = samples.map((_, s) => yearAt(s) - yearAt(0));
  const centre = dot(sizes, steps) / sum(sizes);
  const leverage = steps.map((step, s) => sizes[s] * (step - centre));
  const change = contrast(leverage.map((own) => (own * steps[last]) / dot(leverage, steps)));
  if (change.value <= Z_95 * change.error) {
    return {
      direction: 'unclear',
      isSteady: change.value + Z_95 * change.error < steady,
      since: null,
      years,
    };
  }

  const startsClean = yearAt(0) <= LAST_CLEAN_YEAR;
  // A rise is dated only from a year whose share is clearly above 0, so that the sentence agrees
  // with the chart.
  const showsStyle = (s: number) => intervalOf(samples[s].share, reader.errors(samples[s])).low > 0;
  const first = startsClean
    ? samples.findIndex((_, s) => s > 0 && exceeds(s, 0, Z_95) && showsStyle(s))
    : 0;
  if (first < 0 && !showsStyle(last))
    return { direction: 'unclear', isSteady: false, since: null, years };
  return { direction: 'rising', isSteady: false, since: yearAt(first < 0 ? last : first), years };
}
