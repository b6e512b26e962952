import * as Plot from '@observablehq/plot';
import { ceilingMarks } from '../ceiling-marks.ts';

export interface IntervalRow {
  label: string;
  /** The numbers in words, which stand beside the bar. */
  reading: string;
  /** Null where only the interval may be shown. */
  value: number | null;
  low: number | null;
  high: number | null;
  colour: string;
  nearCeiling?: boolean;
}

/** Of the 12-pixel font, on average. */
const CHARACTER_WIDTH = 6.6;
const FONT_SIZE = 12;

const widthOf = (texts: string[]) => CHARACTER_WIDTH * Math.max(...texts.map((t) => t.length));

/** A dot and its interval in each row. Where names and numbers have no room beside it, they stand above. */
export function intervalRows(
  given: IntervalRow[],
  scale: Plot.ScaleOptions,
  width: number,
): Plot.PlotOptions {
  const rows = given.map((row, y) => ({ ...row, y, nearCeiling: row.nearCeiling ?? false }));
  const left = widthOf(rows.map(({ label }) => label)) + 16;
  const right = widthOf(rows.map(({ reading }) => reading)) + 20;
  const isBeside = left + right <= 0.62 * width;
  const at = { y: 'y', dy: isBeside ? 0 : 8 };
  const single = rows.filter(({ value }) => value !== null);
  const name = { y: 'y', text: 'label', frameAnchor: 'left' as const };
  const numbers = { y: 'y', text: 'reading', frameAnchor: 'right' as const, fill: 'var(--muted)' };
  const halo = { stroke: 'var(--paper)', strokeWidth: 4, dy: -8 };

  return {
    height: 48 + (isBeside ? 26 : 40) * rows.length,
    marginTop: 4,
    marginBottom: 44,
    marginLeft: isBeside ? left : 12,
    marginRight: isBeside ? right : 18,
    x: {
      ticks: Math.min(5, (isBeside ? width - left - right : width) / 70),
      grid: true,
      labelAnchor: 'center',
      labelArrow: false,
      ...scale,
    },
    y: { type: 'band', domain: rows.map(({ y }) => y), axis: null },
    color: { type: 'identity' },
    marks: [
      Plot.ruleX([0], { stroke: 'var(--muted)' }),
      isBeside
        ? Plot.text(rows, { ...name, textAnchor: 'end', dx: -12 })
        : Plot.text(rows, {
            ...{ ...name, ...halo, fill: 'currentColor', textOverflow: 'ellipsis-middle' },
            lineWidth: Math.max(6, (0.9 * (width - right - 20)) / FONT_SIZE),
          }),
      Plot.text(rows, { ...numbers, ...(isBeside ? { textAnchor: 'start', dx: 14 } : halo) }),
      Plot.ruleY(
        rows.filter(({ low }) => low !== null),
        { ...at, x1: 'low', x2: 'high', stroke: 'colour', strokeWidth: 6, strokeOpacity: 0.35 },
      ),
      Plot.dot(single, { ...at, x: 'value', r: 4.5, fill: 'colour' }),
      ceilingMarks(single, { ...at, x: 'value', r: 6 }),
    ],
  };
}
