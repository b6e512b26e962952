import type { Profile } from '../counts/profile-set.ts';
import { STYLE_WORDS } from '../counts/style-words.ts';
import type { WordLists } from '../text/word-lists.ts';
import { FitCache } from './fit-cache.ts';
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

/** The words that a method can use with some profiles, whichever list is chosen. */
interface Candidates {
  usable: number[];
  /** The words that only one profile has too seldom, with that profile's id. */
  heldBack: { word: number; by: string }[];
}

function inAllTogether(profiles: Profile[], minCount: number): Candidates {
  const usable: number[] = [];
  for (let w = 0; w < profiles[0].human.length; w++) {
    let count = 0;
    for (let p = 0; p < profiles.length && count < minCount; p++)
      count += profiles[p].human[w] + profiles[p].machine[w];
    if (count >= minCount) usable.push(w);
  }
  return { usable, heldBack: [] };
}

function inEveryProfile(profiles: Profile[], minCount: number): Candidates {
  const candidates: Candidates = { usable: [], heldBack: [] };
  for (let w = 0; w < profiles[0].human.length; w++) {
    let misses = 0;
    let missedBy = 0;
    for (let p = 0; p < profiles.length && misses < 2; p++) {
      if (profiles[p].human[w] >= minCount) continue;
      misses++;
      missedBy = p;
    }
    if (misses === 0) candidates.usable.push(w);
    else if (misses === 1 && profiles.length > 1)
      candidates.heldBack.push({ word: w, by: profiles[missedBy].id });
  }
  return candidates;
}

function findCandidates(
  vocabulary: readonly string[],
  profiles: Profile[],
  settings: WordSettings,
) {
  const { styleWordsOnly, countsInEveryProfile } = methodOf(settings);
  const find = countsInEveryProfile ? inEveryProfile : inAllTogether;
  const { usable, heldBack } = find(profiles, settings.minCount);
  const isCounted = (w: number) => !styleWordsOnly || STYLE.has(vocabulary[w]);
  return {
    usable: usable.filter(isCounted),
    heldBack: heldBack.filter(({ word }) => isCounted(word)),
  };
}

/** The candidates do not depend on the word list, so they are kept while its slider moves. */
const candidateCaches = new WeakMap<readonly string[], FitCache>();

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
  const isListed = listMembership(vocabulary, settings, lists);
  const excluded = new Set(settings.exclude);
  const isWanted = (w: number) =>
    isListed(w) && !(excluded.size > 0 && excluded.has(vocabulary[w]));
  const cache = candidateCaches.get(vocabulary) ?? new FitCache();
  candidateCaches.set(vocabulary, cache);
  const { usable, heldBack } = cache.get([settings.method, settings.minCount, ...profiles], () =>
    findCandidates(vocabulary, profiles, settings),
  );

  const costly = methodOf(settings).countsInEveryProfile ? profiles : [];
  const cost = Object.fromEntries(costly.map(({ id }) => [id, 0]));
  for (const { word, by } of heldBack) if (isWanted(word)) cost[by]++;
  return { words: usable.filter(isWanted), cost };
}
