import * as Plot from '@observablehq/plot';
import { describeRange, type Period } from '../../calendar/periods.ts';
import { formatCount, formatCounted } from '../../text/format.ts';
import type { TableData } from '../../text/table.ts';
import { endOf, middleOf, startOf, timeScale } from '../../report/figures/time-marks.ts';

type Sized = Period & { documents: number };

export function documentsChart(periods: Sized[], width: number): Plot.PlotOptions {
  const title = (period: Sized) =>
    `${describeRange(period)}: ${formatCounted(period.documents, 'document')}`;
  return {
    height: 190,
    marginLeft: 50,
    x: timeScale(periods, width),
    y: { label: null, grid: true, ticks: 4, tickSize: 0 },
    marks: [
      Plot.rectY(periods, {
        x1: startOf,
        x2: endOf,
        y: 'documents',
        fill: 'var(--accent)',
        insetRight: periods.length < width / 4 ? 1 : 0,
      }),
      Plot.ruleY([0]),
      Plot.tip(periods, Plot.pointerX({ x: middleOf, y: 'documents', title })),
    ],
  };
}

export function documentsTable(periods: Sized[]): TableData {
  return {
    columns: [{ label: 'Period' }, { label: 'Documents', format: formatCount }],
    rows: periods.map(({ label, documents }) => [label, documents]),
  };
}
