/** How a corpus was counted, so that files that join it, or are scored against it, are read alike. */
import * as v from 'valibot';
import { wasScreened, NO_CLEANING, type CorpusProvenance } from '../../counts/provenance.ts';
import { parseJson } from '../../text/json.ts';
import { DAY_ORDERS, ROLES, type ImportChoices } from '../read/choices.ts';
import { keyOf } from '../read/layouts/usual-names.ts';

const choicesSchema = v.object({
  ...v.entriesFromList(ROLES, v.optional(v.nullable(v.string()))),
  dayOrder: v.optional(v.picklist(DAY_ORDERS)),
  covariates: v.optional(v.array(v.string())),
});

export type Counted = Pick<CorpusProvenance, 'columns' | 'cleaning' | 'dropped'>;

/** The provenance entry `columns` of an import with these choices for its files. */
export function columnsEntry(choices: ImportChoices[]): string | undefined {
  const lines = choices.map((own) => JSON.stringify(v.parse(choicesSchema, own)));
  return (
    [...new Set(lines)]
      .filter((line) => line !== '{}')
      .sort()
      .join('\n') || undefined
  );
}

export const storedChoices = (corpora: Counted[]): ImportChoices[] =>
  corpora
    .flatMap(({ columns }) => columns?.split('\n') ?? [])
    .map(parseJson)
    .filter((choices) => v.is(choicesSchema, choices));

/** The choices of some corpora's imports that suit a table with these columns, under the user's own. */
export function inheritedChoices(corpora: Counted[], columns: string[], own: ImportChoices = {}) {
  const stored = storedChoices(corpora);
  const has = (name: string) => columns.some((column) => keyOf(column) === keyOf(name));
  const choices: ImportChoices = {};
  for (const role of ROLES) {
    const suited = stored
      .map((one) => one[role])
      .find((name) => name === null || (name && has(name)));
    const choice = own[role] === undefined ? suited : own[role];
    if (choice !== undefined) choices[role] = choice;
  }
  const dayOrder = own.dayOrder ?? stored.find((one) => one.dayOrder)?.dayOrder;
  const kept = [...new Set(stored.flatMap(({ covariates = [] }) => covariates))];
  const covariates = [...new Set([...kept.filter(has), ...(own.covariates ?? [])])];

  const groups = choices.group === undefined ? stored.flatMap(({ group }) => group ?? []) : [];
  return {
    choices: {
      ...choices,
      ...(dayOrder && { dayOrder }),
      ...(covariates.length > 0 && { covariates }),
    },
    /** The columns that the corpus is grouped by, if the table has none of them. */
    lackedGroups: [...new Set(groups)],
    lackedCovariates: kept.filter((name) => !has(name)),
  };
}

/** How some corpora's texts were cleaned. */
export function cleaningOf(corpora: Counted[]) {
  const known = corpora.flatMap(({ cleaning }) => cleaning?.split(' + ') ?? []);
  const cleaned = known.filter((one) => one !== NO_CLEANING);
  return {
    raw: known.length > 0 && cleaned.length === 0,
    screen: cleaned.length === 0 || cleaned.some(wasScreened),
    drop: [...new Set(corpora.flatMap(({ dropped }) => dropped?.split('\n') ?? []))],
  };
}
