import { clueOf, type HasClue } from './clues.ts';
import { tokenize } from '../../text/tokenize.ts';

/** Most abstracts are longer, and are spared the rules for stubs. */
const LONGEST_STUB = 700;

/** What sites and repositories say to their readers, or of an item's versions and files. */
const NOTICE = new RegExp(
  [
    String.raw`\bno (?:abstract|summary|description)(?: is| was| has been)? (?:available|provided|supplied|found|for this)`,
    String.raw`\b(?:abstract|summary|preview|description) (?:is |was )?(?:currently )?(?:not (?:yet )?(?:available|provided)|unavailable)`,
    String.raw`(?:\bhas no|\b(?:not|n['’]t) (?:have|contain|include) an?|\bin lieu of an) (?:abstract|summary)(?: ?[.,;:]|$)`,
    String.raw`\ban? (?:amendment|correction|erratum) to this (?:paper|article) has been published|\bpublisher is not responsible for|\b(?:queries|questions)\b[^.]{0,60}\bdirected to the corresponding author`,
    String.raw`\bopen access archive for the deposit|\bdocuments may come from teaching and research|\bcookie (?:policy|settings|preferences)\b|\bby continuing\b[^.]{0,40}\byou\b`,
    String.raw`\bplease (?:sign|log|click|use the|see the|visit|refer|enable|contact|subscribe|register|download|select|try)`,
    String.raw`^\W*(?:(?:sign|log) ?in|subscribe|click|purchase|buy|rent|download|get access|register)(?: to| here| on| now| for| or| this| the| with| via)\b`,
    String.raw`\byou (?:do not|don['’]t|currently|must|need to|may|can|are not)\b[^.]{0,40}\b(?:access|log|sign|subscri|download|purchase)`,
    String.raw`\byour (?:browser|institution|library|subscription|account)\b|\b(?:we|site|website) uses? cookies|\bjavascript (?:is|must be) (?:dis|en)abled`,
    String.raw`^\W*(?:the |a )?(?:full[ -]text|pdf|first page|access to this|this (?:item|content|record|file|article|document))\b[^.]{0,60}\b(?:is|are|be) (?:\w+ ){0,2}(?:(?:un)?available|restricted|embargo|shown|displayed)`,
    String.raw`^\W*this is (?:the|an?) [^.]{0,40}\b(?:accepted|submitted|published|final|peer[ -]reviewed|pre-?print|post-?print)[^.]{0,20}\b(?:manuscript|version)`,
    String.raw`^\W*the (?:final|definitive|published|original) [^.]{0,30}(?:version|publication)[^.]{0,40} available`,
    String.raw`\bin partial fulfil+ment of|^\W*includes bibliographical|\bmade available in dspace|\bwas published on [^.]{4,30} in the (?:journal|book)`,
  ].join('|'),
  'i',
);
/** Nearly every notice holds one of these, and few abstracts do. */
const NOTICE_CLUES = (
  'bstract|ummary|escription|review|vailable|lease|You|you|ccess|ersion|anuscript|ookie|avaScript|avascript|lick|ubscri|urchase|ownload|' +
  'ignin|ign in|ogin|og in|egister|Buy|Rent|estricted|mbargo|shown|displayed|ulfil|ibliograph|publish|directed to'
).split('|');
const IN_CAPITALS = /[A-Z]{6}/;
const SENTENCE_BREAK = /(?<=[.!?])\s+(?=["“(]?[A-Z])/;
const LONGEST_NOTICE = 250;

/** One such sentence after a real abstract does not make a placeholder of it. */
function isPlaceholderText(text: string, has: HasClue): boolean {
  if (!has(text, NOTICE_CLUES) && !IN_CAPITALS.test(text)) return false;
  let length = 0;
  for (const sentence of text.split(SENTENCE_BREAK))
    if (sentence.length <= LONGEST_NOTICE && NOTICE.test(sentence)) length += sentence.length;
  return length > 0.4 * text.length;
}

const REFERENCE_MARK =
  /\b10\.\d{4,9}\/|\d ?\(\d{1,4}(?:[-–]\d+)?\)|\b(?:pp?|[Vv]ol|[Nn]o)\. ?\d|\b(?:Volume|Issue|[Pp]ages) \d|\d[:,] ?\d+[-–]\d|\bIS[BS]N\b|\((?:19|20)\d\d[a-z]?\)|\b(?:Thesis|Dissertation)\b|[A-Z]\.,? (?:19|20)\d\d\.|(?:19|20)\d\d; ?\d/;
const REFERENCE_WORDS = new Set(
  `and et al of the in on for at by de van von der pp vol no doi ed eds edn volume issue pages
  article http https www org published online press`.split(/\s+/),
);
const AUTHORS_VOICE = /(?:^|[.!?] )(?:We|Here we|In this \w+,? we) [a-z]/;
const SMALL_WORD = /(?<![^\s("“])[a-z]{2,}(?![^\s.,;:)"”])/g;

/** Beside the title, a citation has names and numbers, and hardly a word in lower case. */
function isCitation(text: string, title: string): boolean {
  if (!/\d\d/.test(text) || AUTHORS_VOICE.test(text)) return false;
  if (!REFERENCE_MARK.test(text) || !/[a-z]{3}/.test(text)) return false;
  const ofTitle = new Set(tokenize(title));
  const own = (text.match(SMALL_WORD) ?? []).filter(
    (word) => !REFERENCE_WORDS.has(word) && !ofTitle.has(word),
  );
  const words = text.split(/\s+/).length;
  // The title may be missing or worded otherwise, so a list of authors excuses a title's worth.
  const hasAuthors = /^(?:[\p{Lu}][\p{L}'’-]+,? (?:\p{Lu}\.|\p{Lu}{1,2},)|\(\d{4}\)\. )/u.test(
    text,
  );
  return hasAuthors ? own.length <= Math.min(15, words / 2) : own.length <= words / 8;
}

const repeatsTitle = (text: string, title: string) =>
  Math.abs(text.length - title.length) < 10 && tokenize(text).join() === tokenize(title).join();

/** The menus, buttons and counters of publishers' pages. Scrapers often glue them together. */
const FURNITURE_PATTERNS =
  String.raw`ADVERTISEMENT; Advertisement; SPONSORED; RETURN TO; BACK TO; Back to; Return to;
  Skip to; Jump to; PREV; NEXT; Previous; Next(?= ?[A-Za]); Cite [Tt]his; How to [Cc]ite; Export; Download;
  Subscribe; Purchase; Sign ?[Ii]n\b; Log ?[Ii]n\b; Get [Aa]ccess; Check [Aa]ccess; Full [Aa]ccess;
  No [Aa]ccess; Restricted [Aa]ccess; Free [Aa]ccess; Permissions; permission(?= ?Export); Reprints;
  Add to; Track [Cc]itation; Share(?![a-z]); Facebook; Twitter; Linked ?In; Reddit; Google Scholar;
  Crossref; Altmetric; Article Views; Metrics; Search for (?:more|other); Author Info; Authors Info;
  First published; Published (?:[Oo]nline|\(); Publication Date; Full[ -]Text;
  View (?:PDF|[Aa]ll|[Aa]rticle|Author); PDF; Icon\b; Toolbar; Cited [Bb]y; Click to;
  Main (?:menu|content); Cookie; Privacy Policy`.split(/;\s+/);
const FURNITURE = new RegExp(FURNITURE_PATTERNS.join('|'), 'g');
const FURNITURE_CLUES = FURNITURE_PATTERNS.map(clueOf);
const SEAM = /[a-z]{3}[A-Z][a-z]{2}|[A-Z]{4}[A-Z][a-z]{3}|[a-z]{4}\d|\d[A-Z][a-z]{3}/g;
const [OPENING, ENDING] = [160, 80];

/** Prose has a capital or a digit in about 30 characters, and a page's header or footer in under 10. */
function isUnlikeProse(text: string, start: number, end: number): boolean {
  let marks = 0;
  for (let i = start; i < end; i++) {
    const code = text.charCodeAt(i);
    if (code <= 90 && (code >= 65 || (code >= 48 && code <= 57))) marks++;
  }
  return marks > (end - start) / 11;
}

function isWebPage(text: string): boolean {
  const { length } = text;
  const isSuspect =
    isUnlikeProse(text, 0, Math.min(OPENING, length)) ||
    isUnlikeProse(text, Math.max(0, length - ENDING), length);
  if (!isSuspect) return false;
  const start = text.slice(0, 1500);
  const signs = new Set(start.match(FURNITURE)).size;
  if (signs < 2) return false;
  // A study of social media names several of these in ordinary sentences.
  const words = start.split(/\s+/).length;
  if ((start.match(SMALL_WORD)?.length ?? 0) > 0.6 * words) return false;
  return signs >= 4 || (start.match(SEAM)?.length ?? 0) >= 4 || words < 15 * signs;
}

/** What a text is, if it only stands in for an abstract. */
export function reasonByContent(text: string, title: string, has: HasClue): string | undefined {
  if (has(text, FURNITURE_CLUES) && isWebPage(text)) return 'text of a web page';
  if (text.length > LONGEST_STUB) return undefined;
  if (isPlaceholderText(text, has)) return 'placeholder or repository note';
  return repeatsTitle(text, title) || isCitation(text, title)
    ? 'citation or title only'
    : undefined;
}
