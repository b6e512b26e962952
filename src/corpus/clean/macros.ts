import { includesClue } from './clues.ts';

/** What reference managers write for the characters that BibTeX cannot hold. */
const SYMBOLS: Record<string, string> = {
  ...{ textless: '<', textgreater: '>', less: '<', greater: '>', textasciitilde: '~' },
  ...{ textbackslash: '\\', textunderscore: '_', textbraceleft: '{', textbraceright: '}' },
  ...{ textendash: '–', textemdash: '—', textquoteleft: '‘', textquoteright: '’' },
  ...{ textquotesingle: "'", textcopyright: '©', textmu: 'μ', textellipsis: '…' },
};

const SYMBOL =
  /\$\\(less|greater)\$|\{\\(text[a-zA-Z]+)\}|\\(textless|textgreater|textbackslash|text[a-zA-Z]+(?![a-zA-Z]))(?:\{\}|(?!\s?\\?\{))/g;
const ESCAPED = /\{\\([&%#])\}|\\(&)(?=#?\w{1,10};)/g;
/** Some exports have lost the backslash. "Textless" is also a word, so a number must follow it. */
const WITHOUT_BACKSLASH = /(?<![\\a-z])text(?:less(?= ?=? ?\.?\d)|greater)/g;

const SYMBOL_CLUES = ['\\text', '\\less', '\\greater', '{\\%', '{\\#', '\\&'];
const BARE_CLUES = ['textless', 'textgreater'];

/** Turns LaTeX's text symbols, such as \textless, into characters. An unknown one becomes a space. */
export function convertSymbols(original: string, has = includesClue): string {
  let text = original;
  if (has(text, SYMBOL_CLUES)) {
    text = text
      .replace(ESCAPED, '$1$2')
      .replace(SYMBOL, (_, math, braced, bare) => SYMBOLS[math ?? braced ?? bare] ?? ' ');
  }
  return has(text, BARE_CLUES) ? text.replace(WITHOUT_BACKSLASH, (name) => SYMBOLS[name]) : text;
}

const COMMAND = new RegExp(
  [
    // Their first argument is a key, an address or a length.
    String.raw`\\(?:cite[a-z]{0,4}|(?:eq|auto|c)?ref|label|href|(?:text)?color|[hv]space|begin(?=\{(?:itemize|enumerate|abstract))|end(?=\{(?:itemize|enumerate|abstract)))\*?(?:\[[^\]]{0,80}\])?\{[^{}]{0,200}\}`,
    // Their argument is text.
    String.raw`\\(?:emph|text[a-z]*|underline|url|[hm]box|footnote|ensuremath|enquote)(?=\s?\\?\{)`,
    String.raw`\\(?:em|it|bf|tt|sc|sl|sf|rm|itshape|bfseries|par|item|noindent|newline|linebreak|(?:small|med|big)skip|xspace|relax|protect|l?dots)(?![a-zA-Z])`,
  ].join('|'),
  'g',
);

/** Springer wraps each formula in a whole document. Some databases drop its backslashes. */
const PREAMBLE =
  /\\?documentclass(?:(?!documentclass)[^]){0,1000}?begin ?\{?document\}?|\\?end ?\{document\}|\\(?:usepackage|documentclass) ?(?:\[[^\]]{0,80}\])?\{[^{}]{0,80}\}/g;

export const PREAMBLE_CLUES = ['documentclass', 'usepackage', '{document}'];

/** Removes what stands around a formula to make a TeX document of it. */
export const removePreambles = (text: string, has = includesClue): string =>
  has(text, PREAMBLE_CLUES) && text.includes('{') ? text.replace(PREAMBLE, ' ') : text;

/** Removes the commands of running text, and keeps the words they enclose. Mathematics stays. */
export const removeCommands = (text: string): string =>
  text.includes('\\') ? text.replace(COMMAND, ' ') : text;
