import * as Plot from '@observablehq/plot';
import { describeRange } from '../../calendar/periods.ts';
import { METHOD_NAMES } from '../../estimate/methods/descriptions.ts';
import type { PlaceboRun } from '../../estimate/validate/clean-periods.ts';
import { isMissed } from '../../estimate/validate/trials.ts';
import { formatShare } from '../../text/format.ts';
import { endOf, startOf, timeScale } from '../../report/figures/time-marks.ts';
import { describeTrial, METHOD_STYLES, MISSED } from './scores.ts';

export const baselineName = ({ baseline }: PlaceboRun): string =>
  baseline ? describeRange(baseline) : 'borrowed';

export const placeboPoints = (runs: PlaceboRun[]) =>
  runs.flatMap((run) =>
    METHOD_NAMES.flatMap((method) =>
      run.trials[method].map((trial) => ({ ...trial, method, baseline: baselineName(run) })),
    ),
  );

/** One strip for each baseline. */
export function placeboChart(runs: PlaceboRun[], width: number): Plot.PlotOptions {
  const points = placeboPoints(runs);
  type Point = (typeof points)[number];
  const colour = (point: Point) => (isMissed(point) ? MISSED : METHOD_STYLES[point.method]).colour;
  // The methods stand side by side within their period, so that none hides another.
  const x = (point: Point) => {
    const part = 0.25 + 0.25 * METHOD_NAMES.indexOf(point.method);
    return new Date(+startOf(point) + part * (+endOf(point) - +startOf(point)));
  };
  const place = { x, fy: 'baseline' };
  const top = Math.max(0.02, ...points.map(({ llm, high }) => high ?? llm));
  const names = runs.map(baselineName);
  return {
    height: 60 + (runs.length > 1 ? 105 * runs.length : 200),
    marginLeft: 44,
    marginRight: 10,
    marginTop: 28,
    x: timeScale(points, width),
    y: {
      domain: [0, top],
      nice: true,
      ticks: 2,
      grid: true,
      label: null,
      tickFormat: (share: number) => `${Number(formatShare(share, 1).slice(0, -1))}%`,
    },
    fy: { domain: names, axis: null, padding: 0.3 },
    color: { type: 'identity' },
    marks: [
      Plot.ruleY([0], { stroke: 'var(--muted)' }),
      Plot.text(names, {
        fy: (name) => name,
        text: (name) => `Baseline: ${name}`,
        frameAnchor: 'top-left',
        dy: -18,
        fontWeight: 600,
      }),
      Plot.ruleX(
        points.filter(({ low }) => low !== null),
        { ...place, y1: 'low', y2: 'high', stroke: colour, strokeOpacity: 0.4, strokeWidth: 2 },
      ),
      Plot.dot(points.toReversed(), {
        ...place,
        y: 'llm',
        r: 2.5,
        stroke: colour,
        fill: (point: Point) => (point.low === null ? 'var(--paper)' : colour(point)),
        tip: true,
        title: (point: Point) =>
          `${METHOD_STYLES[point.method].label}, ${point.label}\n${describeTrial(point)}`,
      }),
    ],
  };
}
