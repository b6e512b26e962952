import { includesClue } from './clues.ts';

const HEADING =
  /^[\s"“[*#{]{0,8}(?:(?:Graphical|Structured|Extended|Author|Unlabell?ed|Simple|SIMPLE|Lay|LAY|Executive|Plain[ -][Ll]anguage|PLAIN[ -]LANGUAGE) (?:summary|(?=[AaS])))?(?:[Aa]bstract|ABSTRACT|A B S T R A C T|A BSTRACT|Summary|SUMMARY|(?<=summary))(?: \(English\))?/;

/** Punctuation that ends a heading. The hyphen of "Abstract-level" does not. */
const SEPARATOR = /^(?:[\]*}]*\s*(?:[:.—–]|-+(?=[\sA-Z]))[\s*}:]*|[\]*}]+\s*|\s*$)/;

/** Names in which the word is an adjective or a noun. */
const TERM =
  /^\s+(?:Meaning Representation|Syntax (?:Tree|Notation|Graph)|State Machine|Data Type|Interpretations?\b|Argumentation|Dialectical|Categorial|Reasoning (?:Corpus|Challenge)|Visual Reasoning|Wikipedia|Elementary Class|Expressionis|Machines?\b(?! [Ll]earning| [Tt]ranslation)|Algebra\b|Cauchy|Wiener|Voronoi|Statistics\b|Window Toolkit)/;

/** A name that is followed by its acronym, as in "Abstract Rewriting Systems (ARS)". */
function startsAcronym(rest: string): boolean {
  const match = /^((?:\s+[A-Z][\w-]+){1,4})\s+\(A([A-Z]+)s?\)/.exec(rest);
  return match !== null && match[1].replace(/[^A-Z]/g, '') === match[2];
}

/** Removes "Abstract" or "Summary" where it is a heading and not the first word of a sentence. */
export function removeLeadingAbstract(text: string): string {
  const heading = HEADING.exec(text)?.[0];
  if (!heading) return text;
  const rest = text.slice(heading.length);

  const separator = SEPARATOR.exec(rest);
  if (separator) return rest.slice(separator[0].length);
  if (TERM.test(rest) || startsAcronym(rest)) return text;

  const inCapitals = heading.endsWith('T') || heading.endsWith('Y');
  if (inCapitals && /^(?:\s|[A-Z][a-z ])/.test(rest)) return rest;
  // A sentence may also open with a number, a formula, or a name such as mRNA.
  return !inCapitals && /^\s*(?:[\p{Lu}\d©$[“"]|[α-ω])|^\s+[a-z]{1,3}[A-Z\d]/u.test(rest)
    ? rest
    : text;
}

const INNER_HEADING =
  /(?<=[.!?)\n]\s{0,4})(?:(?:Simple|Lay|Author|Plain[ -]language|Graphical) (?:summary|abstract)|Abstract)/gi;
const INNER_CLUES = ['Abstr', 'ABSTR', 'Summ', 'SUMM', 'Lay s', 'Plain', 'Author s'];
const SENTENCE = /^\s*(?:The|This|These|We|Our|To|In|An?|Here|Background)\b/;

/** Removes the heading between a summary for lay readers and the abstract, whichever comes first. */
export function removeInnerHeadings(text: string, has = includesClue): string {
  if (!has(text, INNER_CLUES)) return text;
  let [kept, from] = ['', 0];
  for (const { 0: heading, index } of text.matchAll(INNER_HEADING)) {
    const ahead = text.slice(index, index + 200);
    const rest = removeLeadingAbstract(ahead);
    // In mid-text, "Abstract Painting" is likelier a name than a heading and a sentence.
    const isName = heading === 'Abstract' && /^Abstract [A-Z]\w+ [A-Z]/.test(ahead);
    if (index < from || /^[a-z]/.test(heading) || (isName && !SENTENCE.test(rest))) continue;
    if (rest.length === ahead.length) continue;
    kept += `${text.slice(from, index)} `;
    from = index + ahead.length - rest.length;
  }
  return kept + text.slice(from);
}
