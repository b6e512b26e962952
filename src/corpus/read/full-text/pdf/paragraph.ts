import { isProse, type Block } from '../block-patterns.ts';
import type { JoinLines } from './join-lines.ts';
import { follows, indentOf, widthOf, type BodyStyle } from './layout.ts';
import { BULLET, SENTENCE_END, type TextLine } from './lines.ts';
import { headingLine, runInHeading } from './run-in-headings.ts';

/** What stands between two lines of the body. */
export type Interruption = 'float' | 'formula';

/** Whether one wide space runs down most lines, as when two columns are read as one. */
function isInterleaved(lines: TextLine[]): boolean {
  const edges = lines.flatMap(({ resumesAt }) => resumesAt);
  const needed = Math.max(3, 0.4 * lines.length);
  return edges.some(
    (edge) => edges.filter((other) => Math.abs(other - edge) <= 1).length >= needed,
  );
}

/** The paragraph that is being read. After `finish` it is empty, and takes the lines of the next. */
export class Paragraph {
  private lines: TextLine[] = [];
  private isListItem = false;

  constructor(readonly style: BodyStyle) {}

  get last(): TextLine | undefined {
    return this.lines.at(-1);
  }

  add(line: TextLine): void {
    if (this.lines.length === 0) this.isListItem = BULLET.test(line.text);
    this.lines.push(line);
  }

  appendToLastLine(text: string): void {
    const last = this.lines.pop();
    if (last) this.lines.push({ ...last, text: `${last.text} ${text}` });
  }

  /** Its run-in heading, if it has one, and its text. */
  finish(join: JoinLines): Block[] {
    const lines = this.lines.splice(0);
    if (lines.length === 0) return [];

    const blocks: Block[] = [];
    let text = join(lines);
    const runIn = runInHeading(lines[0], this.style) ?? headingLine(lines, this.style);
    if (runIn && text.startsWith(runIn)) {
      blocks.push({ role: 'heading', text: runIn });
      text = text.slice(runIn.length).replace(/^[.:—– ]+/, '');
    }
    text = text.replace(BULLET, '');
    if (isProse(text) && isInterleaved(lines)) blocks.push({ role: 'garbled', text });
    else if (isProse(text) || lines.length === 1) blocks.push({ role: 'paragraph', text });
    return blocks;
  }

  /** Whether it ends in the middle of a sentence so far. */
  isOpen(): boolean {
    return this.last !== undefined && !SENTENCE_END.test(this.last.text);
  }

  /** Whether it stops in the middle of a sentence and on a full line, so that more must follow. */
  breaksOff(): boolean {
    return this.last !== undefined && this.isOpen() && !this.endsEarly(this.last);
  }

  /** Whether a line ends before the margin, although the next word would have fitted. */
  endsEarly(line: TextLine, next?: TextLine): boolean {
    if (this.style.isFlush(line)) return false;
    const { width, size, isJustified } = this.style;
    const room = this.style.marginOf(line) + width - line.right;
    const word = next
      ? ((next.text + ' ').indexOf(' ') * widthOf(next)) / next.text.length
      : 4 * size;
    // A quotation is indented on both sides.
    const slack = this.isListItem || line === this.lines[0] ? 0 : indentOf(line, this.style) * size;
    return room > (isJustified ? 0.4 * size + Math.max(0, slack) : 1.2 * word + size);
  }

  /** Whether a line starts a new paragraph. */
  endsBefore(line: TextLine, interruption: Interruption | null): boolean {
    const previous = this.last;
    if (!previous) return true;
    const isBelow = follows(line, previous, this.style);
    const endedEarly = this.endsEarly(previous, line);
    const shift = indentOf(line, this.style) - indentOf(previous, this.style);
    const isIndented = indentOf(line, this.style) > 0.5;

    if (
      BULLET.test(line.text) &&
      (endedEarly || (!this.isOpen() && (isIndented || !isBelow || shift < -0.5)))
    )
      return true;
    if (/^\p{Ll}/u.test(line.text) && (this.isOpen() || !endedEarly || interruption === 'formula'))
      return false;
    // The text before a formula ends early whether or not the paragraph ends.
    if (interruption === 'formula' && endedEarly)
      return isIndented || (!/:$/.test(previous.text) && !this.isOpen());
    if (this.isOpen()) return endedEarly;
    if (endedEarly || runInHeading(line, this.style)) return true;

    const isInSameColumn = line.page === previous.page && line.y < previous.y;
    if (!isBelow && isInSameColumn && !interruption) return true;
    if (this.isListItem) return shift < -0.5;
    return isIndented && (shift > 0.5 || this.lines.length === 1);
  }
}
