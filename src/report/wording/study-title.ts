import { describeShift } from '../../estimate/dates.ts';
import type { Settings } from '../../estimate/settings.ts';
import { columnLabel, GROUP_COLUMN } from '../../estimate/study/columns.ts';
import type { Study } from '../../estimate/study/study.ts';
import { describeCorpus, describeLimits } from './headline.ts';

/** The settings that limit what a study reads. Its groups are no limit if they are what it compares. */
export const limitsOf = (column: string | undefined, settings: Settings): Settings =>
  column === GROUP_COLUMN ? { ...settings, groups: [] } : settings;

/** Names every limit on what is compared. */
export function studyTitle({ column, groups, against }: Study): string {
  const [{ name, provenance, settings }] = groups;
  const shifts = new Set(groups.map(({ settings }) => settings.shift ?? 0));
  const moved =
    shifts.size > 1
      ? ', with some dates moved'
      : settings.shift
        ? `, with dates moved ${describeShift(settings.shift)}`
        : '';
  if (against === 'field')
    return `LLM style in ${describeCorpus(name, settings)} and in its field${moved}`;
  if (column === undefined && groups.length > 1)
    return `LLM style in ${groups.length} corpora${describeLimits(settings)}${moved}`;

  const merged = groups.some(({ values = [] }) => values.length > 1) ? ' (some merged)' : '';
  const corpus = describeCorpus(provenance.name, limitsOf(column, settings));
  return `LLM style in ${corpus}${column === undefined ? '' : `, by ${columnLabel(column)}${merged}`}${moved}`;
}
