import * as Plot from '@observablehq/plot';
import type { DetectorComparison } from '../../../documents/comparison/compare.ts';
import { formatShare } from '../../../text/format.ts';
import { SERIES_COLOURS } from '../../../report/figures/palette.ts';

const series = ({ detectors }: DetectorComparison) =>
  detectors.flatMap(({ name, performance }, i) =>
    performance ? { label: name, colour: SERIES_COLOURS[i], performance } : [],
  );

export const rocLegend = (result: DetectorComparison) =>
  series(result).map(({ label, colour }) => ({ label, colour }));

export function rocChart(result: DetectorComparison, width: number): Plot.PlotOptions {
  const axis = { domain: [0, 1], ticks: 5, grid: true, tickFormat: (v: number) => formatShare(v) };
  const chosen = series(result).map(({ label, colour, performance }) => ({
    colour,
    x: performance.falsePositiveRate.value,
    y: performance.recall.value,
    title: label,
  }));
  return {
    height: Math.min(440, width),
    marginLeft: 44,
    marginTop: 28,
    marginBottom: 40,
    x: { ...axis, label: 'False-positive rate' },
    y: { ...axis, label: 'Recall' },
    color: { type: 'identity' },
    marks: [
      Plot.line([0, 1], { x: (v) => v, y: (v) => v, strokeOpacity: 0.4, strokeDasharray: '4 4' }),
      ...series(result).map(({ colour, performance }) =>
        Plot.line(performance.roc, { x: 'falsePositiveRate', y: 'recall', stroke: colour }),
      ),
      Plot.dot(chosen, { x: 'x', y: 'y', r: 5, fill: 'colour', title: 'title', tip: true }),
    ],
  };
}
