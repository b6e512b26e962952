import { fieldSampleOf } from '../../corpus/fetch/fetch-log.ts';
import { Problem } from '../../problem.ts';
import { resolveSettings, type CorpusFacts, type Situation } from '../defaults.ts';
import { methodOf } from '../methods/descriptions.ts';
import { checkSettings } from '../settings.ts';
import { GROUP_COLUMN, uniqueNames, type ColumnValue } from './columns.ts';
import { MOST_PAIRED, type Against, type Member, type StudyDesign } from './study.ts';

/** What a link or a script asks to have estimated. */
export interface StudyPlan
  extends Pick<Situation, 'profiles'>, Pick<StudyDesign, 'hold' | 'period' | 'newNames'> {
  corpora: (CorpusFacts & { id: string; name: string; fetches?: string })[];
  /** The settings that the user gave. */
  given: unknown;
  /** False for a single estimate, which is a study of one. */
  compares: boolean;
  /** Compare these values of a column of the first corpus, and not whole corpora. */
  by?: { column: string; values: ColumnValue[] };
  /** Months to add to the dates of some members, by name. */
  shifts?: Record<string, number>;
  against?: Exclude<Against, 'field'>;
}

/** With more members than this, their pairs are too many to take in. */
export const FEW_MEMBERS = 4;

const isWithField = ({ corpora, by }: StudyPlan) =>
  !by && corpora.length === 2 && corpora.filter(fieldSampleOf).length === 1;

function membersOf(plan: StudyPlan): Member[] {
  const { given, compares, by, profiles, newNames = {} } = plan;
  const corpora = isWithField(plan)
    ? plan.corpora.toSorted((a, b) => Number(!!fieldSampleOf(a)) - Number(!!fieldSampleOf(b)))
    : plan.corpora;
  const nameOf = ({ name }: { name: string }) =>
    (Object.hasOwn(newNames, name) && newNames[name].trim()) || name;
  const names = uniqueNames(corpora.map(nameOf));
  const compared = compares ? corpora : undefined;
  const wholes = corpora.map((corpus, c) => ({
    name: names[c],
    key: names[c],
    corpus: corpus.id,
    settings: resolveSettings(given, { corpus, compared, profiles }),
  }));
  if (!by) return wholes;

  const [{ corpus, settings }] = wholes;
  return by.values.map(({ name, key, parts }) => {
    const groups = by.column === GROUP_COLUMN ? parts : settings.groups;
    return { name, key, corpus, values: parts, settings: { ...settings, groups, fixedMix: false } };
  });
}

function againstOf(plan: StudyPlan, members: Member[]): Against {
  if (isWithField(plan)) return 'field';

  const hasRest = plan.by && members.every(({ settings }) => methodOf(settings).needsRecords);
  const suitsRest = members.length === 1 || members.length > FEW_MEMBERS;
  const against = plan.against ?? (hasRest && suitsRest ? 'rest' : 'pairs');
  if (against === 'rest' && !hasRest) {
    throw new Problem(
      'Only the share of abstracts can set a group of one corpus against all the others; compare pairs.',
    );
  }
  if (against === 'pairs' && members.length > MOST_PAIRED) {
    throw new Problem(
      `Pairs are compared for at most ${MOST_PAIRED}, and there are ${members.length}; name fewer, or set each against all the others (--against rest).`,
    );
  }
  return against;
}

/** The members of a study, each with all its settings. */
export function designStudy(plan: StudyPlan): StudyDesign {
  const { by, hold, period, newNames, shifts = {} } = plan;
  const members = membersOf(plan).map((member) => {
    const name = [member.name, member.key].find((one) => Object.hasOwn(shifts, one));
    return name === undefined
      ? member
      : { ...member, settings: { ...member.settings, shift: shifts[name] } };
  });
  const { shift } = checkSettings(plan.given);
  return {
    members,
    column: by?.column,
    hold,
    against: againstOf(plan, members),
    period,
    shift,
    newNames,
  };
}
