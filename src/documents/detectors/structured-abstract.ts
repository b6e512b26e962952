import { removeSectionLabels } from '../../corpus/clean/labels.ts';
import {
  ABSTRACT_HEADING,
  ABSTRACT_LABEL,
  INTRODUCTION,
  KEYWORDS,
} from '../../corpus/read/full-text/block-patterns.ts';
import { countWords } from './passages.ts';

/** Journals allow a structured abstract up to about 500 words. */
const MOST_WORDS = 600;
const BODY_HEADING = /^#{1,6} (?:1\.? )?introduction\s*$/im;

export const fitsAnAbstract = (text: string): boolean => countWords(text) <= MOST_WORDS;

/**
 * Whether a line starts with a section label. Dummy text is appended, so that a label alone on its
 * line is recognised too.
 */
const opensWithLabel = (line: string) =>
  !removeSectionLabels(`${line} The end. Results: none.`).startsWith(line.slice(0, 12));

/**
 * The text as one paragraph, if it is a single abstract under labels such as "Methods". The labels
 * go, as they did from the human abstracts that its score is compared with.
 */
export function structuredAbstract(text: string): string | undefined {
  if (!fitsAnAbstract(text) || BODY_HEADING.test(text)) return;
  const all = text
    .split('\n')
    .map((line) =>
      line
        .replace(/^#{1,6} |\*\*/g, '')
        .trim()
        .replace(ABSTRACT_LABEL, ''),
    )
    .filter(Boolean);
  const end = all.findIndex((line) => KEYWORDS.test(line));
  const heading = all.findIndex((line) => ABSTRACT_HEADING.test(line));
  const lines = all.slice(heading + 1, end > heading ? end : undefined);
  if (lines.filter(opensWithLabel).length < 2) return;

  const first = lines.findIndex(opensWithLabel);
  const hasOpening = lines.slice(0, first).some((line) => /[.!]$/.test(line));
  // An "Introduction" label after other prose means that this is a short paper, and not an
  // abstract.
  if (lines.some((line, at) => INTRODUCTION.test(line) && (at > first || hasOpening))) return;
  // What comes before the first label without ending a sentence is a title.
  return removeSectionLabels(lines.slice(hasOpening ? 0 : first).join('\n'))
    .replace(/\s+/g, ' ')
    .trim();
}
