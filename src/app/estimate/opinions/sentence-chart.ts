import * as Plot from '@observablehq/plot';
import type { SentencePeriod } from '../../../engine/sentence-mixture.ts';
import { formatCount, formatCounted, formatShare } from '../../../text/format.ts';
import type { TableData } from '../../../text/table.ts';
import { chatGptMarks, middleOf, steps, timeScale } from '../../../report/figures/time-marks.ts';
import { percentTick, shareColumns } from './percent.ts';

const describe = ({ label, alpha, low, high, sentences }: SentencePeriod) =>
  [
    `${label}: ${formatShare(alpha, 1)} of ${formatCounted(sentences, 'sentence')}`,
    `95% interval: ${formatShare(low, 1)} to ${formatShare(high, 1)}`,
  ].join('\n');

export function sentenceChart(periods: SentencePeriod[], width: number): Plot.PlotOptions {
  const points = steps(periods);
  const of = (key: 'alpha' | 'low' | 'high') => points.map(({ period }) => period?.[key] ?? NaN);
  const colour = 'var(--accent)';

  return {
    height: 280,
    marginLeft: 46,
    x: timeScale(periods, width),
    y: {
      domain: [0, Math.max(0.05, ...periods.map(({ high }) => high))],
      nice: true,
      grid: true,
      ticks: 5,
      tickFormat: percentTick,
      label: null,
    },
    marks: [
      Plot.areaY(points, { x: 'date', y1: of('low'), y2: of('high'), fill: colour, opacity: 0.2 }),
      Plot.ruleY([0], { stroke: 'var(--muted)' }),
      Plot.line(points, { x: 'date', y: of('alpha'), stroke: colour }),
      chatGptMarks(periods),
      Plot.tip(periods, Plot.pointerX({ x: middleOf, y: 'alpha', title: describe })),
    ],
  };
}

export function sentenceTable(periods: SentencePeriod[]): TableData {
  return {
    columns: [
      { label: 'Period' },
      ...shareColumns(['Share of sentences', '95% low', '95% high']),
      { label: 'Sentences', format: formatCount },
    ],
    rows: periods.map((p) => [p.label, p.alpha, p.low, p.high, p.sentences]),
  };
}
