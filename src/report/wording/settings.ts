import { describeRange, parseRange } from '../../calendar/periods.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import { formatCount, formatCounted, formatList, formatShare } from '../../text/format.ts';
import { HUMAN } from '../../estimate/bounds.ts';
import { isBorrowed } from '../../estimate/cautions.ts';
import { describeShift } from '../../estimate/dates.ts';
import type { Method, Settings } from '../../estimate/settings.ts';
import { booksTop } from '../../estimate/word-set.ts';

export const METHOD_NAMES: Record<Method, string> = {
  abstracts: 'share of abstracts',
  calibrated: 'calibrated method',
  paper: 'Beyond Via method',
};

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

/** @param baselineName The name of the baseline's corpus, where that is another one. */
export function describeBaseline({ baseline }: Settings, baselineName?: string): string {
  const range = parseRange(baseline);
  if (!range) return "the profiles' human texts";
  return `${baselineName ? `the trend of ${baselineName}` : 'its own trend'} in ${describeRange(range)}`;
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

/** The bounds that act: the share of abstracts has none, and nor has a profile that is not selected. */
export function describeBounds({ bounds, method, profiles }: Settings): string {
  const acting = Object.entries(bounds).filter(
    ([id]) => method !== 'abstracts' && (id === HUMAN || profiles.includes(id)),
  );
  const exact = (share: number) => formatShare(share, 2).replace(/\.?0+%/, '%');
  return formatList(acting.map(([id, [low, high]]) => `${id} ${exact(low)} to ${exact(high)}`));
}

export const holdsBeforeRelease = ({ holdBeforeRelease, method }: Settings): boolean =>
  holdBeforeRelease && method !== 'abstracts';

/** The share of abstracts takes the mix from a baseline only if that is the corpus's own. */
export const fixesMix = (settings: Settings): boolean =>
  settings.fixedMix && !(settings.method === 'abstracts' && isBorrowed(settings));

/** Every setting that bears on the numbers, with lists in full. */
export function listSettings(settings: Settings, baselineName?: string): [string, string][] {
  const { method, field, groups, by, words, list, exclude, minCount, profiles } = settings;
  const yesNo = (value: boolean) => (value ? 'yes' : 'no');
  return [
    ['Method', METHOD_NAMES[method]],
    ['Field', `${field}s`],
    ['Groups', groups.join(', ') || 'all'],
    ['Period', by],
    ['Baseline', describeBaseline(settings, baselineName)],
    ['Dates moved', settings.shift ? describeShift(settings.shift) : 'no'],
    ['Word list', words === 'list' ? list.join(', ') : describeWordList(settings)],
    ['Minimum count', String(minCount)],
    ['Excluded words', exclude.join(', ') || 'none'],
    ['Profiles', profiles.join(', ')],
    ['Bounds', describeBounds(settings) || 'none'],
    ['Models held at 0 before release', yesNo(holdsBeforeRelease(settings))],
    ["Groups at the baseline's mix", yesNo(fixesMix(settings))],
  ];
}
