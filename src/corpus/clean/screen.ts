import { includesClue } from './clues.ts';
import { isTag, isWholeArticle, lacksFunctionWords, type Ending } from './damage.ts';
import { reasonByKind } from './record-types.ts';
import { reasonByContent } from './stubs.ts';

export const TOO_SHORT = 'too short for an abstract';
export const WHOLE_ARTICLE = 'too long for an abstract';
export const NO_FUNCTION_WORDS = 'no function words';
const CUT_OFF = 'text cut off';
export const OTHER_VERSION = 'another version of a counted paper';

/**
 * The reason why a record is not a paper's abstract, if there is one. This runs before recurring
 * passages are dropped, so that the texts searched for them do not depend on what was dropped.
 */
export function screenRecord(
  text: string,
  title: string,
  type?: string,
  has = includesClue,
): string | undefined {
  const reason = reasonByKind(type, title, text) ?? reasonByContent(text, title, has);
  if (reason) return reason;
  if (isWholeArticle(text)) return WHOLE_ARTICLE;
  return lacksFunctionWords(text) ? NO_FUNCTION_WORDS : undefined;
}

/**
 * Why what is left of a text is not a whole abstract, if so.
 * @param isCutYear Whether so many texts of its year are cut off that a missing stop is a sign of it.
 */
export function screenRest(text: string, ending: Ending, isCutYear: boolean): string | undefined {
  if (isTag(text)) return TOO_SHORT;
  return ending === 'cutOff' || (isCutYear && ending === 'withoutStop') ? CUT_OFF : undefined;
}
