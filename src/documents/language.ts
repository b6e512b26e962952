import { ENGLISH_ONLY, isForeign } from '../corpus/clean/language.ts';
import { Problem } from '../problem.ts';
import { tokenize } from '../text/tokenize.ts';

const FUNCTION_WORDS = new Set(
  'the of and to that with this these are were which from have has been be by our it its not can for is was we on as an at or their'.split(
    ' ',
  ),
);
/** Dutch, German or Danish has these too, so they are no sign of English by themselves. */
const SHARED = /(?<!\p{L})(?:of|to|is|was|we|on|as|an|at|for|be|by|have|has)(?!\p{L})/giu;
/** English prose has about one function word in three. */
const FEWEST_FUNCTION_WORDS = 0.05;
const ENOUGH_TO_TELL = 25;

/**
 * The importer only drops what shows signs of another language. A score is about one person, so here
 * a text must also show signs of English.
 */
export function isEnglish(text: string): boolean {
  // `isForeign` takes a shortcut when it finds a few English words between spaces. Putting each
  // word on its own line makes it check the whole text.
  const telling = text.replace(SHARED, '').replace(/ +/g, '\n');
  if (isForeign(telling)) return false;
  const words = tokenize(text).filter((word) => /^\p{L}{2,}$/u.test(word));
  const functionWords = words.filter((word) => FUNCTION_WORDS.has(word));
  return (
    words.length < ENOUGH_TO_TELL || functionWords.length >= FEWEST_FUNCTION_WORDS * words.length
  );
}

export function expectEnglish(text: string, name = 'This text'): void {
  if (!isEnglish(text)) throw new Problem(`${name} is not English prose, and ${ENGLISH_ONLY}.`);
}
