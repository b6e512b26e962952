import { includesClue, type HasClue } from './clues.ts';
import { isForeign } from './language.ts';

const YEAR = String.raw`(?:19|20)\d\d\b`;
const SIGN = String.raw`(?:[©ⓒⒸ]|\\copyright\b|\([cC]\))`;
/** The sign as databases spell it out, or as a wrong encoding leaves it. */
const MISSPELT_SIGN = /\[copyright\]|& ?COPY;|Â©/g;
const PUBLISHER = String.raw`(?:Elsevier|Springer|Wiley|John Wiley|IEEE|Informa|Taylor|American \w+ Society|The Authors?\b|Published by)`;
const SENTENCE_START = String.raw`(?<=^|[.!?)\]\n]["”]?\s{0,4})`;

/** Whole sentences of licence terms, known by how they open. */
const TERMS = [
  String.raw`All [Rr]ights (?:are )?[Rr]eserved`,
  String.raw`This (?:is an? )?[Oo]pen[ -][Aa]ccess (?:article|paper|chapter|book|publication)\b(?= distributed| under| licensed| published| is (?:distributed|licensed)|, )`,
  String.raw`(?:Open Access:? )?This (?:article|work|paper|chapter) is (?:protected by copyright|(?:licensed|distributed|published|made available) under (?:the terms|(?:a |the )?(?:Creative|CC)))`,
  String.raw`This (?:article )?is a U\.? ?S\.? [Gg]overnment work`,
  String.raw`Personal use (?:of this material )?is permitted`,
  String.raw`Licensee [A-Z]`,
].join('|');

/** Sentences that belong to a notice only when they follow one. */
const MORE_TERMS = new RegExp(
  String.raw`^\W*(?:${TERMS}|(?:Re-use|No commercial re-use|See rights|For (?:commercial re-use|permissions?)|Permission (?:from|to)|Licensed under|Distributed under|Use permitted|Unauthori[sz]ed|The use, distribution|No use, distribution|Originally published|Reprinted|Reproduced)\b)|Creative ?[Cc]ommons|creativecommons|public domain|permissions@|CC[ -]BY`,
);

/** Where a notice starts. "Copyright law", "Tool©" and "(c) 2000 patients" start none. */
const START = new RegExp(
  [
    String.raw`\(Psyc\w+ Database Record`,
    String.raw`(?:Crown )?(?:Copyright|COPYRIGHT):?\s*(?:${SIGN}|${YEAR}(?![ ,]+(?!by\b)[a-z]))`,
    String.raw`[©ⓒⒸ](?=[\s,]*(?:${YEAR}|Copyright|[Tt]he [Aa]uthor))`,
    String.raw`${SENTENCE_START}\(?(?:[©ⓒⒸ](?!\))|\\copyright\b|Copyright:? (?:[Tt]he [Aa]uthor|by [A-Z]|[A-Z][^.]{2,60} ${YEAR}\.?$)|Published (?:by [A-Z]|${YEAR})|${TERMS})`,
    // The sign is lost, so only what follows the year shows the notice.
    String.raw`${SENTENCE_START}(?:[?@\ufffd] ?)?${YEAR},? (?:${PUBLISHER}|(?=[A-Z](?:\S+ ){1,10}All [Rr]ights))`,
    String.raw`(?<![,;:]\s|\b(?:and|or)\s)\([cC]\)\s*(?:${YEAR}(?![ ,]+(?!by\b)[a-z])|The Author)`,
  ].join('|'),
  'g',
);

/** EBSCO and ProQuest close the abstract with these, and all that follows is theirs. */
const TRAILER =
  /\[(?:ABSTRACT FROM \w+|PUBLICATION ABSTRACT)\]|\[Copyright [^\]]{1,80}\]|Copyright of .{3,200} is the property of/;

/** Every notice holds one of these: the first list anywhere, and the second near an end of the text. */
const CLUES = ['©', 'Copyr', '(C) ', 'Creati'];
const CLUES_AT_ENDS = (
  'ⓒ|Ⓒ|COPY|\\copy|[copy|(c)|(C)|(Psyc|All R|All r|Published|Personal use|Licensee|ABSTRACT|. 20|.20|? 20|@ 20|\ufffd|Open Access|' +
  'This is a|This open|This Open|This article|This work is|This paper is|This chapter is'
).split('|');

function mayHaveNotice(text: string, has: HasClue): boolean {
  if (has(text, CLUES)) return true;
  return (
    has(text, CLUES_AT_ENDS) && includesClue(text.slice(0, 50) + text.slice(-280), CLUES_AT_ENDS)
  );
}

/** The lower-case words that stand among the names of owners and publishers. */
const NAME_WORDS = new Set(
  `a an the of and for by on in to as at or its their s et al behalf part trading published
  publishing under exclusive licence license licensee author authors owner employer copyright all
  rights right reserved held journal compilation association with division company from
  de del der den des di da du van von la le und für e y f c`.split(/\s+/),
);

/** The first word that belongs to running text, not to a name or an address. */
function firstProseWord(sentence: string): number {
  for (const { 0: word, index } of sentence.matchAll(
    /(?<![^\s(])\p{Ll}+(?![\p{L}]*(?:[@/]|[.:]\S))/gu,
  )) {
    if (!NAME_WORDS.has(word)) return index;
  }
  return -1;
}

const NAME_END =
  /(?:Ltd|Limited|Inc|LLC|GmbH|B\.V|KGaA|Weinheim|Authors?(?:\(s\))?|IEEE|ACM|SPIE|Elsevier|Nature|Society|Association|Press|Group|Sons|reserved|et al|(?:19|20)\d\d)\.?,?(?![a-z])/g;

/** Where the notice ends in a sentence that runs on into the abstract. */
function endOfNames(names: string): number {
  const last = [...names.matchAll(NAME_END)].at(-1);
  const known = last ? last.index + last[0].length : 0;
  const glued = /\p{Ll}{3}(?=\p{Lu}(?:\p{Ll}| ))/u.exec(names.slice(known));
  // After a mere year the owner's name is still to come, so a seam is the better guide.
  if (last && !/^\d/.test(last[0])) return known;
  return glued ? known + glued.index + glued[0].length : known;
}

const SENTENCE_END = /[.!?]\)?(?:\s+|(?=[A-Z][a-z]|A ))/;
const LONGEST_SENTENCE = 600;

/** The end of the notice at `start`: it takes sentences for as long as they are names or terms. */
function endOfNotice(text: string, start: number): number {
  let end = start;
  while (end < text.length) {
    const ahead = text.slice(end, end + LONGEST_SENTENCE);
    const stop = SENTENCE_END.exec(ahead);
    const sentence = stop ? ahead.slice(0, stop.index + stop[0].length) : ahead;
    const prose = firstProseWord(sentence);

    if (prose >= 0 && !(MORE_TERMS.test(sentence) && !/^All [Rr]/.test(sentence))) {
      const opensNotice = end === start;
      const isLastLine = start > 0 && end + sentence.length === text.length && prose < 150;
      if (opensNotice && isLastLine && !sentence.startsWith('Published')) return text.length;
      const runsOn = opensNotice || /[Pp]ublished by|^All [Rr]ights/.test(sentence.slice(0, prose));
      return runsOn ? end + endOfNames(sentence.slice(0, prose)) : end;
    }
    // A label that opens the abstract is no name.
    if (/^(?:Background|Objectives?|Aims?|Purpose|Introduction)\b/i.test(sentence)) return end;
    end += sentence.length;
  }
  return end;
}

const SIGNED = /^\(?(?:Crown )?(?:(?:Copyright|COPYRIGHT)\b|[©ⓒⒸ]|\\copyright|\([cC]\))/;
const SHORTEST_ABSTRACT = 60;
const MAX_TRIES = 5;

/** Whether a sign follows the abstract, and not a title, a citation or an abstract in another language. */
function closesAbstract(before: string, rest: string): boolean {
  return (
    before.length >= Math.max(SHORTEST_ABSTRACT, rest.length / 4) &&
    SIGNED.test(rest) &&
    /[.!?…\n][)\]"”’\s]*$/.test(before.slice(-8)) &&
    !isForeign(before)
  );
}

/** Removes copyright and licence lines, wherever they stand and however they are attached. */
export function removeCopyright(original: string, has = includesClue): string {
  if (!mayHaveNotice(original, has)) return original;
  const trailer = original.search(TRAILER);
  const text = (trailer < 0 ? original : original.slice(0, trailer)).replace(MISSPELT_SIGN, '©');

  let [kept, from, tries] = ['', 0, 0];
  for (const { index } of text.matchAll(START)) {
    if (index < from) continue;
    const before = kept + text.slice(from, index);
    // Each try scans all the text before the sign, so the tries are limited to avoid quadratic
    // time.
    if (tries++ < MAX_TRIES && closesAbstract(before, text.slice(index))) return before;
    const end = endOfNotice(text, index);
    if (end === index) continue;
    kept = `${before} `;
    from = end;
  }
  return kept + text.slice(from);
}
