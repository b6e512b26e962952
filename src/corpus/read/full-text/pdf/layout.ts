import { commonest, lengthOf, type TextLine } from './lines.ts';

/** How a paper sets its body text. */
export interface BodyStyle {
  size: number;
  font: string;
  /** The distance between baselines, in ems. */
  leading: number;
  /** The width of a column. */
  width: number;
  isJustified: boolean;
  /** The left edge of the column that a line is in. */
  marginOf(line: TextLine): number;
  /** Whether it fills a column that a figure or a margin column has narrowed. */
  isFlush(line: TextLine): boolean;
}

const REFERENCES = /^[\dIVX. ]*(references|bibliography|literature cited)$/i;
/** Running heads and feet are among this many lines from the edge. */
const EDGE_LINES = 3;
/** A step this many times the usual one parts two blocks of text. */
const BLOCK_GAP = 1.25;
const MIN_STACK_LINES = 4;

export const widthOf = ({ left, right }: TextLine): number => right - left;
export const isSameSize = (a: { size: number }, b: { size: number }): boolean =>
  Math.abs(a.size - b.size) < 0.035 * b.size;

/** How far a line starts from its column's margin, in ems. */
export const indentOf = (line: TextLine, style: BodyStyle): number =>
  (line.left - style.marginOf(line)) / style.size;

/** Page numbers, and lines at the top or bottom that another page repeats in the same place. */
export function findRunningLines(pages: TextLine[][]): Set<TextLine> {
  const edges = pages.flatMap((lines) => {
    const downwards = lines.toSorted((a, b) => b.y - a.y);
    return [...new Set([...downwards.slice(0, EDGE_LINES), ...downwards.slice(-EDGE_LINES)])];
  });
  const keyOf = ({ text }: TextLine) => text.replace(/[\d\s]+/g, '');
  const byKey = new Map<string, TextLine[]>();
  for (const line of edges) byKey.set(keyOf(line), [...(byKey.get(keyOf(line)) ?? []), line]);

  const isRepeated = (line: TextLine) =>
    !/^\p{Ll}.*[.?!]$/u.test(line.text) &&
    byKey.get(keyOf(line))?.some(({ page, y }) => page !== line.page && Math.abs(y - line.y) < 2);
  return new Set(edges.filter((line) => keyOf(line) === '' || isRepeated(line)));
}

/** The left edges at which many lines start, at least half a column apart. */
function findMargins(lines: TextLine[], width: number): number[] {
  const margins: number[] = [];
  for (let rest = lines; rest.length > lines.length / 20;) {
    const margin = commonest(rest, ({ left }) => Math.round(left));
    margins.push(margin);
    rest = rest.filter(({ left }) => Math.abs(left - margin) > width / 2);
  }
  return margins.sort((a, b) => a - b);
}

/** Stretches of running text whose lines start at one edge, and so show a column of their own. */
function findStacks(body: TextLine[], size: number): TextLine[][] {
  const stacks: TextLine[][] = [];
  body.forEach((line, l) => {
    const above = body[l - 1];
    const isBelow = above?.page === line.page && above.y > line.y && above.y - line.y < 3 * size;
    if (isBelow && Math.abs(line.left - above.left) < 3 * size)
      stacks[stacks.length - 1].push(line);
    else stacks.push([line]);
  });
  const isRunning = ({ text, hasGaps }: TextLine) =>
    !hasGaps && (text.match(/\b\p{Ll}{2,}/gu)?.length ?? 0) >= 4;
  return stacks.filter(
    (stack) => stack.filter(isRunning).length >= Math.max(MIN_STACK_LINES, 0.6 * stack.length),
  );
}

export function findBodyStyle(all: TextLine[]): BodyStyle {
  // In a short paper, the references can have more text than the body.
  const end = all.findLastIndex(({ text }) => REFERENCES.test(text));
  const before = end > 0 ? all.slice(0, end) : all;
  const size = commonest(before, (line) => line.size, lengthOf);
  const body = before.filter((line) => isSameSize(line, { size }));

  const steps = body
    .slice(1)
    .map((line, l) => Math.round((20 * (body[l].y - line.y)) / size) / 20)
    .filter((step) => step > 0.8);
  const leading =
    commonest(
      steps,
      (step) => step,
      (step) => step ** -2,
    ) ?? 1.2;

  const usualWidth = commonest(body, (line) => Math.round(widthOf(line) / 2) * 2, lengthOf);
  const full = body.filter((line) => Math.abs(widthOf(line) - usualWidth) < 0.3 * size);
  const isJustified = full.length > 0.3 * body.length;
  const widths = body.map(widthOf).sort((a, b) => a - b);
  const width = isJustified ? usualWidth : widths[Math.floor(0.95 * widths.length)];

  // Left and right pages can have different margins.
  const wide = body.filter((line) => widthOf(line) > 0.7 * width);
  const [even, odd, any] = [[0], [1], [0, 1]].map((sides) =>
    findMargins(
      wide.filter(({ page }) => sides.includes(page % 2)),
      width,
    ),
  );
  function usualMarginOf({ page, left }: TextLine): number {
    const own = page % 2 ? odd : even;
    const margins = own.length >= any.length ? own : any;
    return margins.findLast((margin) => margin < left + 2 * size) ?? Math.min(left, ...margins);
  }
  const font = commonest(body, (line) => line.font, lengthOf);
  const ownMargins = new Map<TextLine, number>();
  const flush = new Set<TextLine>();
  for (const stack of findStacks(
    all.filter((line) => line.font === font && isSameSize(line, { size })),
    size,
  )) {
    const left = Math.min(...stack.map((line) => line.left));
    const right = Math.max(...stack.map((line) => line.right));
    const isMoved = left - usualMarginOf(stack[0]) > 4 * size;
    for (const line of stack) {
      if (isMoved) ownMargins.set(line, left);
      const level = stack.filter((other) => Math.abs(other.right - line.right) < 0.1 * size);
      const isRagged = isMoved && !isJustified && right - line.right < 5 * size;
      if (isRagged || (isJustified && level.length >= MIN_STACK_LINES)) flush.add(line);
    }
  }
  const marginOf = (line: TextLine) => ownMargins.get(line) ?? usualMarginOf(line);
  const isFlush = (line: TextLine) => flush.has(line);
  return { size, font, leading, width, isJustified, marginOf, isFlush };
}

/** Whether a line stands directly below another, at the usual distance. */
export function follows(line: TextLine, previous: TextLine, { leading }: BodyStyle): boolean {
  const step = previous.y - line.y;
  return (
    line.page === previous.page &&
    step > 0 &&
    step < BLOCK_GAP * leading * line.size &&
    line.left < previous.right &&
    line.right > previous.left - 3 * line.size
  );
}

/** Groups of lines of one size, with no gap between them. */
export function blocksOf(lines: TextLine[], style: BodyStyle): TextLine[][] {
  const blocks: TextLine[][] = [];
  lines.forEach((line, l) => {
    const previous = lines[l - 1];
    if (previous && isSameSize(line, previous) && follows(line, previous, style)) {
      blocks[blocks.length - 1].push(line);
    } else blocks.push([line]);
  });
  return blocks;
}
