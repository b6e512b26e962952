import { describeRange, isWithin, type MonthRange } from '../../../calendar/periods.ts';
import type { Factor } from '../../../counts/abstract-records.ts';
import { finish, type Steps } from '../../../math/steps.ts';
import { Problem } from '../../../problem.ts';
import { formatCounted } from '../../../text/format.ts';
import type { Interval, ShareErrors } from '../../result.ts';
import { HOW_TO_GET_EARLY_YEARS } from '../../warnings.ts';
import { sizeOf, type AbstractSet, type Cohort, type ScoredSet } from './abstract-corpus.ts';
import { backTest, driftPerYear } from './back-test.ts';
import { fitBaseline, residualsOf, type HumanBaseline } from './baseline.ts';
import type { Direction } from './direction.ts';
import { PARAMETERS } from './parameters.ts';
import { errorsOf, intervalOf, mixOf, readTail } from './tail-share.ts';
import type { Drift, FixedMix, Tail } from './tail-share.ts';

/** The abstracts that an estimate reads, and those that it may take its baseline from. */
export interface AbstractsInput {
  read: AbstractSet;
  /** The same object as `read`, unless the baseline is borrowed. */
  baseline: AbstractSet;
  /** A column whose levels are to weigh in every period as they do in the baseline. */
  fixedMix?: Factor;
  /** In a study that holds a column fixed: each record's weight, and its score within its stratum. */
  standard?: { weights: Float64Array; rescore(scores: Float64Array): Float64Array };
}

/** One direction and one baseline, with which any of a set's abstracts can be read. */
export class ShareReader {
  readonly set: ScoredSet;
  /** The abstracts of the baseline. */
  readonly human: ScoredSet;
  readonly baseline: HumanBaseline;
  readonly mix?: FixedMix;
  private drift?: Drift;

  constructor(
    input: AbstractsInput,
    readonly direction: Direction,
    range: MonthRange,
  ) {
    const scored = (set: AbstractSet) => ({ ...set, scores: set.corpus.scorer.score(direction) });
    const cohorts = input.baseline.cohorts.filter((cohort) => isWithin(cohort, range));
    if (sizeOf(cohorts) < PARAMETERS.smallestBaseline) {
      throw new Problem(
        `The share of abstracts needs a baseline of at least ${PARAMETERS.smallestBaseline} abstracts, and ${describeRange(range)} has ${formatCounted(sizeOf(cohorts), 'abstract')}; lengthen the baseline, or ${HOW_TO_GET_EARLY_YEARS}.`,
      );
    }

    const isOwn = input.baseline === input.read;
    this.set = scored(input.read);
    if (isOwn && input.standard) this.set.scores = input.standard.rescore(this.set.scores);
    this.human = { ...(isOwn ? this.set : scored(input.baseline)), cohorts };
    this.baseline = fitBaseline(this.human);
    if (!isOwn) this.drift = 'borrowed';
    if (input.standard) this.mix = input.standard.weights;
    else if (isOwn && input.fixedMix) this.mix = mixOf(input.fixedMix, cohorts);
  }

  tail(cohorts: Cohort[]): Tail {
    return readTail(this.baseline, this.set, cohorts, this.mix);
  }

  /** Each member's score above what is expected of it, in the baseline's standard deviations. */
  standardScores(cohorts: Cohort[], set = this.set): Float64Array {
    const { spread } = this.baseline;
    const scores = residualsOf(this.baseline, set, cohorts);
    for (let m = 0; m < scores.length; m++) scores[m] /= spread;
    return scores;
  }

  /** Runs the back-tests, once. Errors and intervals do so themselves, without a pause. */
  *measureDrift(): Steps<Drift> {
    return (this.drift ??= { perYear: driftPerYear(yield* backTest(this.human)) });
  }

  errors(tail: Tail): ShareErrors {
    return errorsOf(this.baseline, tail, finish(this.measureDrift()));
  }

  interval(tail: Tail): Interval {
    return intervalOf(this.baseline, tail, finish(this.measureDrift()));
  }
}
