import { parseMonths, shiftDate, UNDATED, type MonthRange } from '../../../calendar/periods.ts';
import type { AbstractRecords } from '../../../counts/abstract-records.ts';
import type { Census } from '../../result.ts';
import { DirectionCache, placesIn, trainedDirection } from './direction.ts';
import { PARAMETERS } from './parameters.ts';
import { Scorer } from './scorer.ts';
import { overlappingCorpora, USUAL_LOG_LENGTH, type StyleModel } from './style-model.ts';

/** Abstracts of one date, which is a month, a year or none. */
export interface Cohort extends MonthRange {
  /** As a frequency file spells it. */
  date: string;
  /** Positions in the records, of those that have their style counts and are long enough. */
  members: Uint32Array;
  /**
   * `documents` and `tokens` cover all the cohort's abstracts, including those that are not in
   * `members`.
   */
  documents: number;
  tokens: number;
  /** Those in the sample that are too short to score. */
  short: number;
}

/** A corpus's records, ready to be scored. All its groups and subsets share the scores. */
export class AbstractCorpus {
  readonly scorer: Scorer;
  /** 1 / √length for each record. */
  readonly perRoot: Float64Array;
  /** log(length) − `USUAL_LOG_LENGTH` for each record. */
  readonly logLength: Float64Array;
  /**
   * The training corpora that share abstracts with this one. What was learnt from them is left out
   * when it is scored.
   */
  readonly overlapping: string[];
  readonly directions: DirectionCache;

  constructor(
    readonly records: AbstractRecords,
    readonly model: StyleModel,
  ) {
    const lengths = new Float64Array(records.length);
    this.scorer = new Scorer(records.style, model.words);
    this.perRoot = lengths.map((length) => 1 / Math.sqrt(length));
    this.logLength = lengths.map((length) => Math.log(length) - USUAL_LOG_LENGTH);
    this.overlapping = overlappingCorpora(model, records.key);

    const places = placesIn(records.style.words, model.words);
    const trained = trainedDirection(model, this.overlapping);
    this.directions = new DirectionCache(model, trained, (w) => places[w] >= 0);
  }

  /** The chance that a record is in the sample of a very large corpus. */
  rateOf(record: number): number {
    const { groupRates, group, samplingRate } = this.records;
    return groupRates?.[group.codes[record]] ?? samplingRate;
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
      short: 0,
    }));
    for (let i = 0; i < size; i++) {
      if (!keep(i)) continue;
      const cohort = byDate[period.codes[i]];
      cohort.documents++;
      cohort.tokens += length[i];
      if (!sampled[i]) continue;
      if (length[i] >= PARAMETERS.fewestWords) cohort.members.push(i);
      else cohort.short++;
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

/** The number of abstracts that can be scored. */
export const sizeOf = (cohorts: Cohort[]): number =>
  cohorts.reduce((total, { members }) => total + members.length, 0);

/** How many of some abstracts there are, are in the sample, and are too short to score. */
export function censusOf(cohorts: Cohort[]): Census {
  const total = (key: 'documents' | 'short') => cohorts.reduce((sum, one) => sum + one[key], 0);
  return {
    documents: total('documents'),
    sampled: sizeOf(cohorts) + total('short'),
    short: total('short'),
  };
}

/** The records of some cohorts, in turn. */
export function membersOf(cohorts: Cohort[]): Uint32Array {
  const all = new Uint32Array(sizeOf(cohorts));
  cohorts.reduce((next, { members }) => (all.set(members, next), next + members.length), 0);
  return all;
}
