import { tokenize } from '../../text/tokenize.ts';
import { ANY_NUMBER, dropEdges } from './drop.ts';
import type { SampledText } from './sample.ts';

type Place = 'opening' | 'ending';

/** An opening or ending that a publisher or funder added to many abstracts. */
export interface RecurringText {
  text: string;
  place: Place;
  /** Of the abstracts, estimated from a sample. */
  share: number;
}

const MIN_TEXTS = 5;
/**
 * A passage of this many words counts as recurring at a lower share, since authors seldom write the
 * same long sentence by chance.
 */
const LONG_WORDS = 12;
const MIN_SHARE = { short: 0.05, long: 0.01 };
/**
 * A passage that opens or closes this share of a journal's or a year's abstracts is too common to
 * be a stock phrase of the field.
 */
const CERTAIN_SHARE = 0.25;
/** What is not a whole sentence must be this long. "The aim of this study was to…" is shorter. */
const FRAGMENT_WORDS = 15;
/**
 * A text must have this many characters besides the shared passage. With fewer, the texts are just
 * versions of one abstract.
 */
const MIN_REST_CHARACTERS = 60;
/** The search is repeated up to this many times, since removing one passage can expose another. */
const MAX_ROUNDS = 4;
const MAX_CANDIDATES = 50;
/** Texts are first grouped by this many characters at one end, so that few need a full comparison. */
const KEY_CHARACTERS = 12;

/** A text's words from one end inwards. */
interface Edge {
  source: SampledText;
  words: string[];
}

const STOP = /[.!?:][\])"”]*$|\]$/;
const OPENER = /^(?:We|The|This|These|In|Here|Our|An?)$/;
/** Scraping can leave no space between two sentences. */
const WORD_BREAK = /\s+|(?<=[a-z\d)][.!?])(?=[A-Z][a-z]|A )/;

function wordsOf(text: string, place: Place): string[] {
  const words = text.split(WORD_BREAK);
  return place === 'opening' ? words : words.reverse();
}

/** Whether a sentence or a label ends between the first `count` words and the others. */
function isBoundary(words: string[], count: number, place: Place): boolean {
  if (count >= words.length) return false;
  const [before, after] =
    place === 'opening' ? [words[count - 1], words[count]] : [words[count], words[count - 1]];
  if (/^\p{Ll}/u.test(after)) return false;
  // A label such as "International audience" has no full stop, so the word after it decides.
  return STOP.test(before) || OPENER.test(after);
}

function phraseOf(words: string[], count: number, place: Place): string {
  const own = words.slice(0, count);
  return (place === 'opening' ? own : own.reverse()).join(' ');
}

/** The number of words of the outermost sentence, with a lone "Inc." or "1." joined to the next. */
function sentenceLength({ words }: Edge, place: Place): number {
  let count = 2;
  while (count < words.length && !isBoundary(words, count, place)) count++;
  return count;
}

function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string, least: number): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].filter(({ length }) => length >= least);
}

/** The lower end of Wilson's interval, so that a few texts of a small journal prove nothing. */
function leastShare(count: number, size: number): number {
  return (count + 2 - 2 * Math.sqrt((count * (size - count)) / size + 1)) / (size + 4);
}

/** The sizes of the corpus, and of each year, journal and year of a journal. */
function strataOf(texts: SampledText[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { year, journal } of texts) {
    for (const key of ['', `${year}\0`, `\0\0${journal}`, `${year}\0\0\0${journal}`])
      sizes.set(key, (sizes.get(key) ?? 0) + 1);
  }
  return sizes;
}

/** The lower bound of these texts' share in the corpus, year or journal where they are commonest. */
function peakShare(texts: SampledText[], sizes: Map<string, number>): number {
  let peak = 0;
  for (const [key, count] of strataOf(texts)) {
    const share = leastShare(count, sizes.get(key) ?? count);
    if (count >= MIN_TEXTS || (key === '' && share >= CERTAIN_SHARE)) peak = Math.max(peak, share);
  }
  return peak;
}

interface Candidate {
  text: string;
  count: number;
  peak: number;
}

/** All the sentences that the texts share at this end, or else a long run of words. */
function sharedBy(group: Edge[], place: Place): { text: string; length: number } | undefined {
  const [{ words }] = group;
  const agree = (i: number) => group.every((one) => one.words[i] === words[i]);
  let shared = 0;
  while (shared < words.length && agree(shared)) shared++;

  let length = shared;
  while (length > 1 && !group.some((one) => isBoundary(one.words, length, place))) length--;
  if (length < 2 && shared < FRAGMENT_WORDS) return undefined;
  if (length < 2) length = shared;
  const text = phraseOf(words, length, place);
  const whole = group.filter(
    ({ source }) => source.text.length - text.length >= MIN_REST_CHARACTERS,
  );
  return whole.length > group.length / 2 && /\p{L}{3}/u.test(text) ? { text, length } : undefined;
}

function candidatesAt(place: Place, texts: SampledText[], sizes: Map<string, number>): Candidate[] {
  const least = texts.length < 2 * MIN_TEXTS ? 3 : MIN_TEXTS;
  const keyOf = ({ text }: SampledText) =>
    (place === 'opening' ? text.slice(0, KEY_CHARACTERS) : text.slice(-KEY_CHARACTERS)).replace(
      /\s/g,
      ' ',
    );
  const edgeOf = (source: SampledText, reach = Infinity): Edge => ({
    source,
    words: wordsOf(
      place === 'opening' ? source.text.slice(0, reach) : source.text.slice(-reach),
      place,
    ),
  });

  const outer = (edge: Edge, count: number) => phraseOf(edge.words, count, place);
  const edges = groupsOf(texts, keyOf, least).flatMap((group) =>
    group.map((source) => edgeOf(source, 12 * FRAGMENT_WORDS)),
  );
  const alike = groupsOf(
    edges,
    (edge) => outer(edge, Math.min(FRAGMENT_WORDS, sentenceLength(edge, place))),
    least,
  );

  return alike.flatMap((some) => {
    const all = some.map(({ source }) => edgeOf(source));
    const sentences = groupsOf(all, (edge) => outer(edge, sentenceLength(edge, place)), least);
    return (sentences.length > 0 ? sentences : [all]).flatMap((group) => {
      const shared = sharedBy(group, place);
      if (!shared) return [];
      const sources = group.map(({ source }) => source);
      const peak = peakShare(sources, sizes);
      const isCommon = peak >= MIN_SHARE[shared.length < LONG_WORDS ? 'short' : 'long'];
      return isCommon ? [{ text: shared.text, count: group.length, peak }] : [];
    });
  });
}

/**
 * Whether authors write this themselves. They then also put it in mid-text, or word it in many
 * slightly different ways, whereas what a publisher adds is always the same and in the same place.
 */
function isOrdinary({ text, count, peak }: Candidate, place: Place, texts: SampledText[]): boolean {
  const within = texts.filter((one) => {
    const at = one.text.indexOf(text, 1);
    return at > 0 && at + text.length < one.text.length;
  });
  if (within.length > count) return true;
  if (peak >= CERTAIN_SHARE) return false;

  const words = new Set(tokenize(text));
  const reach = Math.ceil(1.5 * text.length);
  const longest = [...words].sort((a, b) => b.length - a.length).slice(0, 3);
  const wordings = texts.flatMap((one) => {
    const end = (
      place === 'opening' ? one.text.slice(0, reach) : one.text.slice(-reach)
    ).toLowerCase();
    if (!longest.some((word) => end.includes(word))) return [];
    const found = tokenize(end);
    const shared = new Set(found.filter((word) => words.has(word))).size;
    const isSame = end.replace(/\s+/g, ' ').includes(text.toLowerCase());
    return shared >= 0.6 * words.size && !isSame ? [found.join(' ')] : [];
  });
  return wordings.length >= count / 2;
}

/**
 * The openings and endings that recur in a corpus, a year, a journal or a year of a journal, and are
 * no ordinary phrases of its field. The commonest come first.
 * @param dropped Those that are removed already.
 */
export function findRecurring(sample: SampledText[], dropped: string[] = []): RecurringText[] {
  const sizes = strataOf(sample);
  const found = new Map<string, RecurringText>();

  // The second pass masks digits, to find passages with a varying number, such as a grant's.
  for (const masksNumbers of [false, true]) {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const phrases = [...dropped, ...found.keys()];
      const texts = sample.map((one) => {
        const text = phrases.length > 0 ? dropEdges(one.text, phrases) : one.text;
        return { ...one, text: masksNumbers ? text.replace(/\d+/g, '0') : text };
      });
      const before = found.size;
      for (const place of ['opening', 'ending'] as const) {
        const candidates = candidatesAt(place, texts, sizes)
          .filter(
            ({ text }) =>
              !masksNumbers || (text.includes('0') && text.split(' ').length >= LONG_WORDS),
          )
          .sort(byCount);
        for (const candidate of candidates.slice(0, MAX_CANDIDATES)) {
          const text = masksNumbers ? candidate.text.replaceAll('0', ANY_NUMBER) : candidate.text;
          if (phrases.includes(text) || isOrdinary(candidate, place, texts)) continue;
          found.set(text, { text, place, share: candidate.count / sample.length });
        }
      }
      if (found.size === before) break;
    }
  }
  return [...found.values()].sort((a, b) => b.share - a.share || (a.text < b.text ? -1 : 1));
}

const byCount = (a: Candidate, b: Candidate) => b.count - a.count || (a.text < b.text ? -1 : 1);
