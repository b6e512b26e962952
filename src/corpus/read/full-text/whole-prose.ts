import { formatCounted } from '../../../text/format.ts';
import { isProse } from './block-patterns.ts';

/** Stands where a reader had to leave out a part of a sentence. */
export const HOLE = '\ufffc';

/** Matches the start of a sentence: a capital, a number, or a name such as "mRNA" or "p53". */
const OPENS =
  /^["“‘'([]*(?:\p{Lu}(?!\()|\d+(?:[.,]\d+)*%?[ -]\p{L}|\p{Ll}+[\p{Lu}\d]|\p{Script=Greek}-)/u;
const CLOSES = /[.!?]["”’')\]]*$/;
const BETWEEN_SENTENCES =
  /(?<=[.!?]["”’)\]]*)(?<!\b(?:al|e\.g|i\.e|cf|vs|Figs?|Eqs?|Refs?|Sec|No|Dr|\p{Lu})\.) (?=["“(]?\p{Lu})/u;
/**
 * Matches two sentences that have run together because the displayed formula that ended the first
 * was left out.
 */
const LOST_FORMULA = /\b(?:as|by|is|that|have|get|obtain) (?:Let|Then|Thus|Hence|We|Here|Note) /;
const WORD = /^\P{L}*[\p{Script=Latin}'’-]{2,}\P{L}*$|^[aAI]$|\p{Script=Latin}{4}/u;
const NUMBER = /^[([]?[\d.,–-]+%?[)\]]?[.,;:]?$/;
/** With more symbols than this among its words, a text is a formula with a few words in it. */
const MAX_SYMBOL_SHARE = 0.4;
/** What stands in for a glyph whose font does not say which character it is. */
const UNREADABLE = /[\ufffd\p{Co}]/gu;

/**
 * The whole sentences of a paragraph, without those that lack their start, their end or a part.
 * Empty if what is left does not read as prose.
 */
export function wholeProse(paragraph: string): string {
  const sentences = paragraph
    .split(BETWEEN_SENTENCES)
    .filter((one) => !one.includes(HOLE) && !LOST_FORMULA.test(one));
  if (!OPENS.test(sentences[0] ?? '')) sentences.shift();
  if (!CLOSES.test(sentences.at(-1) ?? '')) sentences.pop();
  const text = sentences.join(' ');
  const words = text.split(' ');
  const symbols = words.filter((word) => !WORD.test(word) && !NUMBER.test(word));
  const isLegible = (text.match(UNREADABLE)?.length ?? 0) < 0.05 * words.length;
  return isProse(text) && isLegible && symbols.length <= MAX_SYMBOL_SHARE * words.length
    ? text
    : '';
}

/** Tells how many paragraphs were left out whole and how many were shortened. Empty if none was. */
export function describeSetAside(name: string, whole: number, shortened: number): string {
  const paragraphs = (count: number) => formatCounted(count, 'paragraph');
  const parts = [
    whole > 0 && `${paragraphs(whole)} that did not read as whole prose`,
    shortened > 0 && `incomplete sentences in ${paragraphs(shortened)}`,
  ].filter(Boolean);
  return parts.length > 0
    ? `${name}: Set aside and not scored: ${parts.join(', and ')}. To score all of the text, give the paper's LaTeX, Word or XML file.`
    : '';
}
