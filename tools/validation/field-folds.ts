/** Splits the fields into cross-validation folds, each with a model trained on the other folds. */
import { pick, type Random } from '../../tests/random.ts';
import type { Field } from '../training/style/field.ts';
import { Rewrites } from '../training/style/rewrites.ts';
import { platform, readFields } from '../training/style/sources.ts';
import { hasCleanYears, Training } from '../training/style/train.ts';
import { countsCache } from './reading.ts';
import type { Workspace } from './workspace.ts';

const FOLDS = 5;
/** A year with fewer abstracts is not read. */
export const SMALLEST_YEAR = 150;
const YEARS = Array.from({ length: 8 }, (_, i) => 2015 + i);

async function trainFolds(workspace: Workspace) {
  const all = await readFields(workspace.data('fields'));
  const rewrites = await Rewrites.read(workspace.data('pairs.parquet'), platform);
  const { profileSet } = await countsCache();
  const tested = all.filter(hasCleanYears).sort((a, b) => a.name.localeCompare(b.name));

  const folds = Array.from({ length: FOLDS }, (_, fold) => {
    const fields = tested.filter((_, f) => f % FOLDS === fold);
    const others = all.filter((field) => !fields.includes(field));
    return { fields, training: new Training(others, rewrites, profileSet) };
  });
  return { folds, rewrites };
}

let trained: ReturnType<typeof trainFolds> | undefined;
export const foldsOf = (workspace: Workspace) => (trained ??= trainFolds(workspace));

export const inYear = (field: Field, year: number) => field.inYears([year, year]);
export const lastCleanYear = (field: Field) =>
  YEARS.findLast((year) => inYear(field, year).length > SMALLEST_YEAR) as number;

/** Some of a field's abstracts under a date, in their own groups unless one is named. */
export const picked = (
  { records }: Field,
  members: number[],
  date: string | number,
  group?: string,
) =>
  members.map((i) => ({
    records,
    i,
    date: String(date),
    group: group ?? records.group.levels[records.group.codes[i]],
  }));

export const yearsBefore = (field: Field, end: number, most = Infinity, group?: string) =>
  YEARS.filter((year) => year < end).flatMap((year) =>
    picked(field, inYear(field, year).slice(0, most), `${year}-07`, group),
  );

/** A seeded draw without replacement. Once the items run out, it goes on with replacement. */
export function draw(random: Random, items: number[], count: number): number[] {
  const pool = [...items];
  return Array.from({ length: count }, () =>
    pool.length > 0 ? pool.splice(Math.floor(random() * pool.length), 1)[0] : pick(random, items),
  );
}
