/** The longest structured abstracts and grant summaries have about a thousand words. */
const MAX_WORDS = 1200;

/** Whether the text is too long to be an abstract. */
export const isWholeArticle = (text: string): boolean =>
  text.length > 4 * MAX_WORDS && text.split(/\s+/, MAX_WORDS + 1).length > MAX_WORDS;

const SENTENCE_END = /[.!?][\s)\]}"”’'*]*$|[$)\]}]$/;

/** Whether the text ends with neither a sentence, a bracket nor a formula. */
const lacksFinalStop = (text: string): boolean => !SENTENCE_END.test(text.slice(-8));

/** Whether the text is a tag, such as "International audience". A short sentence is an abstract. */
export function isTag(text: string): boolean {
  if (text.length > 120) return false;
  const words = text.split(/\s+/).length;
  return words < 5 || (words < 12 && lacksFinalStop(text) && !/^(?:We|This|In) /.test(text));
}

const FUNCTION_WORD = /\b(?:the|of|and|to|in|a|is|are|we|for|with|that|on|by)\b(?!-)/gi;
/**
 * A text needs one function word in this many characters. English has one in about 25, and terse or
 * formula-heavy abstracts one in 100.
 */
const CHARACTERS_PER_FUNCTION_WORD = 250;

/** Whether the text is a list of terms, or was prepared for text mining. */
export function lacksFunctionWords(text: string): boolean {
  if (text.length < 150) return false;
  FUNCTION_WORD.lastIndex = 0;
  for (let wanted = text.length / CHARACTERS_PER_FUNCTION_WORD; wanted > 0; wanted--) {
    if (!FUNCTION_WORD.test(text)) return true;
  }
  return false;
}

const ELLIPSIS = /(?:…|\. ?\. ?\.)[\s\])]*(?:\(?(?:read |show |see )?more\)?)?$/i;
const ADDRESS = /(?::\/\/|www\.)\S*$/;
const DANGLING =
  /(?:\s(?:the|an?|of|and|or|to|in|for|with|that|which|by|from|on|at|as|is|are|was|were|we|our|their|its|than|has|have|can|be)|[a-z][,(-])$/;

/** Databases cut at 500 characters, or at 255. A space at the cut is trimmed. */
function isAtLimit(length: number): boolean {
  const isPowerOfTwo = (n: number) => n >= 256 && (n & (n - 1)) === 0;
  const isRound = (n: number) => n % (n <= 500 ? 50 : 250) === 0;
  return [length, length + 1].some((n) => isRound(n) || isPowerOfTwo(n));
}

export type Ending = 'whole' | 'withoutStop' | 'cutOff';

/**
 * How a text ends. A missing full stop alone does not prove truncation, since some authors forget
 * it.
 * @param length The length of the text as it was exported, before cleaning.
 */
export function endingOf(text: string, length: number): Ending {
  const end = text.slice(-24);
  if (ELLIPSIS.test(end)) return 'cutOff';
  // A tag or an address seldom ends with a full stop, so its lack is no sign of truncation.
  if (!lacksFinalStop(end) || isTag(text) || ADDRESS.test(text.slice(-200))) return 'whole';
  return DANGLING.test(end) || isAtLimit(length) ? 'cutOff' : 'withoutStop';
}
