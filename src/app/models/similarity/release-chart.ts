import * as Plot from '@observablehq/plot';
import { monthLabel, parseMonths, yearOf, type Month } from '../../../calendar/periods.ts';
import { describeVersions } from '../../../profiles/similarity/comparisons.ts';
import { formatCounted } from '../../../text/format.ts';
import { familyColour } from '../../../report/figures/palette.ts';
import { formatScore, type ScorePoint } from './score-table.ts';

const MARGIN = 34;
const GAP = 16;
const LABEL_ROOM = 13;

/** The points of one model, side by side around `x`. */
interface Column {
  model: string;
  month: Month | undefined;
  points: ScorePoint[];
  x: number;
}

function columnsOf(points: ScorePoint[]): Column[] {
  return [...new Set(points.map(({ model }) => model))]
    .map((model) => {
      const own = points.filter((point) => point.model === model);
      return { model, month: parseMonths(own[0].released ?? '')?.first, points: own, x: 0 };
    })
    .sort((a, b) => (a.month ?? 0) - (b.month ?? 0));
}

/** Positions in pixels: a time axis, and to its right a slot for each model without a date. */
function layOut(points: ScorePoint[], width: number) {
  const columns = columnsOf(points);
  const dated = columns.filter(({ month }) => month !== undefined);
  const undated = columns.filter(({ month }) => month === undefined);
  // Where dates do not crowd them, points stand far enough apart to be named.
  const widest = Math.max(...columns.map(({ points }) => points.length));
  const roomy = Math.min(60, width / (columns.length * (widest + 1)));
  const step = dated.length === 0 || columns.length === 1 ? roomy : width < 600 ? 3 : 8;

  const apart = Math.min(0.5 * width, Math.max(80, undated.length * 5 * step));
  const divide = dated.length === 0 ? 0 : undated.length === 0 ? width : width - apart;
  undated.forEach((column, i) => {
    column.x = divide + ((i + 0.5) * (width - divide)) / undated.length;
  });

  const months = dated.flatMap(({ month }) => month ?? []);
  const [first, last] = [Math.min(...months) - 1, Math.max(...months) + 1];
  const inset = (step * (dated[0]?.points.length ?? 0)) / 2;
  const xOf = (month: Month) => inset + ((month - first) / (last - first)) * (divide - GAP - inset);
  for (const column of dated) column.x = xOf(column.month ?? first);

  // Points and names that would cover each other give way to the right.
  let [pointEdge, labelEdge] = [-Infinity, -Infinity];
  const ordered = [...dated, ...undated];
  const placed = ordered.flatMap(({ points, x }) =>
    points.map((point, i) => {
      pointEdge = Math.max(x + (i - (points.length - 1) / 2) * step, pointEdge + step / 2);
      return { ...point, x: pointEdge };
    }),
  );
  const labels = ordered.map(({ model, x }) => {
    labelEdge = Math.max(x, labelEdge + LABEL_ROOM);
    return { model, x, labelX: labelEdge };
  });

  const every = last - first < 6 ? 1 : last - first < 14 || width >= 600 ? 6 : 12;
  const ticks = Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i)
    .filter((month) => month % every === 0)
    .map((month) => ({
      x: xOf(month),
      text: every === 12 ? String(yearOf(month)) : monthLabel(month),
    }));
  if (undated.length > 0) ticks.push({ x: (divide + width) / 2, text: 'Date unknown' });
  return { placed, labels, ticks, divide, named: step >= 24 };
}

function describePoint(point: ScorePoint): string {
  const { model, released, mean, low, high, pairs } = point;
  const interval =
    low === null || high === null ? '' : ` (${formatScore(low)}–${formatScore(high)})`;
  return [
    `${model}, ${released ?? 'date unknown'}`,
    describeVersions(point),
    `${formatScore(mean)}${interval}, ${formatCounted(pairs, 'pair')}`,
  ].join('\n');
}

/** The paper's Figures 6 and 11, for one metric. */
export function releaseChart(points: ScorePoint[], width: number): Plot.PlotOptions {
  const inner = width - MARGIN;
  const { placed, labels, ticks, divide, named } = layOut(points, inner);
  const colour = ({ family }: ScorePoint) => familyColour(family);
  const values = points.flatMap(({ mean, low }) => low ?? mean);
  const bottom = Math.min(0.9, Math.floor(10 * Math.min(...values)) / 10);
  const shortened = (name: string) => (name.length > 17 ? `${name.slice(0, 16)}…` : name);

  return {
    height: 440,
    marginLeft: MARGIN,
    marginRight: 0,
    marginTop: 104,
    x: { domain: [0, inner], axis: null },
    y: { domain: [bottom, 1], ticks: 5, label: null },
    color: { type: 'identity' },
    symbol: { type: 'identity' },
    marks: [
      Plot.rectX(divide < inner ? [divide] : [], { x1: (x) => x, x2: inner, fill: 'var(--panel)' }),
      Plot.gridY({ ticks: 5 }),
      Plot.ruleX(labels, { x: 'x', stroke: 'var(--line)', strokeDasharray: '2 3' }),
      Plot.ruleY([bottom], { stroke: 'var(--muted)' }),
      Plot.text(ticks, { x: 'x', text: 'text', frameAnchor: 'bottom', dy: 20 }),
      Plot.text(labels, {
        x: 'labelX',
        y: 1,
        dy: -6,
        text: ({ model }) => shortened(model),
        rotate: -90,
        textAnchor: 'start',
        fontSize: 11,
      }),
      Plot.ruleX(
        placed.filter(({ low }) => low !== null),
        { x: 'x', y1: 'low', y2: 'high', stroke: colour, strokeWidth: 1.5 },
      ),
      Plot.text(named ? placed : [], {
        x: 'x',
        y: bottom,
        dx: -13,
        dy: -8,
        text: describeVersions,
        rotate: -90,
        textAnchor: 'start',
        fontSize: 11,
        fill: 'var(--muted)',
      }),
      Plot.dot(placed, {
        x: 'x',
        y: 'mean',
        r: width < 600 ? 3 : 4,
        symbol: ({ against }: ScorePoint) => (against === null ? 'circle' : 'diamond2'),
        stroke: colour,
        fill: (point: ScorePoint) => (point.against === null ? colour(point) : 'var(--paper)'),
        title: describePoint,
        tip: true,
      }),
    ],
  };
}
