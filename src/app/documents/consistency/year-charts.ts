import { barY, dot, ruleX, ruleY, type PlotOptions } from '@observablehq/plot';
import type { YearResult } from '../../../documents/consistency/by-year.ts';
import { LEVELS } from '../../../documents/consistency/levels.ts';
import type { Rate } from '../../../math/rate.ts';
import { formatCount, formatShare } from '../../../text/format.ts';
import type { TableData } from '../../../text/table.ts';
import type { LegendEntry } from '../../../report/figures/palette.ts';

const LEVEL_COLOURS = ['#8b949e66', '#f0d9a8', '#e9ae5b', '#d4702e', '#a33520'];
export const LEVEL_LEGEND = LEVELS.map((label, i) => ({ label, colour: LEVEL_COLOURS[i] }));
export const ORIGIN_LEGEND = [
  { label: 'AI-like', colour: '#6b5cc4' },
  { label: 'Human-like', colour: '#109a77' },
  { label: 'Undecided', colour: '#a3abb6' },
];

function frame(years: YearResult[], width: number): PlotOptions {
  const domain = years.map(({ year }) => year);
  const step = Math.ceil((45 * domain.length) / width);
  return {
    height: 200,
    x: { type: 'band', domain, label: null, ticks: domain.filter((_, i) => i % step === 0) },
    y: { domain: [0, 1], grid: true, label: null, ticks: 4, tickFormat: '.0%' },
  };
}

/** A share with its interval, for `Figure`. */
export function rateFigure(years: YearResult[], pick: (year: YearResult) => Rate | null) {
  const points = years.flatMap((one) => {
    const rate = pick(one);
    return rate ? { year: one.year, ...rate } : [];
  });
  return {
    chart: (width: number): PlotOptions => ({
      ...frame(years, width),
      marks: [
        ruleY([0], { stroke: 'var(--line)' }),
        ruleX(points, { x: 'year', y1: 'low', y2: 'high', stroke: 'var(--accent)' }),
        dot(points, { x: 'year', y: 'value', r: 4, fill: 'var(--accent)' }),
      ],
    }),
    table: (): TableData => ({
      columns: [
        { label: 'Year' },
        ...['Papers', 'Of'].map((label) => ({ label, format: formatCount })),
        ...['Share', 'Low', 'High'].map((label) => ({ label, format: formatShare })),
      ],
      rows: points.map(({ year, count, of, value, low, high }) => [
        year,
        count,
        of,
        value,
        low,
        high,
      ]),
    }),
  };
}

/** Counts as parts of each year's whole, for `Figure`. */
export function partsFigure(
  years: YearResult[],
  part: 'levels' | 'origins' | 'severity',
  legend: LegendEntry[],
) {
  const bars = years.flatMap((one) =>
    legend.map(({ colour }, i) => ({ year: one.year, count: one[part][i], colour })).reverse(),
  );
  return {
    legend,
    chart: (width: number): PlotOptions => ({
      ...frame(years, width),
      color: { type: 'identity' },
      marks: [barY(bars, { x: 'year', y: 'count', fill: 'colour', offset: 'normalize' })],
    }),
    table: (): TableData => ({
      columns: [{ label: 'Year' }, ...legend.map(({ label }) => ({ label, format: formatCount }))],
      rows: years.map((one) => [one.year, ...one[part]]),
    }),
  };
}
