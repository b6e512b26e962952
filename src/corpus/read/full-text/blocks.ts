import { tokenize } from '../../../text/tokenize.ts';
import type { Paper } from '../../paper.ts';
import { formatDate, parseDate } from '../dates/parse-date.ts';
import {
  ABSTRACT_HEADING,
  ABSTRACT_LABEL,
  CAPTION,
  headingName,
  GENRE,
  INTRODUCTION,
  isProse,
  isReference,
  KEYWORDS,
  REFERENCES,
  SKIPPED_SECTION,
  type Block,
} from './block-patterns.ts';
import { statedYear } from './year.ts';

/** Shorter blocks are bylines, captions and the like. */
const MIN_PARAGRAPH_WORDS = 12;
const MAX_HEADING_WORDS = 12;
/** A "Summary" after this many paragraphs closes the paper, and is not its abstract. */
const BODY_BEFORE_SUMMARY = 3;
/** Where no abstract ends the front matter, this many blocks are searched for the year. */
const FRONT_BLOCKS = 8;

/** `isGuess` marks a heading that is one only by being short and unpunctuated. */
type TypedBlock = Block & { isGuess?: boolean };

const isAbstractHeading = ({ role, text }: Block) =>
  role === 'heading' && ABSTRACT_HEADING.test(headingName(text));

function withEvidentRole({ role, text }: Block): TypedBlock {
  if (role !== 'paragraph') return { role, text };
  const isNamed =
    ABSTRACT_HEADING.test(text) ||
    (SKIPPED_SECTION.test(text.replace(/[.:]$/, '')) && text.length < 40);
  const isHeading =
    isNamed || (tokenize(text).length <= MAX_HEADING_WORDS && !/[.!?,;]$/.test(text));
  return isHeading ? { role: 'heading', text, isGuess: true } : { role, text };
}

const isParagraph = ({ role, text }: Block) =>
  role === 'paragraph' &&
  !CAPTION.test(text) &&
  !KEYWORDS.test(text) &&
  tokenize(text).length >= MIN_PARAGRAPH_WORDS;

/** The blocks from `start` up to `end` are an abstract that the format does not mark as one. */
function findAbstract(blocks: Block[]): { start: number; end: number } | undefined {
  const introduction = blocks.findIndex(({ text }) => INTRODUCTION.test(text));
  const front = introduction < 0 ? blocks : blocks.slice(0, introduction);
  const label = front.findIndex(
    (block) =>
      isAbstractHeading(block) || (block.role === 'paragraph' && ABSTRACT_LABEL.test(block.text)),
  );
  if (label < 0) {
    const start =
      introduction < 0
        ? -1
        : front.findIndex(({ role, text }) => role === 'paragraph' && isProse(text, 25));
    const isAlone =
      front.slice(start + 1).filter((block) => isParagraph(block) && isProse(block.text)).length ===
      0;
    return start >= 0 && isAlone ? { start, end: start + 1 } : undefined;
  }

  const isSummary = /^[\dIVX. ]*summary/i.test(blocks[label].text);
  const before = blocks
    .slice(0, label)
    .filter((block) => isParagraph(block) && isProse(block.text));
  if (isSummary && introduction < 0 && before.length >= BODY_BEFORE_SUMMARY) return;

  // Before "Introduction", a structured abstract can have headings of its own.
  const rest = blocks.slice(label + 1);
  const ends = ({ role, text }: Block) =>
    KEYWORDS.test(text) ||
    INTRODUCTION.test(text) ||
    (role === 'heading' && (introduction < 0 || /^\d/.test(text) || SKIPPED_SECTION.test(text)));
  const length = rest.findIndex(ends);
  // With no heading after it, an abstract is one paragraph and the rest is the body.
  const hasBody = length >= 0 && !REFERENCES.test(headingName(rest[length].text));
  if (!isAbstractHeading(blocks[label]))
    return { start: label, end: label + 1 + (hasBody && introduction >= 0 ? length : 0) };
  return { start: label + 1, end: label + 1 + (hasBody ? length : 1) };
}

/** Entries of a bibliography come in a row, which tells them from prose that opens with a name. */
function withoutBibliography(paragraphs: string[]): string[] {
  const resembles = paragraphs.map(isReference);
  const count = (from: number, to: number) =>
    resembles.slice(Math.max(0, from), to).filter(Boolean).length;
  return paragraphs.filter((_, p) => {
    const [before, after] = [count(p - 2, p), count(p + 1, p + 3)];
    const isLast = p === paragraphs.length - 1;
    return resembles[p]
      ? before + after === 0 && !isLast
      : !(before > 0 && (after > 0 || (isLast && before > 1)));
  });
}

function paragraphsOf(body: TypedBlock[]): string[] {
  const paragraphs: string[] = [];
  let skipped = '';
  for (const block of body) {
    if (isParagraph(block) && !skipped) paragraphs.push(block.text);
    if (block.role !== 'heading') continue;
    const name = headingName(block.text);
    // Lines of a list of references or legends can look like headings, so only a sure heading ends one.
    if (
      (REFERENCES.test(skipped) || /legend|caption/i.test(skipped)) &&
      block.isGuess &&
      !/^(appendix|supplement)/i.test(name)
    )
      continue;
    const isInline = KEYWORDS.test(name) && name.replace(KEYWORDS, '') !== '';
    skipped = SKIPPED_SECTION.test(name) && !isInline ? name : '';
  }
  return withoutBibliography(paragraphs);
}

export function paperOf(given: Block[], fallbackTitle: string): Paper {
  const blocks = given
    .map(({ role, text }) => withEvidentRole({ role, text: text.replace(/\s+/g, ' ').trim() }))
    .filter(({ text }) => text);
  const textsOf = (role: Block['role'], among = blocks) =>
    among.filter((block) => block.role === role).map(({ text }) => text);

  const marked = blocks.findIndex(({ role }) => role === 'abstract');
  const found = marked < 0 ? findAbstract(blocks) : undefined;
  const abstract = found
    ? textsOf('paragraph', blocks.slice(found.start, found.end))
    : textsOf('abstract');

  // What comes before the abstract is affiliations and notices.
  const bodyStart = found?.end ?? marked + 1;
  const isClosing =
    found &&
    /^summary/i.test(blocks[found.start].text) &&
    !blocks.slice(bodyStart).some(isParagraph);
  const front = blocks.slice(0, found?.start ?? (marked < 0 ? FRONT_BLOCKS : marked));
  const notes = front.filter(
    ({ role, text }) =>
      role === 'heading' || (role === 'paragraph' && (bodyStart > 0 || !isProse(text))),
  );

  const first = blocks.find(({ text }) => !GENRE.test(text));
  const opening = first?.role === 'heading' && !isAbstractHeading(first) ? first.text : undefined;
  const title = textsOf('title')[0] ?? opening ?? fallbackTitle;
  const dateOf = (role: Block['role']) =>
    textsOf(role)
      .map((text) => formatDate(parseDate(text) ?? {}))
      .find(Boolean);
  const stated = [...textsOf('date'), ...textsOf('note'), ...notes.map(({ text }) => text)];
  return {
    title,
    abstract: abstract.join(' ').replace(ABSTRACT_LABEL, ''),
    paragraphs: paragraphsOf(isClosing ? blocks.slice(0, found.start) : blocks.slice(bodyStart)),
    authors: textsOf('author'),
    date:
      dateOf('date') ??
      statedYear(stated.filter((text) => text !== title)) ??
      dateOf('created') ??
      '',
  };
}
