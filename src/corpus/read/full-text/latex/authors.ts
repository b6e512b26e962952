import { namesOf } from '../../cells.ts';
import { prose } from './prose.ts';
import { argumentsOf, command } from './syntax.ts';

/** Affiliation marks, whose commas part no names. */
const SUPERSCRIPT = /\$\s*(?:\{\})?\^[^$]*\$|\\textsuperscript\{[^{}]*\}/g;
const AUTHOR_NOTE = command(
  'thanks(?:ref)?|footnote|IEEE(?:membership|authorrefmark|compsocitemizethanks)|[a-z]*(?:ref|mark)|orcid[a-zA-Z]*|(?:author|title)note|affil(?:iation)?|email|inst',
);
const NOTE_MARK =
  /\\(?:footnotemark|samethanks)\s*(?:\[[^\]]*\])?|\\(?:d?dag(?:ger)?|ast|star)\b|[*∗†‡§¶]/g;
const AFFILIATION =
  /@|\d|\b(?:univ|institut|depart|dept|school|college|facult|laborator|labs?\b|cent(?:er|re)\b|research|academy|hospital|inc\b|ltd\b|corp|google|microsoft|equal|correspond)/i;
const NAME = /^(?:\p{Lu}[\p{L}.'’-]* )(?:[\p{L}.'’-]+ ){0,3}\p{Lu}[\p{L}.'’-]+$/u;
const BETWEEN_AUTHORS = /\\(?:and|q?quad|hfill)\b|\\hspace\*?\{[^{}]*\}/i;
/** Matches a row in bold, or one with an affiliation mark after a name. */
const MARKED = /\\(?:text)?bf|\p{L}\}?\s*(?:\$|\\textsuper)/u;

const namesInRow = (row: string) =>
  row
    .replace(SUPERSCRIPT, '')
    .split(BETWEEN_AUTHORS)
    .flatMap((names) =>
      namesOf(
        prose(names)
          .replace(/\s+/g, ' ')
          .replace(/^[\s,]+(?:and )?|[\s,]+$|,(?= ?,)/g, ''),
      ),
    );

/** Names fill the first row, and go on in the next rows until the affiliations start. */
function namesInEntry(entry: string): string[] {
  const [first = '', ...rest] = entry
    .split(/\\\\(?:\[[^\]]*\])?/)
    .filter((row) => prose(row).trim());
  const names = namesInRow(first);
  let above = first;
  for (const row of rest) {
    const more = namesInRow(row);
    const isCarriedOn = /(?:,|\band)\s*$/.test(prose(above.replace(SUPERSCRIPT, '')));
    // Where names carry marks, a row without any is an address.
    const isList =
      names.length > 1 && (MARKED.test(row) || (more.length > 1 && !MARKED.test(first)));
    const areNames = more.every((name) => NAME.test(name) && !AFFILIATION.test(name));
    if (!areNames || /^[\s{]*(?:\$|\\textsuperscript)/.test(row) || !(isCarriedOn || isList)) break;
    names.push(...more);
    above = row;
  }
  return names;
}

export function authorsOf(source: string): string[] {
  const marked = argumentsOf(source, 'IEEEauthorblockN|icmlauthor');
  return (marked.length > 0 ? marked : argumentsOf(source, 'author'))
    .map((list) => list.replace(AUTHOR_NOTE, '').replace(NOTE_MARK, ''))
    .flatMap((list) => list.split(/\\and\b/i))
    .flatMap(namesInEntry);
}
