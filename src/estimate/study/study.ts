import { MONTHS_IN, type MonthRange, type Period } from '../../calendar/periods.ts';
import type { CorpusProvenance } from '../../counts/provenance.ts';
import type { Estimate, PeriodEstimate } from '../result.ts';
import type { Settings } from '../settings.ts';
import { GROUP_COLUMN } from './columns.ts';

/** One of the things that a study compares: a corpus, a group, or one value of a kept column. */
export interface Member {
  /** Unique in the study. */
  name: string;
  /** What a script's output calls it. */
  key: string;
  corpus: string;
  /** Members may differ in `groups`, `baseline` and `shift`, and share every other setting. */
  settings: Settings;
  /** Its values of the study's column: several, where they were merged. */
  values?: string[];
}

/** What the answer sets each member against: all the other abstracts, each other member, or a sample of its field. */
export type Against = 'rest' | 'pairs' | 'field';

/** Pairs grow with the square of the members, and each widens the intervals of all. */
export const MOST_PAIRED = 50;

export interface StudyDesign {
  members: Member[];
  /** The column whose values are compared. Without one, the members are whole corpora. */
  column?: string;
  /** A column whose mix is to be the same in every member. */
  hold?: string;
  against: Against;
  /** The period or the range FROM:TO that the answer is about. By default it suits the members' sizes. */
  period?: string;
  /** The months added to the dates of the abstracts that are in no member. */
  shift?: number;
  /** The names that were given to values or corpora, for the report's command. */
  newNames?: Record<string, string>;
}

/** Whether a design compares by a kept column or holds one fixed, which word totals cannot do. */
export const usesColumns = ({ column = GROUP_COLUMN, hold }: StudyDesign): boolean =>
  hold !== undefined || column !== GROUP_COLUMN;

/** When a period's dated abstracts appeared. */
export interface Timing extends MonthRange {
  /** Their mean month, or null where most of them have only a year. */
  mean: number | null;
}

/** A member that has an estimate. */
export interface StudyGroup extends Member {
  estimate: Estimate;
  provenance: CorpusProvenance;
  /** By the label of each period. */
  timing: Record<string, Timing>;
  /** Documents whose date is too coarse for the period size. They are left out. */
  tooCoarse: number;
}

/** The share of `a` minus that of `b` in one period. */
export interface Difference {
  period: string;
  a: string;
  b: string;
  difference: number;
  /** All the intervals of a period hold together with 95% confidence. Null without intervals. */
  low: number | null;
  high: number | null;
  /** The number of gaps that are looked at together, which the interval allows for. */
  comparisons: number;
  /** One of the two shares has no single figure, so only the interval may be shown. */
  rangeOnly: boolean;
  /** How many of the two shares are at or near the ceiling. */
  atCeiling: number;
  /** The two are from different parts of the period. */
  unlikeDates: boolean;
}

/** A member's estimate in one period, or in the window. */
export interface Standing extends PeriodEstimate {
  name: string;
  timing: Timing;
}

/** The months that a study's answer is about, the same for all members. */
export interface Window extends Period {
  /** It is longer than the leading period, which had too few abstracts. */
  isExtended: boolean;
  /** The highest share first. */
  standings: Standing[];
  /** The share of all abstracts, compared or not, where the members are parts of one corpus. */
  whole: Standing | null;
  /** Each member minus all the others, under the same condition. */
  rest: Difference[];
  pairs: Difference[];
}

export const spansYears = ({ first, last }: MonthRange): boolean => last - first >= MONTHS_IN.year;

export interface Study extends Pick<StudyDesign, 'column' | 'hold' | 'against'> {
  /** The label of the single period that leads. */
  period: string;
  window: Window;
  groups: StudyGroup[];
  /** The members without an estimate. */
  refused: (Pick<Member, 'name' | 'key'> & { reason: string })[];
  /** Every pair in every period, with `a` before `b` in the order of `groups`. None above `MOST_PAIRED`. */
  differences: Difference[];
  /** Under `hold`: the share of the abstracts after the baseline that had to be left out. */
  unmatched?: number;
  /** The column's values that are not compared. */
  uncompared?: { values: number; documents: number };
  /** The documents that the settings `years` and `keep` leave out. */
  beyondLimits?: { years: number; keep: number };
  /** The name of the baseline's corpus, where that is another one. */
  baselineName?: string;
}

/** One gap of a study under another choice of settings. */
export interface ChoiceOutcome {
  choice: string;
  /** Only the gap's members are in it. */
  study: Study;
}

/** Whether the study is of one corpus alone, and so compares nothing. */
export const isSingle = ({ column, groups, refused }: Study): boolean =>
  column === undefined && groups.length === 1 && refused.length === 0;
