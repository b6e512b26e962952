import { includesClue } from './clues.ts';

const KIND =
  '(?:overall|modified|project|program|research|core|proposal|public|(?:non[- ]?)?technical)';
const PART = '(?:summary|abstract|description|narrative)';
const NOTE = String.raw`(?: ?\((?:provided|adapted|taken|verbatim|see instr|from|applicant)[^()]{0,60}\))`;
const MORE_PARTS = String.raw`(?: ?(?:[/&–-]|and) ?(?:${KIND} )?${PART})`;

/**
 * A plain "Abstract" or "Summary" is left to `removeLeadingAbstract`, which can tell a heading from
 * the first word of a sentence.
 */
const HEADING = [
  String.raw`(?:${KIND}[ :/–-]{1,3}){1,3}${PART}${MORE_PARTS}{0,2}(?: section| overall)?${NOTE}?`,
  String.raw`${PART}(?:${MORE_PARTS}{1,2}${NOTE}?|${NOTE})`,
  String.raw`(?:description|narrative)(?=:)`,
  String.raw`public health relevance(?: statement)?|relevance${NOTE}|intellectual merits?|broader impacts?`,
].join('|');

const PREFIX = String.raw`(?:(?:part )?(?:\d|i{1,2})[.:] ?)?`;
const SEPARATOR = String.raw`(\s{0,4}(?:[:.—–]|-+\s))?\s*`;
const OPENING = new RegExp(`^[^\\w(]{0,4}${PREFIX}(?:${HEADING})${SEPARATOR}`, 'i');
const INNER = new RegExp(String.raw`(?<=[.!?)\n]\s{0,4})${PREFIX}(?:${HEADING})${SEPARATOR}`, 'gi');
/** NIH's older records have this in place of each line break. */
const UNREADABLE = ['[unreadable]'];
const INNER_CLUES =
  'VANCE|Relevance|NARRAT|Narrative|HNICAL|Technical|-technical|Nontech|Merit|MERIT|Broader|BROADER|Intellectual m|ealth relevance|CT SUMMARY|ct Summary'.split(
    '|',
  );

/** Removes a matched heading, unless it is part of a sentence, as in "Project summaries are…". */
function unlessProse(
  match: string,
  separator: string | undefined,
  at: number,
  text: string,
): string {
  const next = text.slice(at + match.length, at + match.length + 2);
  const isSetOff = separator || match.includes('\n') || /^(?:[A-Z][a-z]|A |[A-Z]{2})/.test(next);
  return isSetOff && /^[^a-zA-Z]*[A-Z]/.test(match) ? ' ' : match;
}

/** Removes the headings of grant applications, such as "DESCRIPTION (provided by applicant):". */
export function removeFunderHeadings(original: string, has = includesClue): string {
  let text = has(original, UNREADABLE) ? original.replaceAll(UNREADABLE[0], ' ').trim() : original;
  if (OPENING.test(text)) text = text.replace(OPENING, unlessProse);
  return has(text, INNER_CLUES) ? text.replace(INNER, unlessProse) : text;
}
