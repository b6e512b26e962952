import { escapePattern } from './clues.ts';

/** In a phrase to drop, this character matches any run of digits. */
export const ANY_NUMBER = '#';

interface Phrase {
  /** The phrase's first and last word, which allow a cheap test before the regular expressions. */
  first: string;
  last: string;
  /** These match it at one end of a text, however its lines are wrapped. */
  opening: RegExp;
  ending: RegExp;
}

const compiled = new WeakMap<readonly string[], Phrase[]>();

/** Longest first, so that the order of the list makes no difference. */
function compile(phrases: readonly string[]): Phrase[] {
  const sorted = phrases
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  return sorted.map((phrase) => {
    const words = phrase.split(/\s+/);
    // The space after a sentence may be lost.
    const pattern = words
      .map(escapePattern)
      .join(' ')
      .replaceAll(ANY_NUMBER, '(?:\\d+|#)')
      .replace(/([.!?]?) /g, (_, stop) => (stop ? `${stop}\\s*` : '\\s+'));
    return {
      first: words[0].split(ANY_NUMBER)[0],
      last: words[words.length - 1].split(ANY_NUMBER).at(-1) ?? '',
      opening: new RegExp(`^${pattern}(?!(?<=\\w)\\w)`),
      ending: new RegExp(`(?<!\\w(?=\\w))${pattern}$`),
    };
  });
}

function withoutOne(text: string, phrases: Phrase[]): string {
  for (const { first, last, opening, ending } of phrases) {
    let rest = text.startsWith(first) ? text.replace(opening, '') : text;
    if (rest.endsWith(last)) rest = rest.replace(ending, '');
    if (rest.length < text.length) return rest.trim();
  }
  return text;
}

/** Removes each phrase where it opens or ends the text, also from behind another of them. */
export function dropEdges(text: string, phrases: readonly string[]): string {
  let list = compiled.get(phrases);
  if (!list) compiled.set(phrases, (list = compile(phrases)));
  for (let round = 0; round < list.length; round++) {
    const rest = withoutOne(text, list);
    if (rest.length === text.length) break;
    text = rest;
  }
  return text;
}
