import type { Settings } from '../settings.ts';
import { GROUP_COLUMN, type ColumnValue } from './columns.ts';
import type { Member } from './study.ts';

/** A value of a column as a member of a study. */
export function memberOf(
  corpus: string,
  settings: Settings,
  column: string,
  { name, value }: ColumnValue,
): Member {
  const groups = column === GROUP_COLUMN ? [value] : settings.groups;
  return { name, corpus, value, settings: { ...settings, groups, fixedMix: false } };
}

/** Gives the members that are named their own shift of dates. */
export const withShifts = (members: Member[], shifts: Record<string, number>): Member[] =>
  members.map((member) =>
    Object.hasOwn(shifts, member.name)
      ? { ...member, settings: { ...member.settings, shift: shifts[member.name] } }
      : member,
  );
