import {
  CAPTION,
  headingName,
  REFERENCES,
  SKIPPED_SECTION,
  type Block,
} from '../block-patterns.ts';
import { HOLE } from '../whole-prose.ts';
import {
  endsReferences,
  isCaption,
  isHeading,
  isLabel,
  isSubcaption,
  isText,
} from './block-kinds.ts';
import type { JoinLines } from './join-lines.ts';
import { follows, isSameSize, type BodyStyle } from './layout.ts';
import type { TextLine } from './lines.ts';
import { Paragraph, type Interruption } from './paragraph.ts';
import { runInHeading } from './run-in-headings.ts';

const RUNNING_WORDS = /\p{Ll}{3,},? \p{Ll}{2,},? \p{Ll}{2,}/u;

/** Reads the body in order, and keeps each paragraph whole across columns, pages and floats. */
class BodyReader {
  readonly blocks: Block[] = [];
  private readonly paragraph: Paragraph;
  private interruption: Interruption | null = null;
  /** Whether words were left out with a formula since the last line of the body. */
  private hasLostWords = false;
  /** The heading of the reference list, while that is being read. */
  private references?: TextLine;

  constructor(
    private readonly style: BodyStyle,
    private readonly join: JoinLines,
    private readonly figureCaptions: TextLine[],
  ) {
    this.paragraph = new Paragraph(style);
  }

  read(block: TextLine[], next: TextLine[] = []): void {
    const { paragraph, style } = this;
    const [first] = block;
    if (isCaption(first, paragraph) || isSubcaption(block, this.figureCaptions, paragraph))
      return void (this.interruption = 'float');

    const text = this.join(block);
    if (this.references && !endsReferences(block, text, this.references, style)) return;
    if (isHeading(block, text, next, paragraph)) {
      this.references = REFERENCES.test(headingName(text)) ? first : undefined;
      return this.addHeading(text);
    }
    this.references = undefined;

    const isTable = block.filter((line) => !isText(line, paragraph)).length > 0.6 * block.length;
    const isAside = !isSameSize(first, style) || (first.isMarked && !paragraph.isOpen());
    if (isAside || isTable || isLabel(block, paragraph)) {
      const runIn = runInHeading(first, style);
      if (runIn && SKIPPED_SECTION.test(headingName(runIn))) this.addHeading(runIn);
      this.interruption ??= /[=<>≤≥∈∑]/.test(text) ? 'formula' : 'float';
      const previous = paragraph.last;
      if (this.interruption === 'formula' && previous && follows(first, previous, style)) {
        for (const line of block) this.leaveOut(line);
      }
      return;
    }
    for (const line of block) {
      if (isText(line, paragraph)) this.addLine(line);
      else this.leaveOut(line);
    }
  }

  endParagraph(): void {
    this.blocks.push(...this.paragraph.finish(this.join));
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
    const { paragraph } = this;
    if (paragraph.endsBefore(line, this.interruption)) this.endParagraph();
    const previous = paragraph.last;
    const endedInFormula =
      this.interruption === 'formula' &&
      previous &&
      paragraph.endsEarly(previous) &&
      previous.page === line.page &&
      /^\p{Lu}\p{Ll}+\b/u.test(line.text);
    if (paragraph.isOpen() && (this.hasLostWords || endedInFormula)) {
      paragraph.appendToLastLine(endedInFormula ? `${HOLE}.` : HOLE);
    }
    paragraph.add(line);
    this.hasLostWords = false;
    this.interruption = null;
  }
}

/** The headings and paragraphs of the body, without captions, footnotes, tables or formulas. */
export function bodyBlocks(blocks: TextLine[][], style: BodyStyle, join: JoinLines): Block[] {
  const figureCaptions = blocks
    .flat()
    .filter(({ text }) => /^fig/i.test(text) && CAPTION.test(text));
  const reader = new BodyReader(style, join, figureCaptions);
  blocks.forEach((block, b) => reader.read(block, blocks[b + 1]));
  reader.endParagraph();
  return reader.blocks;
}
