import * as v from 'valibot';
import { PERIOD_SIZES } from '../../calendar/periods.ts';
import type { CorpusEntry } from '../../counts/catalogue.ts';
import { shiftSchema } from '../../estimate/settings.ts';
import { uniqueNames, type ColumnValue } from '../../estimate/study/columns.ts';
import { LAYOUTS } from '../../report/figures/study/figures.ts';
import { periodLabel } from '../estimate/view-state.ts';

export const MOST_COMPARED = 24;
const FIRST_COMPARED = 8;

export const compareViewSchema = v.object({
  compare: v.optional(v.picklist(['corpora', 'groups'])),
  comparedCorpora: v.optional(v.array(v.string())),
  /** The covariate whose values are compared, in place of the groups. */
  compareColumn: v.optional(v.string()),
  /** Groups, or values of that covariate. */
  comparedGroups: v.optional(v.array(v.string())),
  compareHold: v.optional(v.string()),
  /** Months, by the name of what is compared. */
  compareShifts: v.optional(v.array(v.strictTuple([v.string(), shiftSchema])), []),
  /** New names, by value. Values that have the same one are merged. */
  compareNames: v.optional(v.array(v.strictTuple([v.string(), v.string()])), []),
  compareAgainst: v.optional(v.picklist(['rest', 'pairs'])),
  compareBy: v.optional(v.picklist(PERIOD_SIZES)),
  compareIn: periodLabel,
  compareLayout: v.optional(v.picklist(LAYOUTS)),
});

export type CompareView = v.InferOutput<typeof compareViewSchema>;

export function corporaAsValues(corpora: CorpusEntry[]): ColumnValue[] {
  const names = uniqueNames(corpora.map(({ name }) => name));
  return corpora.map(({ id, documents }, c) => ({
    value: id,
    name: names[c],
    key: names[c],
    parts: [id],
    documents,
  }));
}

/** The first `count` candidates. "other" and the texts without a value are chosen last. */
export function firstAmong(candidates: ColumnValue[], count = FIRST_COMPARED): ColumnValue[] {
  const isRest = ({ value }: ColumnValue) => Number(value === 'other' || value === '');
  const first = candidates.toSorted((a, b) => isRest(a) - isRest(b)).slice(0, count);
  return candidates.filter((candidate) => first.includes(candidate));
}

/** The candidates that a link names. If it names only another corpus's values, the default. */
export function chosenAmong(
  candidates: ColumnValue[],
  values: string[] | undefined,
  byDefault: ColumnValue[],
): ColumnValue[] {
  const chosen = candidates.filter(({ value, parts }) =>
    [value, ...parts].some((one) => values?.includes(one)),
  );
  return chosen.length > 0 || values?.length === 0 ? chosen.slice(0, MOST_COMPARED) : byDefault;
}
