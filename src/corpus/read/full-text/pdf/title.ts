import { ABSTRACT_HEADING, GENRE, INTRODUCTION, isProse } from '../block-patterns.ts';
import type { BodyStyle } from './layout.ts';
import { textOf, type TextLine } from './lines.ts';

const MASTHEAD =
  /^(?:the )?(?:[\p{L}-]+ ){0,3}(?:journal|proceedings|transactions|annals|bulletin) (?:of|on|in|for)\b|^(?:[\p{L}&-]+ ){1,5}journal$|\bISSN\b|\bwww\.|https?:|\bdoi:|\bvol(?:\.|ume) ?\d|^arXiv:|^contents lists/iu;
const FILE_NAME = /\.\w{2,4}$|^microsoft word|^untitled|[_\\]/i;
const MAX_TITLE_LINES = 6;
const MAX_JOURNAL_WORDS = 6;
const MIN_TITLE_WORDS = 3;

const keyOf = (text: string) => text.normalize('NFKD').toLowerCase().replace(/\P{L}/gu, '');
const wordsIn = (text: string) => text.match(/\p{L}{2,}/gu)?.length ?? 0;

/**
 * Whether a text is a journal's masthead. One sign is that it also appears right before a volume or
 * a year.
 */
function isMasthead(text: string, lines: TextLine[]): boolean {
  const name = text.toLowerCase();
  const cites = (line: TextLine) =>
    line.text.toLowerCase().startsWith(name) &&
    /^[\s,.|(]*(?:vol\D*)?\d+\D+\d/i.test(line.text.slice(name.length));
  return MASTHEAD.test(text) || (wordsIn(text) <= MAX_JOURNAL_WORDS && lines.some(cites));
}

/** The lines that print a title, if they are all of their block that is in their font. */
function linesSpelling(title: string, block: TextLine[]): TextLine[] | undefined {
  for (let end = 1; end <= Math.min(block.length, MAX_TITLE_LINES); end++) {
    const isCutShort = block[end]?.font === block[end - 1].font;
    if (!isCutShort && keyOf(textOf(block.slice(0, end))) === keyOf(title))
      return block.slice(0, end);
  }
}

/** Of the titles in a file's metadata, those that are not a file's name, a genre or a journal. */
export const plausibleTitles = (titles: string[], lines: TextLine[]): string[] =>
  titles.filter(
    (title) =>
      wordsIn(title) >= MIN_TITLE_WORDS &&
      !FILE_NAME.test(title) &&
      !GENRE.test(title) &&
      !isMasthead(title, lines),
  );

/** The lines that the metadata or the tags call the title, or else the largest that are no masthead. */
export function findTitle(
  blocks: TextLine[][],
  style: BodyStyle,
  stated: string[],
  allLines: TextLine[],
): TextLine[] {
  const front = blocks
    .filter(([{ page }]) => page < 2)
    .map((block) => block.filter(({ text }, l) => l > 0 || !GENRE.test(text)))
    .filter((block) => block.length > 0);
  const candidates = front.filter((block) => {
    const text = textOf(block);
    const isHeading = INTRODUCTION.test(block[0].text) || ABSTRACT_HEADING.test(block[0].text);
    return block[0].page === 0 && wordsIn(text) > 1 && !isHeading && !isMasthead(text, allLines);
  });

  const [printed] = stated
    .flatMap((title) =>
      front.map((block) => linesSpelling(title, block)).filter((lines) => lines !== undefined),
    )
    .sort(([a], [b]) => b.size - a.size);
  const tagged = candidates.flat().filter(({ tag }) => tag === 'Title');
  const isLong = (block: TextLine[]) => wordsIn(textOf(block)) >= MIN_TITLE_WORDS;
  const large = candidates.filter(([{ size }]) => size > 1.15 * style.size);
  // Two large words above longer large text are a logo, unless that text is a list of names.
  const isNames = (block: TextLine[]) => /, | and |[*†]/.test(textOf(block));
  const [largest, second] = large.sort(([a], [b]) => b.size - a.size);
  const isLogo = second && !isLong(largest) && wordsIn(textOf(second)) > 4 && !isNames(second);
  const firstProse = candidates.findIndex((block) => isProse(textOf(block), 25));
  const emphasised = candidates
    .slice(0, Math.max(0, firstProse))
    .find((block) => isLong(block) && block[0].size >= style.size && block[0].font !== style.font);

  if (printed && (printed[0].size > style.size || !largest)) return printed;
  return tagged.length > 0 ? tagged : ((isLogo ? second : largest) ?? emphasised ?? []);
}
