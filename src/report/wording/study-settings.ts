import { describeShift } from '../../estimate/dates.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import { etaSettings } from '../../estimate/settings.ts';
import { GROUP_COLUMN } from '../../estimate/study/columns.ts';
import type { StudyGroup } from '../../estimate/study/study.ts';
import type { ReportContent } from '../content.ts';
import { describeBaseline, listBounds, listSettings } from './settings.ts';

/** Every setting of a study, with lists in full. */
export function studySettings({
  study,
  eta,
}: Pick<ReportContent, 'study' | 'eta'>): [string, string][] {
  const { groups, column, hold, baselineName } = study;
  const each = (describe: (group: StudyGroup) => string) =>
    new Set(groups.map(describe)).size === 1
      ? describe(groups[0])
      : groups.map((group) => `${group.name}: ${describe(group)}`).join('; ');

  const [{ settings }] = groups;
  const baseline = each(({ estimate }) => describeBaseline(estimate, baselineName));
  const rows = new Map([
    ...listSettings(settings, baseline),
    ...(eta
      ? [['Form of η', methodOf(eta).title] as const, ...listBounds(etaSettings(settings))]
      : []),
  ]);
  rows.set(
    'Dates moved',
    each(({ settings: { shift } }) => (shift ? describeShift(shift) : 'no')),
  );
  if (column === GROUP_COLUMN) rows.set('Groups', groups.map(({ name }) => name).join(', '));
  if (column !== undefined) rows.set('Compared by', column).set('Held fixed', hold ?? 'nothing');
  return [...rows];
}
