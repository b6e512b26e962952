import { periodOf, yearOf, type MonthRange, type Period } from '../../../calendar/periods.ts';
import type { Steps } from '../../../math/steps.ts';
import { indicesWhere } from '../../../math/vectors.ts';
import { Problem } from '../../../problem.ts';
import type { EstimateInput, Fit, Fits } from '../../estimator.ts';
import { HOW_TO_GET_EARLY_YEARS } from '../../warnings.ts';
import { sizeOf, type Cohort } from './abstract-corpus.ts';
import { contributionsOf } from './contributions.ts';
import { directionOf } from './direction.ts';
import { poolPeriods } from './pools.ts';
import { ShareReader } from './reader.ts';
import type { Tail } from './tail-share.ts';
import { cohortsByPeriod } from './timeline.ts';

export interface AbstractsFit extends Fit {
  /** The abstracts that were read, with those of the periods that this one was pooled with. */
  cohorts: Cohort[];
  pooled?: MonthRange;
  tail: Tail;
}

export interface AbstractsFits extends Fits<AbstractsFit> {
  reader: ShareReader;
}

export const NO_RECORDS =
  'The share of abstracts needs a record for each abstract, and these counts have none; count the abstracts again from their texts.';

export const NO_EARLY_YEARS = `The share of abstracts cannot be read against the profiles' human texts, since a difference of field passes for LLM style; ${HOW_TO_GET_EARLY_YEARS}.`;

/** The records and the baseline's months, or the reason why this method cannot read the input. */
export function requireAbstracts({ abstracts, baseline }: EstimateInput) {
  if (baseline.kind === 'reference') throw new Problem(NO_EARLY_YEARS);
  if (!abstracts) throw new Problem(NO_RECORDS);
  return { abstracts, range: baseline.range };
}

export function readerFor(input: EstimateInput): ShareReader {
  const { matrix, profiles, words } = input;
  const { abstracts, range } = requireAbstracts(input);
  if (words.length === 0) {
    throw new Problem(
      'The word set has none of the style words that this method counts; choose a larger word list or lower the minimum count.',
    );
  }
  const trained = abstracts.read.corpus.directionAgainst(abstracts.baseline.corpus);
  return new ShareReader(abstracts, directionOf(trained, profiles, matrix.words, words), range);
}

function fitOf(
  { matrix, words }: EstimateInput,
  reader: ShareReader,
  cohorts: Cohort[],
): Omit<AbstractsFit, keyof Period> {
  const tail = reader.tail(cohorts);
  return {
    cohorts,
    tail,
    llm: Math.max(0, tail.share),
    isUsable: tail.size > 0,
    uncertainty: {
      interval: () => reader.interval(tail),
      errors() {
        const { sampling, baseline, drift } = reader.errors(tail);
        return { sampling, other: Math.hypot(baseline, drift) };
      },
    },
    contributions: () =>
      contributionsOf(
        reader,
        cohorts,
        words.map((w) => matrix.words[w]),
      ),
  };
}

/** The share of abstracts in each period.  */
export function* fitAbstracts(input: EstimateInput): Steps<AbstractsFits> {
  const { matrix, baseline } = input;
  const reader = readerFor(input);
  yield;

  const { periods } = matrix;
  const cohorts = cohortsByPeriod(matrix, reader.set.cohorts);
  const end = baseline.kind === 'own' ? baseline.range.last : -Infinity;
  const pools = poolPeriods(periods, cohorts.map(sizeOf), end);

  /** Reads these periods together. Each of `parts` gets the result. */
  function fitTogether(positions: number[], parts: Period[]): AbstractsFit[] {
    const fit = fitOf(
      input,
      reader,
      positions.flatMap((t) => cohorts[t]),
    );
    const [first, last] = [periods[positions[0]].first, periods[Math.max(...positions)].last];
    return parts.map((part) => {
      const isPooled = first < part.first || last > part.last;
      // Several spreads in one object take ten times as long, which a slider would feel.
      return Object.assign({}, part, fit, isPooled && { pooled: { first, last } });
    });
  }

  const later = indicesWhere(periods, ({ first }) => first > end);
  const years = [...new Set(later.map((t) => yearOf(periods[t].first)))].flatMap((year) => {
    const own = later.filter((t) => yearOf(periods[t].first) === year);
    const positions = pools.filter((pool) => pool.some((t) => own.includes(t))).flat();
    return own.length > 1 ? fitTogether(positions, [periodOf(12 * year, 'year')]) : [];
  });
  return {
    reader,
    years,
    periods: pools.flatMap((pool) =>
      fitTogether(
        pool,
        pool.map((t) => periods[t]),
      ),
    ),
  };
}
