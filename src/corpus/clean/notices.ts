import { includesClue } from './clues.ts';

const PLACEHOLDER = new RegExp(
  `^(?:${[
    '(?:no|without) (?:english )?(?:abstract|summary)(?: is| was)?(?: available| provided| found| given| required)?',
    '(?:an |the )?(?:abstract|summary)(?: is)? (?:not (?:available|provided|required|applicable)|unavailable|missing)',
    '(?:this|the) \\w+ (?:has no|(?:does not|doesn t) (?:have|contain|include) an) abstract',
    '(?:please )?see (?:the )?(?:article|paper|full text|pdf)(?: for (?:the )?abstract)?',
    'not (?:available|applicable)|unavailable|n a|na|nan|null|none',
  ].join('|')})(?: for this \\w+)?(?: (?:for this \\w+|so a preview|click).*)?$`,
);

/** Whether the text only says that there is no abstract, or has no word at all. */
export function isPlaceholder(text: string): boolean {
  if (text.length > 200) return false;
  const words = text.toLowerCase().match(/[\p{L}\p{N}_]+/gu);
  return words === null || PLACEHOLDER.test(words.join(' '));
}

const WORK =
  '(?:paper|article|submission|manuscript|preprint|version|work|draft|entry|abstract|chapter|review|publication|note)';
const GONE = '(?:withdrawn|retracted)';

const CLUES = ['ithdr', 'etract', 'edacted', 'emoved by', 'ITHDR', 'ETRACT'];
const NOTICE = new RegExp(
  [
    String.raw`^\W*(?:${GONE}|redacted)(?: ${WORK})?\s*(?:[:.;,!\])]|- |$|(?:by|due to|because)\b)`,
    String.raw`^\W*(?:retraction|withdrawal) (?:notice|note|statement)\b|^\W*(?:notice of (?:retraction|withdrawal)|retraction:|retraction of:)`,
    String.raw`(?:^\W*(?:the )?|\bthis |\bthe above )${WORK}(?:,.{0,400},)? (?:(?:has|have|had|is|was|been|being|now|hereby|temporarily) ){0,3}(?:${GONE}(?! (?:from (?!arxiv|publication|the journal)|\w+ing\b))|removed by arxiv)`,
    String.raw`\b(?:we|i|authors?|editors?|publisher)(?: \w+){0,4} (?:withdrawn?|withdrew|retract(?:s|ed)?) (?:this|our|their|my) ${WORK}`,
    String.raw`^\W*this (?:retracts|withdraws) the`,
  ].join('|'),
  'i',
);

/** Whether the text opens by saying that the work itself, not a drug or a patient, was withdrawn. */
export function isWithdrawal(text: string, has = includesClue): boolean {
  if (!has(text, CLUES)) return false;
  const opening = text.slice(0, text.startsWith('The above') ? 600 : 250);
  return NOTICE.test(opening.replace(/\s+/g, ' '));
}
