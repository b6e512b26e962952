import type { MonthRange } from '../../calendar/periods.ts';
import type { CorpusProvenance } from '../../counts/provenance.ts';
import type { Estimate } from '../result.ts';
import type { Settings } from '../settings.ts';

/** One of the things that a study compares: a corpus, a group, or one value of a kept column. */
export interface Member {
  /** Unique in the study. */
  name: string;
  corpus: string;
  /** Members may differ in `groups`, `baseline` and `shift`, and share every other setting. */
  settings: Settings;
  /** Its value of the study's column. */
  value?: string;
}

export interface StudyDesign {
  members: Member[];
  /** The column whose values are compared. Without one, the members are whole corpora. */
  column?: string;
  /** A column whose mix is to be the same in every member. */
  hold?: string;
}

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
  /** The number of pairs in the period, which the interval allows for. */
  comparisons: number;
  /** One of the two shares has no single figure, so only the interval may be shown. */
  rangeOnly: boolean;
  /** How many of the two shares are at or near the ceiling. */
  atCeiling: number;
  /** The two are from different parts of the period. */
  unlikeDates: boolean;
}

export interface Study extends Omit<StudyDesign, 'members'> {
  groups: StudyGroup[];
  /** The members without an estimate. */
  refused: { name: string; reason: string }[];
  /** Every pair in every period, with `a` before `b` in the order of `groups`. */
  differences: Difference[];
  /** Under `hold`: the share of the abstracts after the baseline that had to be left out. */
  unmatched?: number;
  /** The column's values that are not compared. */
  uncompared?: { values: number; documents: number };
  /** The name of the baseline's corpus, where that is another one. */
  baselineName?: string;
}

/** The gap between two members under another choice of words or profiles. */
export interface ChoiceOutcome {
  choice: string;
  /** Only the two members are in it. */
  study: Study;
}

/** Whether the study is of one corpus alone, and so compares nothing. */
export const isSingle = ({ column, groups, refused }: Study): boolean =>
  column === undefined && groups.length === 1 && refused.length === 0;
