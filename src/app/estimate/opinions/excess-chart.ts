import * as Plot from '@observablehq/plot';
import { EXCESS_GAP, excessRatio, type ExcessWord } from '../../../estimate/trends/excess.ts';
import { formatShare } from '../../../text/format.ts';
import type { LegendEntry } from '../../../report/figures/palette.ts';
import type { TableData } from '../../../text/table.ts';
import { percentTick, shareColumns } from './percent.ts';

type Measure = 'ratio' | 'gap';

export const STANDINGS: Record<ExcessWord['standing'], LegendEntry> = {
  clear: { label: 'In excess', colour: 'var(--accent)' },
  unsure: { label: 'In excess, within sampling error', colour: '#dd7a1f' },
  ordinary: { label: 'Other words', colour: '#9aa0a8' },
};

const HEIGHT = 400;
const MARGINS = { marginTop: 30, marginRight: 20, marginBottom: 40, marginLeft: 46 };
const LETTER = { width: 6.4, height: 13 };
const MAX_LABELS = 45;
const RATIO_TICKS = [1, 1.5, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000];

const formatRatio = (ratio: number) => `${ratio.toFixed(1)}×`;
const describe = ({ word, p, q, ratio, gap, low, high }: ExcessWord) =>
  [
    `${word}: ${formatRatio(ratio)} the expected frequency`,
    `${formatShare(p, 2)} observed, ${formatShare(q, 2)} expected`,
    `Gap: ${formatShare(gap, 2)} (${formatShare(low, 2)} to ${formatShare(high, 2)})`,
  ].join('\n');

interface Point {
  row: ExcessWord;
  x: number;
  y: number;
}

/** The highest clear words whose labels fit in the frame and beside each other. */
function labelled(points: Point[], width: number): ExcessWord[] {
  const placed: Point[] = [];
  const reach = ({ row }: Point) => (row.word.length * LETTER.width) / 2 + 2;
  for (const point of points.toSorted((a, b) => a.y - b.y)) {
    if (point.row.standing !== 'clear' || placed.length === MAX_LABELS) continue;
    const collides = (other: Point) =>
      Math.abs(other.y - point.y) < LETTER.height + 5 &&
      Math.abs(other.x - point.x) < reach(other) + reach(point);
    const fits = point.x - reach(point) > MARGINS.marginLeft && point.x + reach(point) < width;
    if (fits && !placed.some(collides)) placed.push(point);
  }
  return placed.map(({ row }) => row);
}

/** Of thousands of dots, one for each spot that they cover. */
function thinned(points: Point[]): ExcessWord[] {
  const spot = ({ row, x, y }: Point) => `${row.standing} ${x >> 2} ${y >> 2}`;
  return [...new Map(points.map((point) => [spot(point), point.row])).values()];
}

export function excessChart(
  words: ExcessWord[],
  measure: Measure,
  field: string,
  width: number,
): Plot.PlotOptions {
  const rarest = 0.8 * Math.min(0.01, ...words.map(({ p }) => p));
  const isRatio = measure === 'ratio';
  const top = 1.1 * Math.max(isRatio ? 2 : 2 * EXCESS_GAP, ...words.map((row) => row[measure]));
  const x: Plot.ScaleOptions = {
    type: 'log',
    domain: [rarest, 1],
    range: [MARGINS.marginLeft, width - MARGINS.marginRight],
  };
  const y: Plot.ScaleOptions = {
    type: isRatio ? 'log' : 'linear',
    domain: [isRatio ? 1 : 0, top],
    range: [HEIGHT - MARGINS.marginBottom, MARGINS.marginTop],
  };
  const [across, down] = [Plot.scale({ x }), Plot.scale({ y })];
  const points = words.map((row) => ({ row, x: across.apply(row.p), y: down.apply(row[measure]) }));
  const shown = thinned(points);
  const at = { x: 'p', y: measure };
  const threshold = [rarest, 1].map((p) => [p, isRatio ? excessRatio(p) : EXCESS_GAP]);

  return {
    height: HEIGHT,
    ...MARGINS,
    x: {
      ...x,
      ticks: [1e-4, 1e-3, 0.01, 0.1, 1].filter((p) => p >= rarest),
      tickFormat: percentTick,
      label: `Share of ${field}s with the word`,
    },
    y: {
      ...y,
      grid: true,
      ticks: isRatio ? RATIO_TICKS.filter((ratio) => ratio <= top) : 5,
      tickFormat: isRatio ? (ratio: number) => `${ratio}×` : percentTick,
      label: isRatio ? 'Observed ÷ expected' : 'Observed − expected',
    },
    marks: [
      (['ordinary', 'unsure', 'clear'] as const).map((standing) =>
        Plot.dot(
          shown.filter((row) => row.standing === standing),
          {
            ...at,
            r: standing === 'clear' ? 2.4 : 1.7,
            fill: STANDINGS[standing].colour,
            fillOpacity: standing === 'clear' ? 0.75 : 0.45,
          },
        ),
      ),
      Plot.line(threshold, { stroke: 'var(--ink)', strokeWidth: 1, strokeDasharray: '4 3' }),
      Plot.text(labelled(points, width), {
        ...at,
        text: 'word',
        dy: -9,
        fontSize: 11,
        fill: 'var(--ink)',
        stroke: 'var(--paper)',
      }),
      Plot.tip(shown, Plot.pointer({ ...at, title: describe })),
    ],
  };
}

/** The excess words, those beyond sampling error first. */
export function excessTable(words: ExcessWord[], measure: Measure): TableData {
  return {
    columns: [
      { label: 'Word' },
      { label: 'Ratio', format: formatRatio },
      ...shareColumns(['Gap', '95% low', '95% high', 'Observed', 'Expected'], 2),
      { label: 'Beyond sampling error' },
    ],
    rows: words
      .filter(({ standing }) => standing !== 'ordinary')
      .sort((a, b) => a.standing.localeCompare(b.standing) || b[measure] - a[measure])
      .map((w) => [w.word, w.ratio, w.gap, w.low, w.high, w.p, w.q, w.standing === 'clear']),
  };
}
