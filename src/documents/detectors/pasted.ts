import type { Paper } from '../../corpus/paper.ts';
import {
  ABSTRACT_HEADING,
  ABSTRACT_LABEL,
  headingName,
  INTRODUCTION,
  isReference,
  SKIPPED_SECTION,
} from '../../corpus/read/full-text/block-patterns.ts';
import { LATEX } from '../../corpus/read/full-text/latex/syntax.ts';
import { plainBlocks } from '../../corpus/read/full-text/markdown.ts';
import { countWords, FEWEST_WORDS } from './passages.ts';
import { fitsAnAbstract, structuredAbstract } from './structured-abstract.ts';
import type { ScoredPart } from './texts.ts';

export const PASTED_TITLE = 'Pasted text';

const MARKUP = /^\s*<[?!a-z]|^---\n/i;
const MARKDOWN_HEADING = /^#{1,6} \S/m;
const SENTENCE_END = /[.!?]["”’)]?(?:\s|$)/;

const marksAPaper = (line: string) =>
  [ABSTRACT_HEADING, ABSTRACT_LABEL, INTRODUCTION].some((mark) => mark.test(line)) ||
  SKIPPED_SECTION.test(headingName(line));

/**
 * An abstract or loose paragraphs, which were pasted to be scored and so are not searched for
 * captions. A whole paper gives nothing here, and is left to the readers.
 */
export function excerptOf(pasted: string, part: ScoredPart): Paper | undefined {
  const text = pasted.replace(/\r\n?/g, '\n').trim();
  if (MARKUP.test(text) || LATEX.test(text)) return;
  const blank = { title: PASTED_TITLE, abstract: '', paragraphs: [], authors: [], date: '' };
  const abstract = structuredAbstract(text);
  if (abstract) return { ...blank, abstract };

  if (MARKDOWN_HEADING.test(text) || text.split('\n').some((line) => marksAPaper(line.trim())))
    return;
  const blocks = plainBlocks(text).map((block) => block.text.replace(/\s+/g, ' ').trim());
  const isHeading = (block: string) =>
    !SENTENCE_END.test(block) && countWords(block) < FEWEST_WORDS;
  const prose = blocks.filter((block) => !isHeading(block));
  if (prose.length === 0 || (prose.length > 1 && prose.some(isReference))) return;
  // Pieces that are all too short, such as a list, can only be scored together.
  const arePieces = prose.every((block) => countWords(block) < FEWEST_WORDS);
  const title = isHeading(blocks[0]) ? blocks[0] : blank.title;
  const whole = prose.join(' ');
  if (part === 'abstract' && (prose.length === 1 || fitsAnAbstract(whole)))
    return { ...blank, title, abstract: whole };
  return { ...blank, title, paragraphs: arePieces ? [whole] : prose };
}
