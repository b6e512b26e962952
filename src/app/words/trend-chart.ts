import * as Plot from '@observablehq/plot';
import { isDated } from '../../calendar/periods.ts';
import type { SeriesPoint } from '../../estimate/trends/word-series.ts';
import { formatAmount, formatCount } from '../../text/format.ts';
import type { TableData } from '../../text/table.ts';
import { chatGptMarks, middleOf, timeScale } from '../../report/figures/time-marks.ts';
import type { Unit } from './units.ts';

export interface TrendLine {
  label: string;
  colour: string;
  points: SeriesPoint[];
}

/** Breaks a line where periods are missing. */
const withGaps = (points: SeriesPoint[]): SeriesPoint[] =>
  points.flatMap((point, t) =>
    t > 0 && points[t - 1].last + 1 < point.first ? [{ ...point, smoothed: NaN }, point] : [point],
  );

/** Undated texts have one frequency each, and no time axis. */
function undatedChart(lines: TrendLine[], { factor, label }: Unit): Plot.PlotOptions {
  const x = (line: TrendLine) => factor * line.points[0].frequency;
  return {
    height: 60 + 32 * lines.length,
    marginBottom: 40,
    x: { label, tickFormat: formatAmount, ticks: 4, nice: true },
    y: { axis: null },
    marks: [Plot.barX(lines, { x, y: 'label', fill: 'colour' }), Plot.ruleX([0])],
  };
}

/** Each source's frequency, with its baseline dashed. */
export function trendChart(all: TrendLine[], unit: Unit, width: number): Plot.PlotOptions {
  const lines = all.filter(({ points }) => points.some(isDated));
  if (lines.length === 0) return undatedChart(all, unit);

  const rows = lines.flatMap(({ points, label }) => points.map((p) => ({ ...p, source: label })));
  const shown = {
    first: Math.min(...rows.map(({ first }) => first)),
    last: Math.max(...rows.map(({ last }) => last)),
  };
  const alone = lines.length === 1;
  const at = (key: 'frequency' | 'smoothed' | 'expected') => ({
    x: middleOf,
    y: (point: SeriesPoint) => unit.factor * point[key],
  });
  const say = (value: number) => formatAmount(unit.factor * value) + unit.suffix;
  const describe = (row: (typeof rows)[number]) =>
    [
      alone ? row.label : `${row.source}, ${row.label}`,
      `Observed: ${say(row.frequency)} (count ${formatCount(row.count)})`,
      ...(row.smoothed === row.frequency ? [] : [`Smoothed: ${say(row.smoothed)}`]),
      ...(Number.isNaN(row.expected) ? [] : [`Baseline: ${say(row.expected)}`]),
    ].join('\n');

  return {
    height: 238,
    marginTop: 26,
    marginLeft: 50,
    marginRight: 8,
    marginBottom: 26,
    x: { ...timeScale(rows, width), tickSize: 4 },
    y: {
      label: unit.label,
      labelArrow: false,
      grid: true,
      nice: true,
      ticks: 4,
      tickSize: 0,
      tickFormat: (value: number) => formatAmount(value) + unit.suffix,
    },
    marks: [
      ...chatGptMarks([shown]),
      ...lines.flatMap(({ points, colour }) => [
        // The unsmoothed values show the noise, and keep a period without neighbours visible.
        Plot.dot(points, {
          ...at('frequency'),
          fill: colour,
          r: points.length > 30 ? 1.4 : 2.5,
          fillOpacity: points.length > 30 ? 0.4 : 1,
        }),
        Plot.line(points, {
          ...at('expected'),
          stroke: alone ? 'var(--ink)' : colour,
          strokeWidth: 1.25,
          strokeDasharray: '5 4',
          ariaDescription: 'baseline',
        }),
        Plot.line(withGaps(points), { ...at('smoothed'), stroke: colour, strokeWidth: 2 }),
      ]),
      Plot.tip(
        rows,
        (alone ? Plot.pointerX : Plot.pointer)({ ...at('smoothed'), title: describe }),
      ),
    ],
  };
}

export function trendTable(lines: TrendLine[], { factor, label, suffix }: Unit): TableData {
  const format = (value: number) => formatAmount(value) + suffix;
  return {
    columns: [
      { label: 'Period' },
      { label: 'Source' },
      { label: 'Count', format: formatCount },
      ...[label, 'Smoothed', 'Baseline'].map((label) => ({ label, format })),
    ],
    rows: lines.flatMap((line) =>
      line.points.map(({ label, count, frequency, smoothed, expected }) => [
        label,
        line.label,
        count,
        ...[frequency, smoothed, expected].map((value) => factor * value),
      ]),
    ),
  };
}
