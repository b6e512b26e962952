import { resolveSettings, type CorpusFacts, type Situation } from '../defaults.ts';
import { GROUP_COLUMN, uniqueNames, type ColumnValue } from './columns.ts';
import type { Member, StudyDesign } from './study.ts';

/** What a link or a script asks to have estimated. */
export interface StudyPlan extends Pick<Situation, 'profiles'> {
  corpora: (CorpusFacts & { id: string; name: string })[];
  /** The settings that the user gave. */
  given: unknown;
  /** False for a single estimate, which is a study of one. */
  compares: boolean;
  /** Compare these values of a column of the first corpus, and not whole corpora. */
  by?: { column: string; values: ColumnValue[] };
  hold?: string;
  /** Months to add to the dates of some members, by name. */
  shifts?: Record<string, number>;
}

function membersOf({ corpora, given, compares, by, profiles }: StudyPlan): Member[] {
  const names = uniqueNames(corpora.map(({ name }) => name));
  const compared = compares ? corpora : undefined;
  const wholes = corpora.map((corpus, c) => ({
    name: names[c],
    corpus: corpus.id,
    settings: resolveSettings(given, { corpus, compared, profiles }),
  }));
  if (!by) return wholes;

  const [{ corpus, settings }] = wholes;
  return by.values.map(({ name, value }) => {
    const groups = by.column === GROUP_COLUMN ? [value] : settings.groups;
    return { name, corpus, value, settings: { ...settings, groups, fixedMix: false } };
  });
}

/** The members of a study, each with all its settings. */
export function designStudy(plan: StudyPlan): StudyDesign {
  const { by, hold, shifts = {} } = plan;
  const members = membersOf(plan).map((member) =>
    Object.hasOwn(shifts, member.name)
      ? { ...member, settings: { ...member.settings, shift: shifts[member.name] } }
      : member,
  );
  return { members, column: by?.column, hold };
}
