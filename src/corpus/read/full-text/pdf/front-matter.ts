import {
  ABSTRACT_HEADING,
  ABSTRACT_LABEL,
  INTRODUCTION,
  isProse,
  KEYWORDS,
  NOTICE,
} from '../block-patterns.ts';
import { isSameSize, widthOf, type BodyStyle } from './layout.ts';
import { commonest, lengthOf, textOf, type TextLine } from './lines.ts';

/** A cover sheet or a title page can come before the abstract. */
const FRONT_PAGES = 3;

/** From a line on, the text of its size, until keywords or a heading. */
function passageFrom(start: TextLine | undefined, blocks: TextLine[][]): TextLine[] {
  if (!start) return [];
  const at = blocks.findIndex((block) => block.includes(start));
  const passage = blocks[at].slice(blocks[at].indexOf(start));
  const isOpen = () => !/[.?!]["”)]?$/.test(passage[passage.length - 1].text);

  for (const block of blocks.slice(at + 1)) {
    const [first] = block;
    if (INTRODUCTION.test(first.text) || first.page > start.page + 1) break;
    // Footnotes can stand between an abstract's start and its end in the next column.
    if (isOpen() && first.size < start.size && !isSameSize(first, start)) continue;
    const goesOn = isOpen() && /^\p{Ll}/u.test(first.text);
    const isLikeIt =
      first.page === start.page &&
      Math.abs(
        Math.max(...block.map(({ right }) => right)) -
          Math.max(...passage.map(({ right }) => right)),
      ) < start.size &&
      isProse(textOf(block));
    if (!isSameSize(first, start) || !(goesOn || isLikeIt)) break;
    passage.push(...block);
  }
  const end = passage.findIndex(
    ({ text }) => KEYWORDS.test(text) || INTRODUCTION.test(text) || NOTICE.test(text),
  );
  return end < 0 ? passage : passage.slice(0, end);
}

/** The lines under or after the label "Abstract", or else the first prose that is set apart. */
export function findAbstract(all: TextLine[][], style: BodyStyle): TextLine[] {
  const blocks = all.filter(([{ page }]) => page < FRONT_PAGES);
  const lines = blocks.flat();
  const introduction = lines.findIndex(({ text }) => INTRODUCTION.test(text));
  const front =
    introduction < 0 ? lines.filter(({ page }) => page === 0) : lines.slice(0, introduction);

  const label = front.find(({ text }) => ABSTRACT_HEADING.test(text) || ABSTRACT_LABEL.test(text));
  if (label && !ABSTRACT_HEADING.test(label.text)) return passageFrom(label, blocks);
  if (label) {
    const isBelow = (line: TextLine) => line.right > label.left || line.page > label.page;
    const passage = passageFrom(front.slice(front.indexOf(label) + 1).find(isBelow), blocks);
    // With no heading after it, an abstract that is set like the body is only its first block.
    const own = blocks.find((block) => block.includes(passage[0])) ?? [];
    return introduction < 0 && passage[0]?.size === style.size
      ? passage.filter((line) => own.includes(line))
      : passage;
  }

  const prose = blocks.find(
    (block) =>
      front.includes(block[0]) &&
      !block[0].isMarked &&
      !NOTICE.test(textOf(block)) &&
      isProse(textOf(block), 20),
  );
  if (!prose) return [];
  const isSetApart =
    !isSameSize(prose[0], style) ||
    commonest(prose, ({ font }) => font, lengthOf) !== style.font ||
    Math.abs(Math.max(...prose.map(widthOf)) - style.width) > 2 * style.size;
  return isSetApart || introduction >= 0 ? passageFrom(prose[0], blocks) : [];
}
