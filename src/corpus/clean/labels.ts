import { includesClue, type HasClue } from './clues.ts';

/** Words that make a label even without a colon. */
const CORE = `background introduction objective aim purpose method methodology result finding
  conclusion discussion`;

const OTHER = `context importance rationale motivation goal hypothesis question problem issue design
  setting participant patient subject sample population material procedure approach intervention
  exposure measure measurement outcome analysis data source selection extraction synthesis evidence
  criteria limitation implication interpretation significance relevance originality value summary
  highlight funding registration trial study case recommendation contribution availability
  implementation contact ethic dissemination level area expert opinion commentary review statement
  point message perspective scope impact keyword information application disclosure what outlook
  unlabelled`;

const QUALIFIERS = `main key primary secondary principal major recent clinical practical social
  research experimental eligibility inclusion search strategy collection acquisition presentation
  report description covered addressed statistical systematic supplementary number public author
  authors' practitioner new known existing comparison so type identifier policy managerial theoretical`;

const listed = (words: string) => words.split(/\s+/);
const withPlurals = (words: string) => listed(words).flatMap((word) => [word, `${word}s`]);

const CORE_WORDS = new Set(withPlurals(CORE));
const NOUNS = new Set([...CORE_WORDS, ...withPlurals(OTHER)]);
const WORDS = new Set([...NOUNS, ...withPlurals(QUALIFIERS)]);
const LINKS = new Set(listed('and or of for the with is s'));

/** Where a sentence may start with a capital: also glued to the one before, or after Ovid's "., ". */
const SENTENCE_START =
  /[A-Z](?<=(?:^|(?:[.!?:\]\n]|(?<!\(\w|\s\d)\)|[.:]\s\(\d\))(?:[\s*{"”]{0,8}|["”]?, )).)[A-Za-z]{2}/g;
/** A word, which ends early at the glue of "MethodsWe" and "METHODSWe". */
const WORD = /([A-Z]?[a-z]+|[A-Z]+?(?=[A-Z][a-z]|[^A-Za-z]|$))([\s/,&(]{0,4})/y;
const COLON = /^[)*}]{0,3}\s{0,2}[:?]\s*/;
const BARE = /^\)?(\s{0,2}(?:\.|[–—]|-{1,2}(?=[\sA-Z])))?\s*(?=[A-Z\d])/;
const OPENER = /^(?:The|This|These|We|Our|To|In|An?|There|Although|Despite)\s/;
const IN_CAPITALS = /^[A-Z]{4,}(?:[ /,&-]+[A-Z]+){0,7}:\s*/;

interface Label {
  start: number;
  end: number;
  /** Whether it is a label even in an abstract that has no other. */
  certain: boolean;
  known: boolean;
}

/** The longest run of label words at `start` that a separator or a new sentence follows. */
function labelAt(text: string, start: number): Label | null {
  let label: Label | null = null;
  let [hasNoun, hasCore] = [false, false];
  WORD.lastIndex = start;
  for (let i = 0, match; i < 9 && (match = WORD.exec(text)); i++) {
    const word = match[1].toLowerCase();
    if (!WORDS.has(word) && !(i > 0 && LINKS.has(word))) break;
    hasNoun ||= NOUNS.has(word);
    hasCore ||= CORE_WORDS.has(word);
    if (!hasNoun || (LINKS.has(word) && word !== 's')) continue;

    const end = match.index + word.length;
    const rest = text.slice(end, end + 24);
    const colon = COLON.exec(rest);
    if (colon && (word === 'what' || !colon[0].includes('?'))) {
      return { start, end: end + colon[0].length, certain: true, known: true };
    }
    const bare = BARE.exec(rest);
    if (!bare) continue;
    const shouted = match[1] === word.toUpperCase();
    const opens = OPENER.test(rest.slice(bare[0].length));
    if (!hasCore && !shouted && !opens && !bare[1]) continue;
    const certain = hasCore && (shouted || opens || (start === 0 && Boolean(bare[1])));
    label = { start, end: end + bare[0].length, certain, known: true };
  }

  const capitals = IN_CAPITALS.exec(text.slice(start, start + 80));
  return capitals
    ? { start, end: start + capitals[0].length, certain: false, known: false }
    : label;
}

const CLUES = ['Result', 'Conclus', 'Method', 'Finding', 'RESULT', 'CONCLU', 'METHOD'];

/** A quick look that spares most unstructured abstracts the search. */
function mayHaveLabels(text: string, has: HasClue): boolean {
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) {
    let from = at;
    while (from > 0 && at - from < 16 && text.charCodeAt(from - 1) > 64) from--;
    // A space or a brace before the colon hides the word.
    if (from === at || text[at - 1] === '}' || WORDS.has(text.slice(from, at).toLowerCase()))
      return true;
  }
  return has(text, CLUES) || labelAt(text, 0) !== null;
}

/** Removes the "Methods:" and "RESULTS" of structured abstracts. */
export function removeSectionLabels(text: string, has = includesClue): string {
  if (!mayHaveLabels(text, has)) return text;

  const labels: Label[] = [];
  for (const { index } of text.matchAll(SENTENCE_START)) {
    const label = index >= (labels.at(-1)?.end ?? 0) && labelAt(text, index);
    // After a comma, as in "e.g., Method B", only a colon makes a label.
    if (label && (text[index - 2] !== ',' || text.slice(index, label.end).includes(':')))
      labels.push(label);
  }
  const structured = labels.filter((label) => label.known).length >= 2;

  let [kept, from] = ['', 0];
  for (const { start, end, certain } of labels) {
    if (!certain && !structured) continue;
    kept += text.slice(from, start).replace(/(?<=\S)$/, ' ');
    from = end;
  }
  return kept + text.slice(from);
}
