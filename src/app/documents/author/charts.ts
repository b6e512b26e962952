import { barX, dot, line, ruleX, ruleY, type PlotOptions } from '@observablehq/plot';
import type { AuthorSignals } from '../../../documents/author/signals.ts';
import type { Evidence } from '../../../documents/detector.ts';
import type { TableData } from '../../../text/table.ts';
import { SERIES_COLOURS, type LegendEntry } from '../../../report/figures/palette.ts';
import { shortTitle } from '../short-title.ts';

const [LATER, ABOVE] = SERIES_COLOURS;
const BASELINE = 'var(--muted)';

export const LEGEND: LegendEntry[] = [
  { label: 'Baseline', colour: BASELINE },
  { label: 'Later', colour: LATER },
  { label: 'Later, above the threshold', colour: ABOVE },
  { label: 'Threshold', colour: ABOVE, dashed: true },
];

interface Point {
  title: string;
  date: string;
  value: number | null;
  /** Absent for the papers of the baseline. */
  above?: boolean;
}

const numeric = (label: string) => ({ label, format: (value: number) => value.toFixed(3) });

export function timelineFigure(points: Point[], threshold: number, label: string) {
  const x = ({ date }: Point) => new Date(date);
  const fill = ({ above }: Point) => (above === undefined ? BASELINE : above ? ABOVE : LATER);
  const baseline = points.filter(({ above }) => above === undefined);
  return {
    chart: (width: number): PlotOptions => ({
      height: 240,
      marginTop: 28,
      x: { type: 'utc', label: null, ticks: width / 90, inset: 10 },
      y: { label, grid: true, nice: true, ticks: 5 },
      color: { type: 'identity' },
      marks: [
        ruleY([threshold], { stroke: ABOVE, strokeDasharray: '5 4', strokeWidth: 1.5 }),
        line(baseline, { x, y: 'value', stroke: BASELINE }),
        dot(points, { x, y: 'value', fill, r: 4.5, title: 'title' }),
      ],
    }),
    table: (): TableData => ({
      columns: [{ label: 'Paper' }, { label: 'Date' }, numeric(label), numeric('Threshold')],
      rows: points.map(({ title, date, value }) => [title, date, value, threshold]),
    }),
  };
}

/** @param sides What a bar to the right means, and one to the left. */
export function evidenceFigure(evidence: Evidence[], label: string, sides: [string, string]) {
  const fill = ({ weight }: Evidence) => (weight > 0 ? ABOVE : LATER);
  return {
    legend: [
      { label: sides[1], colour: LATER },
      { label: sides[0], colour: ABOVE },
    ],
    chart: (): PlotOptions => ({
      height: 50 + 20 * evidence.length,
      marginLeft: 150,
      marginBottom: 38,
      x: { label, ticks: 4, nice: true },
      y: { label: null, tickSize: 0 },
      color: { type: 'identity' },
      marks: [barX(evidence, { x: 'weight', y: 'label', fill, sort: { y: '-x' } }), ruleX([0])],
    }),
    table: (): TableData => ({
      columns: [{ label: 'Feature' }, numeric(label)],
      rows: evidence.map((one) => [one.label, one.weight]),
    }),
  };
}

export const papersTable = ({ later }: AuthorSignals): TableData => ({
  columns: [
    { label: 'Later paper' },
    { label: 'Date' },
    numeric('Score'),
    { label: 'Calibrated signal' },
    { label: 'Anomaly' },
    numeric('Cosine'),
    { label: 'LLM side' },
    { label: 'LAW signal' },
  ],
  rows: later.map((paper) => [
    shortTitle(paper.title),
    paper.date,
    paper.score,
    paper.calibratedSignal,
    paper.anomaly,
    paper.cosine,
    paper.llmSide === 'version' ? 'its LLM version' : 'bundled',
    paper.lawSignal,
  ]),
});
