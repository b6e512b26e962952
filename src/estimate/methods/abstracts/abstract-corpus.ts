import { parseMonths, shiftDate, UNDATED, type MonthRange } from '../../../calendar/periods.ts';
import type { AbstractRecords } from '../../../counts/abstract-records.ts';
import { trainedDirection, type Direction } from './direction.ts';
import { Scorer } from './scorer.ts';
import { overlappingCorpora, type StyleModel } from './style-model.ts';

/** Abstracts of one date, which is a month, a year or none. */
export interface Cohort extends MonthRange {
  /** As a frequency file spells it. */
  date: string;
  /** Positions in the records, of those that have their style counts. */
  members: Uint32Array;
  /** These two count the abstracts outside the sample as well. */
  documents: number;
  tokens: number;
}

/** A corpus's records, ready to be scored. All its groups and subsets share the scores. */
export class AbstractCorpus {
  readonly scorer: Scorer;
  readonly rootLength: Float64Array;
  /** One over the fourth root of each length, which evens out the spread of the scores. */
  readonly scale: Float64Array;
  /** The training corpora that hold the same abstracts. */
  readonly overlapping: string[];
  private readonly trained: Direction;

  constructor(
    readonly records: AbstractRecords,
    readonly model: StyleModel,
  ) {
    this.scorer = new Scorer(records.style);
    this.rootLength = new Float64Array(records.length).map(Math.sqrt);
    this.scale = this.rootLength.map((root) => 1 / Math.sqrt(root));
    this.overlapping = overlappingCorpora(model, records.key);
    this.trained = trainedDirection(model, this.overlapping);
  }

  /** The trained direction that was learnt neither from this corpus nor from that of its baseline. */
  directionAgainst(baseline: AbstractCorpus): Direction {
    if (baseline === this) return this.trained;
    return trainedDirection(this.model, [...this.overlapping, ...baseline.overlapping]);
  }

  /**
   * The records that pass a test, such as one on their group or covariates, in order of date.
   * @param shift The months by which every date is moved.
   */
  cohorts(keep: (record: number) => boolean = () => true, shift = 0): Cohort[] {
    const { period, length, sampled, size } = this.records;
    const byDate = period.levels.map((date) => ({
      date: shiftDate(date, shift),
      members: [] as number[],
      documents: 0,
      tokens: 0,
    }));
    for (let i = 0; i < size; i++) {
      if (!keep(i)) continue;
      const cohort = byDate[period.codes[i]];
      cohort.documents++;
      cohort.tokens += length[i];
      if (sampled[i]) cohort.members.push(i);
    }

    return byDate
      .filter(({ documents }) => documents > 0)
      .map((cohort) => {
        const { first, last } = parseMonths(cohort.date) ?? UNDATED;
        return { ...cohort, first, last, members: Uint32Array.from(cohort.members) };
      })
      .sort((a, b) => a.first - b.first || a.last - b.last);
  }
}

/** Some of a corpus's abstracts. */
export interface AbstractSet {
  corpus: AbstractCorpus;
  cohorts: Cohort[];
}

/** The same with the score of every record of the corpus. */
export interface ScoredSet extends AbstractSet {
  scores: Float64Array;
}

/** The number of abstracts that can be scored. */
export const sizeOf = (cohorts: Cohort[]): number =>
  cohorts.reduce((total, { members }) => total + members.length, 0);
