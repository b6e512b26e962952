import * as Plot from '@observablehq/plot';
import type { MarkerBound } from '../../../engine/second-opinions.ts';
import { LAST_CLEAN_YEAR } from '../../../estimate/trends/excess.ts';
import { formatCount, formatShare } from '../../../text/format.ts';
import { SERIES_COLOURS } from '../../../report/figures/palette.ts';
import type { TableData } from '../../../text/table.ts';
import { percentTick, shareColumns } from './percent.ts';

const TICK_WIDTH = 55;

export const setColour = (set: number): string => SERIES_COLOURS[set % SERIES_COLOURS.length];

/** A dot and its interval for each year, the sets side by side. */
export function boundChart(sets: MarkerBound[], width: number): Plot.PlotOptions {
  const rows = sets.flatMap(({ name, years }, s) =>
    years.map((row) => ({
      ...row,
      x: row.year + 0.4 * ((s + 0.5) / sets.length - 0.5),
      colour: setColour(s),
      inside: row.year > LAST_CLEAN_YEAR ? setColour(s) : 'var(--paper)',
      title: [
        `${row.label}, ${name} markers`,
        `${formatShare(row.p, 1)} observed, ${formatShare(row.q, 1)} expected`,
        `Excess: ${formatShare(row.gap, 1)} (${formatShare(row.low, 1)} to ${formatShare(row.high, 1)})`,
      ].join('\n'),
    })),
  );
  const years = [...new Set(rows.map(({ year }) => year))].sort();
  const [first, last] = [years[0], years[years.length - 1]];
  const step = Math.ceil(((last - first + 1) * TICK_WIDTH) / width);

  return {
    height: 260,
    marginLeft: 46,
    color: { type: 'identity' },
    x: {
      domain: [first - 0.5, last + 0.5],
      ticks: years.filter((year) => (last - year) % step === 0),
      tickFormat: String,
      label: null,
    },
    y: { grid: true, nice: true, ticks: 5, tickFormat: percentTick, label: null },
    marks: [
      Plot.ruleY([0], { stroke: 'var(--muted)' }),
      Plot.ruleX(rows, { x: 'x', y1: 'low', y2: 'high', stroke: 'colour', strokeWidth: 1.5 }),
      Plot.dot(rows, { x: 'x', y: 'gap', r: 4, stroke: 'colour', fill: 'inside' }),
      Plot.tip(rows, Plot.pointerX({ x: 'x', y: 'gap', title: 'title' })),
    ],
  };
}

export function boundTable(sets: MarkerBound[]): TableData {
  return {
    columns: [
      { label: 'Year' },
      { label: 'Markers' },
      ...shareColumns(['Excess', '95% low', '95% high', 'Observed', 'Expected']),
      { label: 'Documents', format: formatCount },
    ],
    rows: sets.flatMap(({ name, years }) =>
      years.map(({ label, gap, low, high, p, q, documents }) => [
        ...[label, name],
        ...[gap, low, high, p, q, documents],
      ]),
    ),
  };
}
