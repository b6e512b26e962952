import { includesClue } from './clues.ts';

/** Trailers are sought this far from the end. */
const TAIL = 700;
const MAX_TRAILERS = 6;

/** From one of these to the end, nothing is the abstract. */
const OPENINGS = [
  String.raw`Communicated by [A-Z]`,
  String.raw`This article is (?:categori[sz]ed under|part of (?:the|a) (?:theme|[Ss]pecial|discussion))`,
  String.raw`(?:Electronic [Ss]|S)upplement(?:ary|al) (?:[Ii]nformation|[Mm]aterials?|[Dd]ata)(?::|\s+The online|\s+Supplement| (?:for|to) this| (?:is|are) available)`,
  String.raw`(?:SUPPLEMENTARY INFORMATION|ELECTRONIC SUPPLEMENTARY MATERIAL)\b`,
  String.raw`(?:The online version (?:of this \w+ )?(?:\([^()]*\) )?contains|Online supplemental material is)`,
  String.raw`(?:(?:LEVEL OF EVIDENCE|Level of [Ee]vidence|N[Oo] L\w+ \w+)[ IV:]*)?This journal requires that authors assign`,
  String.raw`Expected final online publication date`,
  String.raw`For further resources related to this article`,
  String.raw`(?:How to cite|To cite|Cite) this (?:article|paper)\b`,
  String.raw`Competing Interests? Statement`,
  String.raw`(?:Adapted from the source document|Reprinted (?:by|with) (?:the )?permission)`,
  String.raw`Published under (?:an exclusive |a nonexclusive )?licen[cs]e by`,
  String.raw`Read the free Plain Language Summary`,
  String.raw`PMID: ?\d+ \|`,
  String.raw`\[(?:The dissertation citations|This (?:paper|article|report|chapter) (?:was|is) |For (?:the|a|an|Part|Volume) )`,
];

/** These must be all that is left. */
const ENDINGS = [
  String.raw`(?:Graphical?|GRAPHICAL|Video|VIDEO|Visual|VISUAL|TOC) (?:[Aa]bstract|ABSTRACT|Graphic)s?(?: available)?`,
  String.raw`(?:Key ?[Ww]ords?|KEY ?WORDS?|Index Terms|JEL(?: [Cc]\w+){0,2})\s?[:—–](?:[^.]|\.(?!\s+\S+\s+\S+\s+\S))*`,
  // Notes on the abstract itself: "(As Provided)", "[Extracted from the article]".
  String.raw`[[(](?:As [Pp]rovided|Author(?:s|['’]s [Aa]bstract|/\w+| [Aa]bstract)?|ERIC|Extracted from [^\])]*|Contains [^\])]*|(?:Edited |Original |Journal )?(?:[Pp]ublisher(?:['’]s)? )?(?:[Aa]bstract|ABSTRACT)(?: (?:TRUNCATED|[Tt]runcated|shortened|by|BY|from|FROM|amended|adapted)[^\])]*)?|Copyright [^\])]*)[\])]`,
];

const TRAILER = new RegExp(
  String.raw`([)\]"”]{0,2})\s{0,4}(?:${OPENINGS.join('|')}|(?:${ENDINGS.join('|')})[\s.:]*$)`,
  'y',
);

/** What stands in for a figure or formula that the database left out. */
const OMITTED =
  /[[(](?:(?:Figure|Formula|Image|Table|Graphic|Equation|Chemical \w+|structure|reaction)(?::| not available:) see (?:full ?)?text|(?:Figure|Formula|Table|Equation|Display|Image) (?:omitted|[Pp]resented))\.?[\])]/gi;

/** Every trailer holds one of these, unless it is a note in brackets that ends the text. */
const CLUES = `Communicated by; This article is; upplement; SUPPLEMENTARY; The online version;
  This journal requires; Expected final; For further resources; ite this; Competing Interest;
  Adapted from; Reprinted; Published under; Read the free; PMID; [Th; [For; Graphic; GRAPHICAL; Video;
  VIDEO; Visual; VISUAL; TOC; Key; KEY; Index Terms; JEL`.split(/;\s+/);
/** Tried on a text's last characters only. If those are all punctuation, a bracket may precede them. */
const LAST_BRACKET = /(?:^|[\])])[\s.:]*$/;
const OMITTED_CLUES = [
  '[',
  '(Figure ',
  '(Formula ',
  'omitted)',
  'resented)',
  'resented.)',
  'see text',
];

/** Where the first trailer starts. Trying only after each sentence is far faster than a search. */
function startOfTrailer(text: string): number {
  let start = text.length;
  for (const mark of ['.', '\n', '?']) {
    let at = Math.max(0, text.length - TAIL);
    while ((at = text.indexOf(mark, at) + 1) > 0 && at < start) {
      TRAILER.lastIndex = at;
      const match = TRAILER.exec(text);
      if (match) start = at + match[1].length;
    }
  }
  return start;
}

/** Removes the notes that publishers and databases append, and their marks for missing figures. */
export function removeTrailers(original: string, has = includesClue): string {
  let text = original;
  if (has(text, OMITTED_CLUES)) text = text.replace(OMITTED, ' ');

  for (let i = 0; i < MAX_TRAILERS; i++) {
    if (!has(text, CLUES) && !LAST_BRACKET.test(text.slice(-20))) break;
    const start = startOfTrailer(text);
    if (start === text.length) break;
    text = text.slice(0, start);
  }
  return text;
}
