import * as Plot from '@observablehq/plot';
import type { Method } from '../../estimate/methods/descriptions.ts';
import { isMissed, type MixtureTrial } from '../../estimate/validate/trials.ts';
import { formatCounted, formatShare } from '../../text/format.ts';
import { describeTrial, METHOD_STYLES, MISSED } from './scores.ts';

/** Estimated against true share. A perfect method lies on the diagonal. */
export function mixtureChart(
  trials: MixtureTrial[],
  method: Method,
  width: number,
): Plot.PlotOptions {
  const colour = (trial: MixtureTrial) => (isMissed(trial) ? MISSED : METHOD_STYLES[method]).colour;
  const axis = {
    domain: [0, 1],
    ticks: 5,
    tickFormat: (share: number) => formatShare(share),
    grid: true,
  };
  return {
    height: Math.min(width, 360),
    marginLeft: 44,
    marginBottom: 40,
    marginTop: 28,
    x: { ...axis, label: 'True share' },
    y: { ...axis, label: 'Estimated share' },
    color: { type: 'identity' },
    marks: [
      Plot.line(
        [
          [0, 0],
          [1, 1],
        ],
        { stroke: 'var(--ink)', strokeWidth: 1, strokeDasharray: '4 4' },
      ),
      Plot.ruleX(
        trials.filter(({ low }) => low !== null),
        { x: 'truth', y1: 'low', y2: 'high', stroke: colour, strokeOpacity: 0.35 },
      ),
      Plot.dot(trials, {
        x: 'truth',
        y: 'llm',
        r: 2.5,
        fill: colour,
        fillOpacity: 0.8,
        tip: true,
        title: (trial: MixtureTrial) =>
          `${trial.source}, ${formatCounted(trial.documents, 'text')}\n${describeTrial(trial)}`,
      }),
    ],
  };
}
