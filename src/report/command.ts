import { resolveSettings } from '../estimate/defaults.ts';
import type { Settings } from '../estimate/settings.ts';
import { GROUP_COLUMN } from '../estimate/study/columns.ts';
import type { StudyDesign } from '../estimate/study/study.ts';

/** In `--profiles`, the profile file that comes with Etascope. */
export const BUNDLED_PROFILES = 'bundled';

/** Longer settings go in a file, since a shell limits the length of an argument. */
const LONGEST_INLINE = 4000;
const SETTINGS_FILE = 'etascope-settings.json';

/** A flag is left out if its value is false or undefined, and stands alone if that is true. */
export type Flag = [name: string, value: string | boolean | undefined];

/** How the command line finds each input: by a bundled corpus's id, or by a file's name. */
export interface Inputs {
  /** Several are compared, or else counted as one. */
  corpus: string | string[];
  baselineCorpus?: string;
  /** How the files were read, as flags with their values. */
  importFlags?: Flag[];
  /** The profile files that the command must name. Empty if only the bundled file is used. */
  profileFiles: string[];
}

export interface Command {
  /** For a POSIX shell. */
  line: string;
  /** A file that the line reads. */
  settingsFile: { name: string; content: string } | null;
}

/** Within single quotes a shell expands nothing, so a user's text stays text. */
const quoted = (text: string) =>
  /^[\w.:/-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

/** The settings that have no flag, where they depart from their defaults. */
function otherSettings(settings: Settings): Partial<Settings> {
  const defaults = resolveSettings({ method: settings.method });
  const keys = [
    'eta',
    'field',
    'groups',
    'exclude',
    'bounds',
    'holdBeforeRelease',
    'fixedMix',
    'leastShift',
    'years',
    'keep',
  ] as const;
  const changed = keys.filter((k) => JSON.stringify(settings[k]) !== JSON.stringify(defaults[k]));
  return Object.fromEntries(changed.map((key) => [key, settings[key]]));
}

function spell([name, value]: Flag): string[] {
  if (typeof value !== 'string') return value ? [`--${name}`] : [];
  return [`--${name}${value.startsWith('-') ? '=' : ' '}${quoted(value)}`];
}

/**
 * The command that prints an estimate's numbers. It spells out whatever default might change.
 * @param more These come last, and replace any flag of the same name.
 */
function reproducingCommand(settings: Settings, inputs: Inputs, more: Flag[]): Command {
  const { method, by, baseline, words, list, minCount, profiles } = settings;
  // `--only` splits at commas and trims, which would break such a name.
  const fitsOnly = profiles.every((id) => !id.includes(',') && id === id.trim());
  const rest = JSON.stringify({
    ...otherSettings(settings),
    ...(words === 'list' && { words, list }),
    ...(!fitsOnly && { profiles }),
  });
  const inFile = rest.length > LONGEST_INLINE;

  const flags: Flag[] = [
    ...(inputs.importFlags ?? []),
    ['method', method],
    ['by', by],
    ['baseline', baseline],
    ['baseline-corpus', inputs.baselineCorpus],
    ['shift', Boolean(settings.shift) && String(settings.shift)],
    ['words', words !== 'list' && words],
    ['min-count', String(minCount)],
    ...inputs.profileFiles.map((file): Flag => ['profiles', file]),
    ['only', fitsOnly && profiles.join(',')],
    ['settings', rest !== '{}' && (inFile ? SETTINGS_FILE : rest)],
  ];
  const kept = flags.filter(([name]) => !more.some(([other]) => other === name));
  const corpora = [inputs.corpus].flat().map((name) => quoted(name.replace(/^-/, './-')));
  return {
    line: ['etascope estimate', ...corpora, ...[...kept, ...more].flatMap(spell)].join(' '),
    settingsFile: inFile ? { name: SETTINGS_FILE, content: rest } : null,
  };
}

/**
 * The command that prints a study's tables.
 * @param inputs With a corpus for each member, where those are whole corpora.
 */
export function studyCommand(
  { members, column, hold, against, newNames = {}, shift }: StudyDesign,
  period: string,
  inputs: Inputs,
) {
  const { settings } = members[0];
  if (members.length === 1 && column === undefined) {
    return reproducingCommand(settings, inputs, [['diagnostics', true]]);
  }

  const isByGroup = column === GROUP_COLUMN;
  const baselines = new Set(members.map((member) => member.settings.baseline));
  const named = column === undefined ? [] : members;
  const shifted = members.filter((member) => (member.settings.shift ?? 0) !== (shift ?? 0));

  return reproducingCommand({ ...settings, ...(isByGroup && { groups: [] }), shift }, inputs, [
    ['baseline', baselines.size === 1 && settings.baseline],
    ['by-corpus', column === undefined],
    ['by-group', isByGroup],
    ['by-column', !isByGroup && column],
    ...Object.entries(newNames).map(([old, name]): Flag => ['rename', `${old}=${name}`]),
    ...named.map(({ key }): Flag => ['compare', key]),
    ['against', column !== undefined && against],
    ['hold', hold],
    ['shift', Boolean(shift) && String(shift)],
    ...shifted.map(({ key, settings }): Flag => ['shift', `${key}=${settings.shift ?? 0}`]),
    ['period', period],
  ]);
}
