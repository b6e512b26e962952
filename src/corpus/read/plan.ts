import type { DayOrder } from './choices.ts';
import type { DateMeaning } from './dates/meanings.ts';
import type { Slot } from './layouts/usual-names.ts';

export interface DateColumn {
  column: string;
  meaning: DateMeaning;
}

/** How to make documents of a table's rows. Plain data, so that it can go to a worker. */
export interface Plan {
  file: string;
  /** For each purpose, the columns to try in turn. The authors are named from one, and counted from another. */
  columns: Record<Slot | 'group' | 'countedAuthors' | 'authorIds' | 'covariates', string[]>;
  /** Best first. Empty for an undated corpus. */
  dates: DateColumn[];
  /** Dates the last version, which is the one whose text the records hold. */
  revision?: DateColumn;
  dayOrder?: DayOrder;
  padsYears: boolean;
  /** A publication date that disagrees with the year column is passed over. */
  yearRules: boolean;
  /** The date column was guessed, and its name does not say that it dates the paper. */
  unclearDate: boolean;
  arxiv: boolean;
  /** What parts the items of a cell, of which the first counts. */
  separators: { group?: string; category?: string };
  warnings: string[];
}

export const dateColumnsOf = ({ dates }: Plan): string[] => dates.map(({ column }) => column);

/** Every column that making documents reads. */
export const columnsReadBy = (plan: Plan): string[] => [
  ...Object.values(plan.columns).flat(),
  ...dateColumnsOf(plan),
  ...(plan.revision ? [plan.revision.column] : []),
];
