/** A piece of a document in reading order, with its role as far as its format tells. */
export interface Block {
  /**
   * A `note` is front matter that may state the year. `created` is the date of the file itself.
   * `garbled` is text of the body whose lines could not be put in order.
   */
  role:
    | 'garbled'
    | 'title'
    | 'author'
    | 'date'
    | 'created'
    | 'note'
    | 'heading'
    | 'abstract'
    | 'paragraph';
  text: string;
}

const NUMBERING = /^(?:(?:\d+|[IVX]+)(?:\.\d+)*\.?\s+)?/;

export const ABSTRACT_HEADING = /^(?:a ?b ?s ?t ?r ?a ?c ?t|summary)[.:]?$/i;
/** "Abstract interpretation…" opens a sentence, where "Abstract We…" is a label. */
export const ABSTRACT_LABEL =
  /^(?:Abstract|ABSTRACT|abstract|Summary|SUMMARY)\s*(?:[.:—–]|- )\s*(?=\S)|^(?:Abstract|ABSTRACT)\s+(?=\p{Lu}\p{Ll}* \p{Ll})|^ABSTRACT\s+/u;
export const INTRODUCTION = /^(?:(?:1|I)[.|]?\s*)?introduction[.:]?$/i;
export const KEYWORDS =
  /^(?:(?:additional )?key ?words(?: and phrases)?|index terms|ccs concepts|pacs(?: numbers)?|acm reference format)\s*(?:[.:—–-]|$)/i;
export const CAPTION =
  /^(?:(?:Supplementa(?:ry|l)|Extended Data) )?(?:Fig(?:ure|\.)?|FIG(?:URE|\.)?|Table|TABLE|Algorithm|Listing|Scheme) ?(?:[A-Z]?\.?\d+(?:\.\d+)?|[IVX]+|(?<= )[A-H](?=[.:]))(?:\s*[.:|—–](?!\d)|$| +\p{Lu})/u;
/** The label of an article's kind, which journals print above its title. */
export const GENRE =
  /^(?:(?:original|research|review|regular|full|short|brief|case|clinical|technical|open|invited|length|scientific) )*(?:article|paper|research|review|report|communication|study|note|letter|editorial|access|manuscript|title(?: page)?):?$/i;
export const NOTICE =
  /^(?:copyright\b.{0,6}\d{4}|©|permission to make)|\bopen[- ]access article\b|\bunder (?:the terms of )?(?:the|a) creative commons|\ball rights reserved\b/i;
export const REFERENCES =
  /^(?:references?(?: and notes| list| cited)?|bibliography|works cited|literature cited)$/i;

/** Sections of lists and standard statements, which say nothing of the authors' style. */
export const SKIPPED_SECTION = new RegExp(
  `${REFERENCES.source}|${KEYWORDS.source}|^(?:acknowledge?ments?|funding(?: information| statement)?|(?:declaration of )?(?:competing|conflicts? of) interests?|disclosure of interests|authors?['’]?s?['’]? contributions?|data availability(?: statement)?|(?:figure|table) (?:legends?|captions?)|legends?(?: (?:to|for|of) (?:the )?figures)?)$`,
  'i',
);

export const headingName = (text: string): string =>
  text.replace(NUMBERING, '').replace(/[.:—]+$/, '');

/** Running text has sentences and words in lower case, unlike names, addresses and formulas. */
export function isProse(text: string, minWords = 12): boolean {
  const words = text.split(/\s+/);
  const lowerCase = words.filter((word) => /^\p{Ll}{2,}[\p{Ll},.;:-]*$/u.test(word));
  return (
    words.length >= minWords &&
    lowerCase.length > 0.4 * words.length &&
    /[.!?:]["”’)]?(?:\s|$)/.test(text)
  );
}

const CITED_AUTHOR =
  /^(?:\[\d+\]|\d+\.?)?\s*(?:(?:(?:van|von|de|der|di) )*\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+)?(?:, \p{Lu}\.| \p{Lu}{1,3}[,.] |, \p{Lu}\p{Ll}+(?: \p{Lu})?[,.] )|(?:\p{Lu}\.[ -]?)+\p{Lu}[\p{L}'’-]+(?:[,.]| and| et al))/u;
const YEAR = /\b(?:19|20)\d\d[a-z]?\b/;
const LOCATOR =
  /\bdoi\b|\barXiv\b|\bpp\. ?\d|\d+ ?\(\d+\)[:,]|\d[:,] ?\d+[-–]\d|\bIn:? Proc|\bPress\b|https?:/i;

/** Whether a paragraph reads like an entry of a bibliography. */
export function isReference(text: string): boolean {
  if (text.length > 700 || !YEAR.test(text)) return false;
  const namesThenYear = /^(?:\p{Lu}[\p{L}'’.-]*,? |and |& |et al\.,? ){2,40}\(?\d{4}[a-z]?\)?\. /u;
  const opensLikeOne = CITED_AUTHOR.test(text) || /^\[\d+\]/.test(text);
  const endsLikeOne = /\d[a-z]?\)?\.?$/.test(text);
  return namesThenYear.test(text) || (opensLikeOne && (LOCATOR.test(text) || endsLikeOne));
}
