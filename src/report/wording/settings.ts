import { describeLabel, describeRange } from '../../calendar/periods.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import { formatCount, formatCounted, formatList, formatShare } from '../../text/format.ts';
import { HUMAN } from '../../estimate/bounds.ts';
import { describeShift } from '../../estimate/dates.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import type { Estimate } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { REFERENCE } from '../../estimate/trends/baseline.ts';
import { booksTop } from '../../estimate/word-set.ts';

/** "Books top 10,000, seen 3+ times". */
export function describeWords({ words, minCount, exclude }: Settings): string {
  const top = booksTop(words);
  const kinds: Record<string, string> = {
    stopwords: 'stopwords',
    all: 'all words',
    list: 'own list',
  };
  const list = top === null ? kinds[words] : `Books top ${formatCount(top)}`;
  return `${list}, seen ${minCount}+ times${exclude.length > 0 ? `, ${exclude.length} excluded` : ''}`;
}

/** The word list, as it reads in a sentence. */
export function describeWordList({ words, list }: Settings): string {
  const top = booksTop(words);
  if (top !== null) return `the ${formatCount(top)} commonest words of Google Books Ngram`;
  if (words === 'list') return `a list of ${formatCounted(list.length, 'word')} that we supplied`;
  return words === 'all' ? 'all words of the profiles' : "NLTK's English stopwords";
}

/**
 * Names the months that the baseline really has, which may be fewer than its setting allows.
 * @param baselineName The name of the baseline's corpus, where that is another one.
 */
export function describeBaseline(
  estimate: Pick<Estimate, 'baseline' | 'method' | 'leansOnCorpus'>,
  baselineName?: string,
): string {
  const { fitsProfiles, wording } = methodOf(estimate);
  if (!estimate.baseline) return wording.reference;
  const when = describeRange(estimate.baseline);
  if (estimate.leansOnCorpus) return `the texts of other groups from ${when}`;
  return fitsProfiles && baselineName
    ? `the texts of ${baselineName} from ${when}`
    : `its own texts of ${when}`;
}

/** Where a profile comes from, in sentences. */
export function describeProfile(profile: ProfileInfo): string {
  const { machineDocuments, released, domain, source, credit, caveats } = profile;
  const origin = [source, credit].filter(Boolean).join('; ');
  return [
    `${formatCounted(machineDocuments, 'text')}.`,
    released && `Released ${released}.`,
    domain && `Human side: ${domain}.`,
    origin && `Source: ${origin.replace(/\.$/, '')}.`,
    caveats,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The bounds that act. A method that fits no profile has none, nor has a profile that is not selected. */
export function describeBounds(settings: Settings): string {
  const acting = Object.entries(settings.bounds).filter(
    ([id]) => methodOf(settings).fitsProfiles && (id === HUMAN || settings.profiles.includes(id)),
  );
  const exact = (share: number) => formatShare(share, 2).replace(/\.?0+%/, '%');
  return formatList(acting.map(([id, [low, high]]) => `${id} ${exact(low)} to ${exact(high)}`));
}

export const holdsBeforeRelease = (settings: Settings): boolean =>
  settings.holdBeforeRelease && methodOf(settings).fitsProfiles;

/**
 * Whether the mix of groups is really held fixed. The share of abstracts cannot do so without early
 * years to take the mix from.
 */
export const fixesMix = (settings: Settings): boolean =>
  settings.fixedMix && !(methodOf(settings).needsRecords && settings.baseline === REFERENCE);

const yesNo = (value: boolean) => (value ? 'yes' : 'no');

/** The settings that act on η alone. */
export const listBounds = (settings: Settings): [string, string][] => [
  ['Bounds on η', describeBounds(settings) || 'none'],
  ['Models held at 0 before release', yesNo(holdsBeforeRelease(settings))],
];

/**
 * Every setting that bears on the numbers, with lists in full.
 * @param baseline From `describeBaseline`.
 */
export function listSettings(settings: Settings, baseline: string): [string, string][] {
  const { field, groups, by, words, list, exclude, minCount, profiles } = settings;
  return [
    ['Method', methodOf(settings).name],
    ['Field', `${field}s`],
    ['Groups', groups.join(', ') || 'all'],
    ...(settings.years ? [['Years', describeLabel(settings.years)] as [string, string]] : []),
    ...Object.entries(settings.keep ?? {}).map(([column, values]): [string, string] => [
      `Kept ${column}`,
      values.join(', '),
    ]),
    ['Period', by],
    ['Baseline', baseline],
    ...(methodOf(settings).otherLeastShifts && settings.leastShift !== undefined
      ? [['Least shift', String(settings.leastShift)] as [string, string]]
      : []),
    ['Dates moved', settings.shift ? describeShift(settings.shift) : 'no'],
    ['Word list', words === 'list' ? list.join(', ') : describeWordList(settings)],
    ['Minimum count', String(minCount)],
    ['Excluded words', exclude.join(', ') || 'none'],
    ['Profiles', profiles.join(', ')],
    ...(methodOf(settings).fitsProfiles ? listBounds(settings) : []),
    ['Groups weighted as in the baseline', yesNo(fixesMix(settings))],
  ];
}
