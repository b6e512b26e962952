import type { Profile } from '../counts/profile-set.ts';
import { STYLE_WORDS } from '../counts/style-words.ts';
import type { WordLists } from '../text/word-lists.ts';
import { methodOf } from './methods/descriptions.ts';
import type { Settings } from './settings.ts';

type WordSettings = Pick<Settings, 'method' | 'words' | 'list' | 'exclude' | 'minCount'>;

const STYLE = new Set(STYLE_WORDS);

export interface WordSet {
  /** Positions in the vocabulary. */
  words: number[];
  /** For each profile, how many more words the set would have without it, where it costs any. */
  cost: Record<string, number>;
}

/** The N of "books:N", or null for another kind of list. */
export function booksTop(words: string): number | null {
  return words.startsWith('books:') ? Number(words.slice('books:'.length)) : null;
}

/** Whether the word at a position of the vocabulary is on the chosen list. */
function listMembership(
  vocabulary: readonly string[],
  { words, list }: WordSettings,
  lists: WordLists,
): (w: number) => boolean {
  const top = booksTop(words);
  if (top !== null) {
    const ranks = lists.booksRanks(vocabulary);
    return (w) => ranks[w] < top;
  }
  if (words === 'all') return () => true;

  const members = words === 'stopwords' ? lists.stopwords : new Set(list);
  return (w) => members.has(vocabulary[w]);
}

/**
 * The listed words that the method can use, and that occur at least `minCount` times: on the human
 * side of every profile or in all their texts together, as the method has it.
 */
export function chooseWords(
  vocabulary: readonly string[],
  profiles: Profile[],
  settings: WordSettings,
  lists: WordLists,
): WordSet {
  const { styleWordsOnly, countsInEveryProfile } = methodOf(settings);
  const isListed = listMembership(vocabulary, settings, lists);
  const excluded = new Set(settings.exclude);
  const isWanted = (w: number) =>
    isListed(w) &&
    (!styleWordsOnly || STYLE.has(vocabulary[w])) &&
    !(excluded.size > 0 && excluded.has(vocabulary[w]));
  const choose = countsInEveryProfile ? inEveryProfile : inAllTogether;
  return choose(profiles, settings.minCount, isWanted);
}

function inAllTogether(
  profiles: Profile[],
  minCount: number,
  isWanted: (w: number) => boolean,
): WordSet {
  const words: number[] = [];
  for (let w = 0; w < profiles[0].human.length; w++) {
    if (!isWanted(w)) continue;
    let count = 0;
    for (let p = 0; p < profiles.length && count < minCount; p++)
      count += profiles[p].human[w] + profiles[p].machine[w];
    if (count >= minCount) words.push(w);
  }
  return { words, cost: {} };
}

function inEveryProfile(
  profiles: Profile[],
  minCount: number,
  isWanted: (w: number) => boolean,
): WordSet {
  const words: number[] = [];
  const cost = Object.fromEntries(profiles.map((profile) => [profile.id, 0]));

  for (let w = 0; w < profiles[0].human.length; w++) {
    let misses = 0;
    let missedBy = 0;
    for (let p = 0; p < profiles.length && misses < 2; p++) {
      if (profiles[p].human[w] >= minCount) continue;
      misses++;
      missedBy = p;
    }
    if (misses > 1 || !isWanted(w)) continue;

    if (misses === 0) words.push(w);
    else if (profiles.length > 1) cost[profiles[missedBy].id]++;
  }
  return { words, cost };
}
