import { includesClue, matchesClue, type HasClue } from './clues.ts';
import { SCREENED } from '../../counts/provenance.ts';
import { removeCopyright } from './copyright.ts';
import { dropEdges } from './drop.ts';
import { removeFeedPrefix } from './feeds.ts';
import { removeFunderHeadings } from './funders.ts';
import { removeInnerHeadings, removeLeadingAbstract } from './heading.ts';
import { removeSectionLabels } from './labels.ts';
import { isForeign, removeTranslation } from './language.ts';
import { convertAccents } from './latex.ts';
import { convertSymbols } from './macros.ts';
import { decodeEntities, removeMarkup } from './markup.ts';
import { isPlaceholder, isWithdrawal } from './notices.ts';
import { removeTrailers } from './trailers.ts';

/** Stored with counts. Raise it when a rule changes, so that merging old and new counts warns. */
export const CLEANING_VERSION = 'standard-3';

/** The `cleaning` of a corpus that is cleaned by today's rules. */
export const cleaningName = (screen: boolean): string =>
  CLEANING_VERSION + (screen ? SCREENED : '');

export interface Cleaned {
  text: string;
  /** The names of the rules that changed the text. */
  applied: string[];
  /** Why the text must not be counted, if so. */
  skip?: string;
  /** The text as it was before recurring openings and endings were removed, if any were. */
  undropped?: string;
}

type Rule = [name: string, apply: (text: string, has: HasClue) => string];

/** Symbols and entities come first, because exports often escape their own tags. */
const SPELLING: Rule[] = [
  ['LaTeX symbols', convertSymbols],
  ['entities', decodeEntities],
  ['markup', removeMarkup],
  ['LaTeX accents', convertAccents],
];

const RULES: Rule[] = [
  ...SPELLING,
  ['feed prefix', removeFeedPrefix],
  ["funder's heading", removeFunderHeadings],
  ['leading "Abstract"', removeLeadingAbstract],
  ['copyright line', removeCopyright],
  ["publisher's note", removeTrailers],
  ['abstract in another language', removeTranslation],
  // The heading can stand on either side of a copyright line or a translation.
  ['leading "Abstract"', removeLeadingAbstract],
  ['section labels', removeInnerHeadings],
  ['section labels', removeSectionLabels],
];

/**
 * The rules that run again after a passage is dropped, since that can expose a heading or a note at
 * the start or end of the text.
 */
const UNCOVERED: Rule[] = [
  ["funder's heading", removeFunderHeadings],
  ['leading "Abstract"', removeLeadingAbstract],
  ["publisher's note", removeTrailers],
];

function applyRules(rules: Rule[], original: string, applied: string[], has: HasClue): string {
  let text = original;
  for (const [name, apply] of rules) {
    const changed = apply(text, has);
    if (changed === text) continue;
    text = changed.trim();
    if (!applied.includes(name)) applied.push(name);
  }
  return text;
}

const SKIPS: [reason: string, applies: (text: string, has: HasClue) => boolean][] = [
  ['no abstract', isPlaceholder],
  ['withdrawal notice', isWithdrawal],
  ['not in English', isForeign],
];

/**
 * Takes out what publishers and databases add, which changes over the years and would be mistaken for style.
 * @param drop Further openings and endings to take out.
 */
export function cleanAbstract(
  original: string,
  drop: readonly string[] = [],
  has = includesClue,
): Cleaned {
  const applied: string[] = [];
  const cleaned: Cleaned = { text: applyRules(RULES, original.trim(), applied, has), applied };
  const kept = drop.length > 0 ? dropEdges(cleaned.text, drop) : cleaned.text;
  if (kept !== cleaned.text) {
    applied.push('recurring text');
    cleaned.undropped = cleaned.text;
    cleaned.text = applyRules(UNCOVERED, kept, applied, has);
  }
  for (const [skip, applies] of SKIPS) {
    if (applies(cleaned.text, has)) return { ...cleaned, skip };
  }
  return cleaned;
}

/** A title may well start with "Abstract" or "Results:", so only its spelling is cleaned. */
export function cleanTitle(title: string): string {
  // Searching so short a text costs less than copying it into the kernel.
  return SPELLING.reduce((text, [, apply]) => apply(text, matchesClue), title).trim();
}
