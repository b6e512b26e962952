import {
  CAPTION,
  headingName,
  isProse,
  REFERENCES,
  SKIPPED_SECTION,
  type Block,
} from '../block-patterns.ts';
import { HOLE } from '../whole-prose.ts';
import type { JoinLines } from './join-lines.ts';
import { follows, isSameSize, widthOf, type BodyStyle } from './layout.ts';
import type { TextLine } from './lines.ts';

/** What stands between two lines of the body. */
type Interruption = 'float' | 'formula';

const SENTENCE_END = /[.!?:]["”’)\]]*$/;
const BULLET = /^(?:[•◦▪∙·–—∗*-]|\(?(?:\d{1,2}|[a-h]|[ivx]{1,4})\)|\d{1,2}\.) (?=\S)/;
const NUMBERED = /^(?:\d+|[IVX]+|[A-H])(?:\.\d+)*[.)]? \p{Lu}/u;
const NUMBERED_FORMULA = /[=<>≤≥≈∝].* \((?:[A-Z]\.?)?\d+(?:\.\d+)?[a-z]?\)$/;
/** In ems. Text that starts further in is centred, or belongs to a table or a figure. */
const DEEPEST_INDENT = 4.5;
const RUN_IN_WORDS = 10;
const RUNNING_WORDS = /\p{Ll}{3,},? \p{Ll}{2,},? \p{Ll}{2,}/u;
const SUBCAPTION = /^\([a-z]\) /;
/** In ems. A figure's caption is no further than this below those of its parts. */
const SUBCAPTION_REACH = 8;
const AFTER_REFERENCES =
  /^(?:appendi|supplement|supporting information|(?:online )?methods$|[A-H](?:\.\d+)* \p{Lu}[^,]*$)/iu;

/** Whether one wide space runs down most lines, as when two columns are read as one. */
function isInterleaved(lines: TextLine[]): boolean {
  const edges = lines.flatMap(({ resumesAt }) => resumesAt);
  const needed = Math.max(3, 0.4 * lines.length);
  return edges.some(
    (edge) => edges.filter((other) => Math.abs(other - edge) <= 1).length >= needed,
  );
}

const wordShare = (text: string) => (text.match(/\p{L}{3,}/gu)?.join('').length ?? 0) / text.length;

/** Reads the body in order, and keeps each paragraph whole across columns, pages and floats. */
class BodyReader {
  readonly blocks: Block[] = [];
  private paragraph: TextLine[] = [];
  private isListItem = false;
  private interruption: Interruption | null = null;
  /** Whether words were left out with a formula since the last line of the body. */
  private hasLostWords = false;
  /** The heading of the reference list, while that is being read. */
  private references?: TextLine;

  constructor(
    private readonly style: BodyStyle,
    private readonly join: JoinLines,
    private readonly figureCaptions: TextLine[],
  ) {}

  read(block: TextLine[], next: TextLine[] = []): void {
    const [first] = block;
    if (this.isCaption(first) || this.isSubcaption(block))
      return void (this.interruption = 'float');
    if (this.references && !this.endsReferences(block, this.references)) return;
    if (this.isHeading(block, next)) {
      this.references = REFERENCES.test(headingName(this.join(block))) ? first : undefined;
      return this.addHeading(this.join(block));
    }
    this.references = undefined;

    const isTable = block.filter((line) => !this.isText(line)).length > 0.6 * block.length;
    const isAside = !isSameSize(first, this.style) || (first.isMarked && !this.isOpen());
    if (isAside || isTable || this.isLabel(block)) {
      const runIn = this.runInHeading(first);
      if (runIn && SKIPPED_SECTION.test(headingName(runIn))) this.addHeading(runIn);
      this.interruption ??= /[=<>≤≥∈∑]/.test(this.join(block)) ? 'formula' : 'float';
      const previous = this.paragraph.at(-1);
      if (this.interruption === 'formula' && previous && follows(first, previous, this.style)) {
        for (const line of block) this.leaveOut(line);
      }
      return;
    }
    for (const line of block) {
      if (this.isText(line)) this.addLine(line);
      else this.leaveOut(line);
    }
  }

  endParagraph(): void {
    const [first] = this.paragraph;
    if (!first) return;
    let text = this.join(this.paragraph);
    const runIn = this.runInHeading(first) ?? this.headingLine(this.paragraph);
    if (runIn && text.startsWith(runIn)) {
      this.blocks.push({ role: 'heading', text: runIn });
      text = text.slice(runIn.length).replace(/^[.:—– ]+/, '');
    }
    text = text.replace(BULLET, '');
    if (isProse(text) && isInterleaved(this.paragraph)) this.blocks.push({ role: 'garbled', text });
    else if (isProse(text) || this.paragraph.length === 1)
      this.blocks.push({ role: 'paragraph', text });
    this.paragraph = [];
  }

  private addHeading(text: string): void {
    this.endParagraph();
    this.blocks.push({ role: 'heading', text });
  }

  private leaveOut(line: TextLine): void {
    this.interruption ??= 'formula';
    this.hasLostWords ||= isSameSize(line, this.style) && RUNNING_WORDS.test(line.text);
  }

  private addLine(line: TextLine): void {
    if (this.startsParagraph(line)) this.endParagraph();
    const previous = this.paragraph.at(-1);
    const endedInFormula =
      this.interruption === 'formula' &&
      previous &&
      this.endsEarly(previous) &&
      previous.page === line.page &&
      /^\p{Lu}\p{Ll}+\b/u.test(line.text);
    if (previous && this.isOpen() && (this.hasLostWords || endedInFormula)) {
      this.paragraph[this.paragraph.length - 1] = {
        ...previous,
        text: `${previous.text} ${HOLE}${endedInFormula ? '.' : ''}`,
      };
    }
    this.hasLostWords = false;
    if (this.paragraph.length === 0) this.isListItem = BULLET.test(line.text);
    this.paragraph.push(line);
    this.interruption = null;
  }

  /** Whether the paragraph so far ends in the middle of a sentence. */
  private isOpen(): boolean {
    const last = this.paragraph.at(-1);
    return last !== undefined && !SENTENCE_END.test(last.text);
  }

  private indentOf(line: TextLine): number {
    return (line.left - this.style.marginOf(line)) / this.style.size;
  }

  /** Whether a line ends before the margin, although the next word would have fitted. */
  private endsEarly(line: TextLine, next?: TextLine): boolean {
    if (this.style.isFlush(line)) return false;
    const { width, size, isJustified } = this.style;
    const room = this.style.marginOf(line) + width - line.right;
    const word = next
      ? ((next.text + ' ').indexOf(' ') * widthOf(next)) / next.text.length
      : 4 * size;
    // A quotation is indented on both sides.
    const slack = this.isListItem || line === this.paragraph[0] ? 0 : this.indentOf(line) * size;
    return room > (isJustified ? 0.4 * size + Math.max(0, slack) : 1.2 * word + size);
  }

  private isText(line: TextLine): boolean {
    const indent = this.indentOf(line);
    const isFull = !this.endsEarly(line) && indent < DEEPEST_INDENT;
    if (NUMBERED_FORMULA.test(line.text) && indent > 0.5 && !isProse(`${line.text}.`, 6))
      return false;
    if (line.hasGaps) return isFull && isProse(`${line.text}.`, 6);
    return indent < DEEPEST_INDENT && (indent < 0.5 || isFull || wordShare(line.text) > 0.4);
  }

  private isCaption(line: TextLine): boolean {
    const previous = this.paragraph.at(-1);
    const endsSentence = previous && this.isOpen() && /\b(?:in|see|of|and)$/.test(previous.text);
    const isLikeBody =
      isSameSize(line, this.style) &&
      Math.abs(this.indentOf(line)) < 0.3 &&
      /^\S+ \S+\. /.test(line.text) &&
      !line.opening;
    return CAPTION.test(line.text) && !(endsSentence && isLikeBody);
  }

  /** "(a) …" in a font of its own or just above a caption, unlike an item of a list. */
  private isSubcaption(block: TextLine[]): boolean {
    const [first, last] = [block[0], block[block.length - 1]];
    // A list starts after a full sentence or a short line, whereas a figure can interrupt the text
    // anywhere.
    const previous = this.paragraph.at(-1);
    const isOutOfPlace =
      previous && this.isOpen() && !this.endsEarly(previous) && /\p{L}$/u.test(previous.text);
    const isAbove = ({ page, y }: TextLine) =>
      page === last.page &&
      y < last.y &&
      (isOutOfPlace || last.y - y < SUBCAPTION_REACH * this.style.size);
    return (
      SUBCAPTION.test(first.text) &&
      (first.font !== this.style.font || this.figureCaptions.some(isAbove))
    );
  }

  /** Authors' names can be as bold as a heading, so only a heading of the list's own rank ends it. */
  private endsReferences(block: TextLine[], heading: TextLine): boolean {
    const [first] = block;
    const text = this.join(block);
    if (block.length > 3 || /\b(?:19|20)\d\d\b/.test(text)) return false;
    const isLarge = first.size > 1.04 * this.style.size && first.size > 0.97 * heading.size;
    const isAlike =
      first.font === heading.font && isSameSize(first, heading) && !/[,.]$|,.*,/.test(text);
    return isLarge || (isAlike && first.font !== this.style.font) || AFTER_REFERENCES.test(text);
  }

  private isHeading(block: TextLine[], next: TextLine[]): boolean {
    const [first] = block;
    const text = this.join(block);
    if (block.length > 3 || first.size < 0.7 * this.style.size || !/^[\p{Lu}\d]/u.test(text))
      return false;
    if (SKIPPED_SECTION.test(headingName(text))) return true;

    const isEmphasised =
      first.size > 1.04 * this.style.size ||
      block.every(({ font }) => font !== this.style.font) ||
      text === text.toUpperCase();
    // The labels of a figure are emphasised too, but no text of the body comes right after them.
    const [below] = next;
    const leadsText =
      below &&
      (NUMBERED.test(below.text) ||
        (isSameSize(below, this.style) &&
          /^\P{Ll}/u.test(below.text) &&
          !CAPTION.test(below.text) &&
          this.isText(below) &&
          widthOf(below) > this.style.width / 2));
    const interrupts = this.isOpen() && !this.endsEarly(this.paragraph[this.paragraph.length - 1]);
    return (
      isEmphasised &&
      Boolean(leadsText) &&
      !interrupts &&
      wordShare(text) > 0.4 &&
      !/[.,]$/.test(text) &&
      (NUMBERED.test(text) || !first.hasGaps)
    );
  }

  /** A few short lines that neither end a sentence nor finish the line before, as in a figure. */
  private isLabel(block: TextLine[]): boolean {
    if (block.some((line) => !this.endsEarly(line) && widthOf(line) > this.style.width / 2))
      return false;
    const last = block[block.length - 1];
    const isAtMargin = Math.abs(this.indentOf(block[0])) < 0.5;
    const mayContinue = isAtMargin && /^\p{Ll}/u.test(block[0].text);
    const leadsToFormula =
      this.indentOf(block[0]) < 2.5 &&
      !last.hasGaps &&
      isProse(`${last.text}.`, last.text.endsWith(',') ? 2 : 5);
    return (
      !mayContinue &&
      !leadsToFormula &&
      !BULLET.test(block[0].text) &&
      !(SENTENCE_END.test(last.text) && (isAtMargin || wordShare(last.text) > 0.5))
    );
  }

  private runInHeading({ opening, text }: TextLine): string | undefined {
    if (!opening || opening.font === this.style.font || BULLET.test(text)) return;
    const rest = text.slice(opening.text.length);
    const isSetOff =
      /[.:—?]$/.test(opening.text) ||
      /^[.:—]/.test(rest) ||
      opening.spaceAfter > 0.7 * this.style.size;
    const isShort = opening.text.split(' ').length <= RUN_IN_WORDS;
    return isSetOff && isShort && /\p{L}{3}/u.test(opening.text) && /^[.:— ]*\P{Ll}/u.test(rest)
      ? opening.text
      : undefined;
  }

  /** A run-in heading that fills its line. */
  private headingLine([first, second]: TextLine[]): string | undefined {
    const isSetOff =
      !first.opening && first.font !== this.style.font && second?.font === this.style.font;
    const isShort = first.text.split(' ').length <= RUN_IN_WORDS;
    return isSetOff && isShort && /^\p{Lu}/u.test(second.text) ? first.text : undefined;
  }

  private startsParagraph(line: TextLine): boolean {
    const previous = this.paragraph.at(-1);
    if (!previous) return true;
    const isBelow = follows(line, previous, this.style);
    const endedEarly = this.endsEarly(previous, line);
    const shift = this.indentOf(line) - this.indentOf(previous);
    const isIndented = this.indentOf(line) > 0.5;

    if (
      BULLET.test(line.text) &&
      (endedEarly || (!this.isOpen() && (isIndented || !isBelow || shift < -0.5)))
    )
      return true;
    if (
      /^\p{Ll}/u.test(line.text) &&
      (this.isOpen() || !endedEarly || this.interruption === 'formula')
    )
      return false;
    // The text before a formula ends early whether or not the paragraph ends.
    if (this.interruption === 'formula' && endedEarly)
      return isIndented || (!/:$/.test(previous.text) && !this.isOpen());
    if (this.isOpen()) return endedEarly;
    if (endedEarly || this.runInHeading(line)) return true;

    const isInSameColumn = line.page === previous.page && line.y < previous.y;
    if (!isBelow && isInSameColumn && !this.interruption) return true;
    if (this.isListItem) return shift < -0.5;
    return isIndented && (shift > 0.5 || this.paragraph.length === 1);
  }
}

/** The headings and paragraphs of the body, without captions, footnotes, tables or formulas. */
export function bodyBlocks(blocks: TextLine[][], style: BodyStyle, join: JoinLines): Block[] {
  const reader = new BodyReader(
    style,
    join,
    blocks.flat().filter(({ text }) => /^fig/i.test(text) && CAPTION.test(text)),
  );
  blocks.forEach((block, b) => reader.read(block, blocks[b + 1]));
  reader.endParagraph();
  return reader.blocks;
}
