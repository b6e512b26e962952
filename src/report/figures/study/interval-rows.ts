import * as Plot from '@observablehq/plot';
import { ceilingMarks } from '../ceiling-marks.ts';
import { CHARACTER_WIDTH, LINE_HEIGHT, wrapLabel } from './wrap-label.ts';

export interface IntervalRow {
  label: string;
  /** The numbers in words, which stand beside the bar. */
  reading: string;
  /** Null where only the interval may be shown. */
  value: number | null;
  /** Null for a row without a bar. */
  low: number | null;
  high: number | null;
  colour: string;
  nearCeiling?: boolean;
}

/** In pixels. */
const BAR_ROW = 24;
/**
 * The largest shares of the width that the names, and the names and numbers together, may take
 * beside the bars.
 */
const BESIDE = { names: 0.34, both: 0.62 };

const widthOf = (texts: string[]) => CHARACTER_WIDTH * Math.max(...texts.map((t) => t.length));

/** Each row's lines and places, in pixels from the top. Without room beside the bars, the words stand above. */
function layOut(given: IntervalRow[], width: number) {
  const right = widthOf(given.map(({ reading }) => reading)) + 20;
  const left = Math.min(BESIDE.names * width, widthOf(given.map(({ label }) => label)) + 1) + 16;
  const isBeside = left + right <= BESIDE.both * width;

  let height = 0;
  const rows = given.map((row) => {
    const sharesLine = widthOf([row.label]) + widthOf([row.reading]) + 44 <= width;
    const lines = wrapLabel(row.label, isBeside ? left - 16 : width - 30);
    const [top, text] = [height, LINE_HEIGHT * lines.length];
    const above = text + (sharesLine ? 0 : LINE_HEIGHT);
    height += isBeside ? Math.max(BAR_ROW, text + 8) : above + BAR_ROW;
    const middle = (top + height) / 2;
    return {
      ...row,
      nearCeiling: row.nearCeiling ?? false,
      label: lines.join('\n'),
      y: isBeside ? middle : height - BAR_ROW / 2 - 3,
      labelY: isBeside ? middle : top + text / 2,
      readingY: isBeside ? middle : top + above - LINE_HEIGHT / 2,
    };
  });
  return { rows, height, isBeside, left: isBeside ? left : 12, right: isBeside ? right : 18 };
}

/**
 * A dot and its interval in each row.
 * @param line Where to draw a dashed line that the rows are read against.
 */
export function intervalRows(
  given: IntervalRow[],
  scale: Plot.ScaleOptions,
  width: number,
  line?: number,
): Plot.PlotOptions {
  const { rows, height, isBeside, left, right } = layOut(given, width);
  const single = rows.filter(({ value }) => value !== null);
  const halo = { stroke: 'var(--paper)', strokeWidth: 4 };
  // Where the words stand above the bars, a line is drawn only across the bars.
  const ruleAt = (x: number, style: Plot.RuleXOptions) =>
    isBeside
      ? Plot.ruleX([x], style)
      : Plot.ruleX(rows, {
          ...style,
          x: () => x,
          y1: ({ y }: { y: number }) => y - BAR_ROW / 3,
          y2: ({ y }: { y: number }) => y + BAR_ROW / 3,
        });

  return {
    height: 48 + height,
    marginTop: 4,
    marginBottom: 44,
    marginLeft: left,
    marginRight: right,
    x: {
      ticks: Math.min(5, (width - left - right) / 70),
      grid: true,
      labelAnchor: 'center',
      labelArrow: false,
      ...scale,
    },
    y: { domain: [height, 0], axis: null },
    color: { type: 'identity' },
    marks: [
      ruleAt(0, { stroke: 'var(--muted)' }),
      line === undefined ? null : ruleAt(line, { strokeDasharray: '4 3' }),
      Plot.text(rows, {
        ...{ y: 'labelY', text: 'label', frameAnchor: 'left', lineHeight: LINE_HEIGHT / 12 },
        ...(isBeside ? { textAnchor: 'end', dx: -12 } : { ...halo, fill: 'currentColor', dx: 4 }),
      }),
      Plot.text(rows, {
        ...{ y: 'readingY', text: 'reading', frameAnchor: 'right', fill: 'var(--muted)' },
        ...(isBeside ? { textAnchor: 'start', dx: 14 } : halo),
      }),
      Plot.ruleY(
        rows.filter(({ low }) => low !== null),
        { y: 'y', x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 6, strokeOpacity: 0.35 },
      ),
      Plot.dot(single, { y: 'y', x: 'value', r: 4.5, fill: 'colour' }),
      ceilingMarks(single, { y: 'y', x: 'value', r: 6 }),
    ],
  };
}
