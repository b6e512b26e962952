import {
  parseRange,
  periodOf,
  yearOf,
  type MonthRange,
  type Period,
} from '../../../calendar/periods.ts';
import { Z_95 } from '../../../math/critical-values.ts';
import type { Steps } from '../../../math/steps.ts';
import { indicesWhere } from '../../../math/vectors.ts';
import { Problem } from '../../../problem.ts';
import type { EstimateInput, Fit, Fits } from '../../estimator.ts';
import { DEFAULT_BASELINE } from '../../trends/baseline.ts';
import type { Cohort } from './abstract-corpus.ts';
import { contributionsOf } from './contributions.ts';
import { PARAMETERS } from './parameters.ts';
import { intervalOf, ShareReader, type Sample } from './reader.ts';
import { cohortsByPeriod } from './timeline.ts';

export interface AbstractsFit extends Fit {
  sample: Sample;
  uncertainty: NonNullable<Fit['uncertainty']>;
}

export interface AbstractsFits extends Fits<AbstractsFit> {
  reader: ShareReader;
}

export const NO_RECORDS =
  'The share of abstracts needs a record for each abstract, and these counts have none; count the abstracts again from their texts.';

/** The months that are taken to be human. With `reference` there are none. */
export const earlyRange = ({ baseline }: EstimateInput) =>
  baseline.kind === 'reference' ? null : baseline.range;

export function readerFor(input: EstimateInput): ShareReader {
  const { matrix, profiles, words, abstracts, settings } = input;
  if (!abstracts) throw new Problem(NO_RECORDS);

  const direction = abstracts.read.corpus.directions.on(profiles, matrix.words, words);
  return new ShareReader(abstracts, direction, earlyRange(input), settings.leastShift);
}

/** Human style of much earlier years is not known from the baseline, nor from the reference. */
export function isTooEarly(input: EstimateInput, period: MonthRange): boolean {
  const start = (earlyRange(input) ?? parseRange(DEFAULT_BASELINE))?.first ?? 0;
  return period.first >= 0 && period.last < start - PARAMETERS.monthsBeforeBaseline;
}

export type SampleFit = Pick<AbstractsFit, 'sample' | 'llm' | 'uncertainty'>;

/** A sample's share, whose errors are worked out when first asked for. */
export function sampleFit(reader: ShareReader, sample: Sample): SampleFit {
  let known: ReturnType<ShareReader['errors']> | undefined;
  const errors = () => (known ??= reader.errors(sample));
  const size = ({ down, up }: { down: number; up: number }) => Math.max(down, up);

  return {
    sample,
    llm: sample.share,
    uncertainty: {
      interval: () => intervalOf(sample.share, errors()),
      errors() {
        const { sampling, own, shared } = errors();
        return {
          sampling: size(sampling) / Z_95,
          other: Math.hypot(size(own), size(shared)) / Z_95,
        };
      },
      systematic() {
        const { sampling, own, shared } = errors();
        return (size(shared) / Math.hypot(size(sampling), size(own), size(shared))) ** 2 || 0;
      },
    },
  };
}

function fitOf(
  input: EstimateInput,
  reader: ShareReader,
  period: Period,
  cohorts: Cohort[],
): AbstractsFit {
  const { label, first, last } = period;
  const sample = reader.read(cohorts);
  return {
    label,
    first,
    last,
    ...sampleFit(reader, sample),
    isUsable: sample.size > 0 && !isTooEarly(input, period),
    contributions: () =>
      contributionsOf(
        reader,
        sample,
        input.words.map((w) => input.matrix.words[w]),
      ),
  };
}

/** The share of abstracts in each period, and in each later year that has several. */
export function* fitAbstracts(input: EstimateInput): Steps<AbstractsFits> {
  const { periods } = input.matrix;
  const reader = readerFor(input);
  yield;

  const cohorts = cohortsByPeriod(input.matrix, reader.input.read.cohorts);
  const later = indicesWhere(
    periods,
    ({ first }) => first > (earlyRange(input)?.last ?? -Infinity),
  );
  const years = [...new Set(later.map((t) => yearOf(periods[t].first)))].flatMap((year) => {
    const own = later.filter((t) => yearOf(periods[t].first) === year);
    if (own.length < 2) return [];
    return fitOf(
      input,
      reader,
      periodOf(12 * year, 'year'),
      own.flatMap((t) => cohorts[t]),
    );
  });

  return {
    reader,
    years,
    periods: periods.map((period, t) => fitOf(input, reader, period, cohorts[t])),
  };
}
