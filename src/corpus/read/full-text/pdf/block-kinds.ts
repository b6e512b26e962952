/** Tells what a block of lines is, by its looks and by the paragraph that comes before it. */
import { CAPTION, headingName, isProse, SKIPPED_SECTION } from '../block-patterns.ts';
import { indentOf, isSameSize, widthOf, type BodyStyle } from './layout.ts';
import { BULLET, SENTENCE_END, type TextLine } from './lines.ts';
import type { Paragraph } from './paragraph.ts';

const NUMBERED = /^(?:\d+|[IVX]+|[A-H])(?:\.\d+)*[.)]? \p{Lu}/u;
const NUMBERED_FORMULA = /[=<>≤≥≈∝].* \((?:[A-Z]\.?)?\d+(?:\.\d+)?[a-z]?\)$/;
/** In ems. Text that starts further in is centred, or belongs to a table or a figure. */
const DEEPEST_INDENT = 4.5;
const SUBCAPTION = /^\([a-z]\) /;
/** In ems. A figure's caption is no further than this below those of its parts. */
const SUBCAPTION_REACH = 8;
const AFTER_REFERENCES =
  /^(?:appendi|supplement|supporting information|(?:online )?methods$|[A-H](?:\.\d+)* \p{Lu}[^,]*$)/iu;

const wordShare = (text: string) => (text.match(/\p{L}{3,}/gu)?.join('').length ?? 0) / text.length;

/** Whether a line is running text, and not a formula or a row of a table. */
export function isText(line: TextLine, paragraph: Paragraph): boolean {
  const { style } = paragraph;
  const indent = indentOf(line, style);
  const isFull = !paragraph.endsEarly(line) && indent < DEEPEST_INDENT;
  if (NUMBERED_FORMULA.test(line.text) && indent > 0.5 && !isProse(`${line.text}.`, 6))
    return false;
  if (line.hasGaps) return isFull && isProse(`${line.text}.`, 6);
  return indent < DEEPEST_INDENT && (indent < 0.5 || isFull || wordShare(line.text) > 0.4);
}

export function isCaption(line: TextLine, paragraph: Paragraph): boolean {
  const { style, last: previous } = paragraph;
  const endsSentence = previous && paragraph.isOpen() && /\b(?:in|see|of|and)$/.test(previous.text);
  const isLikeBody =
    isSameSize(line, style) &&
    Math.abs(indentOf(line, style)) < 0.3 &&
    /^\S+ \S+\. /.test(line.text) &&
    !line.opening;
  return CAPTION.test(line.text) && !(endsSentence && isLikeBody);
}

/** "(a) …" in a font of its own or just above a caption, unlike an item of a list. */
export function isSubcaption(
  block: TextLine[],
  figureCaptions: TextLine[],
  paragraph: Paragraph,
): boolean {
  const { style, last: previous } = paragraph;
  const [first, last] = [block[0], block[block.length - 1]];
  // A list starts after a full sentence or a short line, whereas a figure can interrupt the text
  // anywhere.
  const isOutOfPlace = previous && paragraph.breaksOff() && /\p{L}$/u.test(previous.text);
  const isAbove = ({ page, y }: TextLine) =>
    page === last.page &&
    y < last.y &&
    (isOutOfPlace || last.y - y < SUBCAPTION_REACH * style.size);
  return SUBCAPTION.test(first.text) && (first.font !== style.font || figureCaptions.some(isAbove));
}

/** Authors' names can be as bold as a heading, so only a heading of the list's own rank ends it. */
export function endsReferences(
  block: TextLine[],
  text: string,
  heading: TextLine,
  style: BodyStyle,
): boolean {
  const [first] = block;
  if (block.length > 3 || /\b(?:19|20)\d\d\b/.test(text)) return false;
  const isLarge = first.size > 1.04 * style.size && first.size > 0.97 * heading.size;
  const isAlike =
    first.font === heading.font && isSameSize(first, heading) && !/[,.]$|,.*,/.test(text);
  return isLarge || (isAlike && first.font !== style.font) || AFTER_REFERENCES.test(text);
}

export function isHeading(
  block: TextLine[],
  text: string,
  next: TextLine[],
  paragraph: Paragraph,
): boolean {
  const { style } = paragraph;
  const [first] = block;
  if (block.length > 3 || first.size < 0.7 * style.size || !/^[\p{Lu}\d]/u.test(text)) return false;
  if (SKIPPED_SECTION.test(headingName(text))) return true;

  const isEmphasised =
    first.size > 1.04 * style.size ||
    block.every(({ font }) => font !== style.font) ||
    text === text.toUpperCase();
  // The labels of a figure are emphasised too, but no text of the body comes right after them.
  const [below] = next;
  const leadsText =
    below &&
    (NUMBERED.test(below.text) ||
      (isSameSize(below, style) &&
        /^\P{Ll}/u.test(below.text) &&
        !CAPTION.test(below.text) &&
        isText(below, paragraph) &&
        widthOf(below) > style.width / 2));
  return (
    isEmphasised &&
    Boolean(leadsText) &&
    !paragraph.breaksOff() &&
    wordShare(text) > 0.4 &&
    !/[.,]$/.test(text) &&
    (NUMBERED.test(text) || !first.hasGaps)
  );
}

/** A few short lines that neither end a sentence nor finish the line before, as in a figure. */
export function isLabel(block: TextLine[], paragraph: Paragraph): boolean {
  const { style } = paragraph;
  if (block.some((line) => !paragraph.endsEarly(line) && widthOf(line) > style.width / 2))
    return false;
  const last = block[block.length - 1];
  const isAtMargin = Math.abs(indentOf(block[0], style)) < 0.5;
  const mayContinue = isAtMargin && /^\p{Ll}/u.test(block[0].text);
  const leadsToFormula =
    indentOf(block[0], style) < 2.5 &&
    !last.hasGaps &&
    isProse(`${last.text}.`, last.text.endsWith(',') ? 2 : 5);
  return (
    !mayContinue &&
    !leadsToFormula &&
    !BULLET.test(block[0].text) &&
    !(SENTENCE_END.test(last.text) && (isAtMargin || wordShare(last.text) > 0.5))
  );
}
