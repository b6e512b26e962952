import type { Factor } from '../counts/abstract-records.ts';
import { groupSizes } from '../counts/cells.ts';
import { inYears } from '../counts/timeline.ts';
import type { Settings } from '../estimate/settings.ts';
import {
  GROUP_COLUMN,
  namedValues,
  valuesOf,
  type ColumnValue,
  type Limits,
} from '../estimate/study/columns.ts';
import { Problem } from '../problem.ts';
import type { Library } from './library.ts';

export async function recordsOf(library: Library, corpus: string) {
  const records = (await library.abstracts.corpus(corpus))?.records;
  if (records) return records;
  throw new Problem(
    'These counts have no record of each abstract, and so no columns but the group; count the abstracts again from their texts.',
  );
}

/** The values of a column, with their sizes. A covariate is counted within the chosen groups. */
export async function columnValues(
  library: Library,
  corpus: string,
  column: string,
  { field, groups, years, keep }: Pick<Settings, 'field'> & Limits,
): Promise<ColumnValue[]> {
  const overview = await library.overview(corpus);
  if (column !== GROUP_COLUMN || (overview.hasRecords && field === 'abstract' && keep)) {
    const limits = { groups: column === GROUP_COLUMN ? [] : groups, years, keep };
    return valuesOf(await recordsOf(library, corpus), column, limits);
  }
  const isKept = inYears(years);
  return namedValues(
    column,
    groupSizes(
      overview.cells.filter(({ period }) => isKept(period)),
      field,
    ),
  );
}

/** Whether two columns divide the abstracts in the same way. */
function areAlike(a: Factor, b: Factor): boolean {
  const determines = (from: Factor, to: Factor) => {
    const seen = new Int32Array(from.levels.length).fill(-1);
    return from.codes.every(
      (z, i) => (seen[z] < 0 ? (seen[z] = to.codes[i]) : seen[z]) === to.codes[i],
    );
  };
  return determines(a, b) && determines(b, a);
}

/** The covariates that have more than one value, and are not the groups over again. */
export async function listCovariates(library: Library, corpus: string): Promise<string[]> {
  const { group, covariates } = await recordsOf(library, corpus);
  return Object.entries(covariates)
    .filter(([name, { codes }]) => name !== GROUP_COLUMN && codes.some((z) => z !== codes[0]))
    .filter(([, column]) => !areAlike(column, group))
    .map(([name]) => name);
}
