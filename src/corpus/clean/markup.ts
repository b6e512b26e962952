import { includesClue } from './clues.ts';
import { decodeHTMLStrict } from 'entities/decode';
import { convertEscapedBreaks } from './escapes.ts';
import { removeHighWireMarkup } from './highwire.ts';
import { PREAMBLE_CLUES, removeCommands, removePreambles } from './macros.ts';

/** Also "&amp;amp;lt;" and the like: text is escaped again by each database that it passes through. */
export function decodeEntities(text: string): string {
  return text.includes('&')
    ? decodeHTMLStrict(decodeHTMLStrict(text.replace(/&(?:amp;)+/g, '&')))
    : text;
}

/** Tags that can stand inside a word, as in H<sub>2</sub>O. */
const INLINE =
  /^(?:[abisu]|em|strong|su[bp]|inf|italic|bold|scp?|small|span|font|tt|underline|monospace|roman|(?:sub|super)script|emphasis|(?:named|styled)-content|m(?:i|n|o|row|su[bp]|subsup|text|style))$/;
const BLOCK =
  /^(?:p|br|hr|div|sec|section|para|title|h[1-6]|[uo]l|li|list|list-item|img|abstract|abstracttext|math|tex|tex-math|(?:inline-|disp-)?formula|(?:inline-)?graphic|ext-link|uri|xref|table|t[rdh])$/;

/** Attributes must have values, which is what tells a tag from "a<b and c>d". */
const TAG =
  /<(\/?)([a-z][a-z\d]{0,9}:)?([a-z][\w-]{0,30})((?:\s+[\w:-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[\w#%.-]+))*)\s*(\/?)>/gi;
const HIDDEN =
  /<!--[^<>]*-->|<!\[CDATA\[|\]\]>(?=\s*(?:<|$))|<\?[a-z][^<>]*\?>|<(?:mml:)?annotation\b[^<>]*>[^<]*/gi;
const HEADING_END = /^(?:title|h[1-6])$/;

function removeTags(text: string): string {
  const closed = new Set(text.toLowerCase().match(/(?<=<\/)[\w:-]+(?=>)/g));
  return text.replace(HIDDEN, '').replace(TAG, (tag, ...parts: string[]) => {
    const [closing, prefix, spelt, attributes, empty, offset] = parts;
    const name = spelt.toLowerCase();
    const known = INLINE.test(name) || BLOCK.test(name);
    // On their own, <p> is a mean value and <pad> a token that the abstract talks about.
    const isTag =
      closing ||
      empty ||
      closed.has((prefix ?? '').toLowerCase() + name) ||
      (known && (prefix || attributes || name.length > 1 || Number(offset) === 0));
    if (!isTag) return tag;
    if (INLINE.test(name)) return '';
    return closing && HEADING_END.test(name) ? ':\n' : '\n';
  });
}

/** Tags as JSON, Excel and bulletin boards escape them, and IEEE's mark for the end of a text. */
const ESCAPED_BRACKET = /\\u003([ce])/gi;
const LEFTOVERS = /_x000[9AD]_|<<ETX>>/g;
const BRACKETED_TAG = /\[\/?su[bp]\]/g;

const CLUES = ['\\', '<', '[/', '_x000', 'O_', ...PREAMBLE_CLUES];

/** Removes HTML, JATS, MathML, HighWire and LaTeX markup, and keeps the text it encloses. */
export function removeMarkup(original: string, has = includesClue): string {
  if (!has(original, CLUES)) return original;
  let text = original;
  if (text.includes('\\u003'))
    text = text.replace(ESCAPED_BRACKET, (_, last) => (/c/i.test(last) ? '<' : '>'));
  if (text.includes('_x000') || text.includes('<<')) text = text.replace(LEFTOVERS, '\n');
  if (text.includes('[/')) text = text.replace(BRACKETED_TAG, '');
  if (text.includes('<') && text.includes('>')) text = removeTags(text);
  return removeCommands(convertEscapedBreaks(removePreambles(removeHighWireMarkup(text), has)));
}
