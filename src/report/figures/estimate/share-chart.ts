import * as Plot from '@observablehq/plot';
import { describeRange, joinRanges, type MonthRange } from '../../../calendar/periods.ts';
import { citableShare, describeShare } from '../../../estimate/cautions.ts';
import type { PeriodEstimate } from '../../../estimate/result.ts';
import { mean, sum } from '../../../math/vectors.ts';
import { formatCounted, formatInterval, formatShare } from '../../../text/format.ts';
import { ceilingMarks } from '../ceiling-marks.ts';
import { FIXED, type ChartOptions } from '../figure.ts';
import { chatGptMarks, endOf, middleOf, startOf, steps, timeScale } from '../time-marks.ts';
import { intervalOf, shareOf, type Layer } from './layers.ts';

export interface ShareChartData {
  periods: PeriodEstimate[];
  /** None for the total alone. */
  layers: Layer[];

  pinned: PeriodEstimate[];
}

const NARROW = 640;
/** More of them, drawn firmly, would hide the layers. */
const MOST_FIRM_WHISKERS = 30;
const LABEL_HEIGHT = 15;
const MARGIN_TOP = 22;
const MARGIN_BOTTOM = 30;

/** Layers from the bottom up, each with its lower and upper edge. */
function stacked(layers: Layer[]) {
  return layers.map((layer, i) => {
    const bottom = (period: PeriodEstimate) =>
      sum(layers.slice(0, i).map((below) => shareOf(below, period) ?? 0));
    return {
      layer,
      bottom,
      top: (period: PeriodEstimate) => bottom(period) + (shareOf(layer, period) ?? 0),
    };
  });
}

/** Names beside the end of each layer, moved apart where they would overlap. */
function directLabels({ periods, layers }: ShareChartData, spacing: number) {
  const latest = periods.slice(-2).filter(({ rangeOnly }) => !rangeOnly);
  let floor = spacing / 2;
  return stacked(layers).map(({ layer, bottom, top }) => {
    const y = Math.max(floor, mean(latest.map((period) => (bottom(period) + top(period)) / 2)));
    floor = y + spacing;
    return { ...layer, y };
  });
}

function labelMarks(labels: ReturnType<typeof directLabels>): Plot.Markish[] {
  if (labels.length === 0) return [];
  return [
    Plot.dot(labels, {
      y: 'y',
      frameAnchor: 'right',
      dx: 10,
      symbol: 'square',
      r: 4.5,
      fill: 'colour',
    }),
    Plot.text(labels, {
      y: 'y',
      text: 'label',
      frameAnchor: 'right',
      textAnchor: 'start',
      dx: 19,
      fontWeight: 500,
    }),
  ];
}

function tooltip(period: PeriodEstimate, { layers, pinned }: ShareChartData): string {
  const pin = pinned.find((other) => other.label === period.label);
  const layerLine = (layer: Layer) => {
    const [share, interval] = [shareOf(layer, period), intervalOf(layer, period)];
    if (share === null) return [];
    return `${layer.label}: ${formatShare(share)}${interval ? ` (${formatInterval(interval)})` : ''}`;
  };

  return [
    describeRange(period),
    `LLM-style: ${describeShare(period)}`,
    ...layers.toReversed().flatMap(layerLine),
    ...(pin ? [`Pinned: ${describeShare(pin)}`] : []),
    formatCounted(period.documents, 'document'),
  ].join('\n');
}

/** Behind the layers, where it cannot tint them. The whiskers show its lower half. */
function intervalBand({ periods, layers }: ShareChartData): Plot.Markish {
  if (periods[0].low === null) return null;
  return Plot.areaY(steps(periods), {
    x: 'date',
    y1: ({ period }) => period?.low ?? NaN,
    y2: ({ period }) => period?.high ?? NaN,
    ...(layers.length > 0
      ? { fill: 'var(--ink)', fillOpacity: 0.1 }
      : { fill: 'var(--accent)', fillOpacity: 0.2 }),
    className: 'band',
  });
}

/** The 95% interval as whiskers, since layers hide the lower half of its band. */
function whiskers({ periods, layers }: ShareChartData): Plot.Markish[] {
  if (layers.length === 0 || periods[0].low === null) return [];

  const whisker = { x: middleOf, y1: 'low', y2: 'high' };
  // The lower end lies on the layers, where a faint line would be lost.
  const firm = periods.length <= MOST_FIRM_WHISKERS;
  return [
    firm
      ? Plot.ruleX(periods, {
          ...whisker,
          stroke: 'var(--paper)',
          strokeWidth: 3.5,
          strokeOpacity: 0.7,
        })
      : null,
    Plot.ruleX(periods, {
      ...whisker,
      ...(firm ? { strokeWidth: 1.4, marker: 'tick' } : { y2: citableShare, strokeOpacity: 0.35 }),
      className: 'interval',
    }),
  ];
}

function poorFitMarks(periods: PeriodEstimate[], yMax: number): Plot.Markish[] {
  const ranges = joinRanges(periods.filter((period) => period.poorFit));
  if (ranges.length === 0) return [];
  const extent = { x1: startOf, x2: endOf };
  return [
    Plot.rect(ranges, { ...extent, y1: 0, y2: yMax, fill: 'var(--paper)', fillOpacity: 0.35 }),
    Plot.ruleY(ranges, { ...extent, y: yMax, stroke: 'var(--caution)', strokeWidth: 4 }),
    Plot.text(ranges.slice(-1), {
      x: endOf,
      y: yMax,
      text: () => 'Poor fit',
      textAnchor: 'end',
      dy: -11,
      fill: 'var(--caution)',
      fontWeight: 600,
    }),
  ];
}

/** @param labelled Whether there is room to name the layers on the chart, in place of a legend. */
export function shareChart(data: ShareChartData, width: number, labelled: boolean): ChartOptions {
  const { periods, layers, pinned } = data;
  const shown: MonthRange = { first: periods[0].first, last: periods[periods.length - 1].last };
  const height = width < NARROW ? 270 : 350;
  const highest = Math.max(
    ...[...periods, ...pinned].map((period) => period.high ?? citableShare(period) ?? 1),
  );
  // The scale does not jump when the interval, which comes later, is added to a high share.
  const yMax = highest > 0.6 ? 1 : Math.max(0.2, Math.ceil(highest * 5 + 0.1) / 5);
  const labels = labelled
    ? directLabels(data, (LABEL_HEIGHT * yMax) / (height - MARGIN_TOP - MARGIN_BOTTOM))
    : [];
  const points = steps(periods);
  const where = (edge: (period: PeriodEstimate) => number) => (point: (typeof points)[number]) =>
    point.period && !point.period.rangeOnly ? edge(point.period) : NaN;

  const marginRight = Math.max(8, ...labels.map(({ label }) => 24 + 7 * label.length));

  const marks = [
    intervalBand(data),
    ...stacked(layers).map(({ layer, bottom, top }) =>
      Plot.areaY(points, { x: 'date', y1: where(bottom), y2: where(top), fill: layer.colour }),
    ),
    Plot.line(points, {
      x: 'date',
      y: where((period) => period.llm),
      ...(layers.length > 0
        ? { strokeWidth: 0.75 }
        : { stroke: 'var(--accent)', strokeWidth: 2.2 }),
      className: 'total',
    }),
    ...whiskers(data),
    ...poorFitMarks(periods, yMax),
    ceilingMarks(periods, { x: middleOf, y: 'llm', dy: 5 }),
    pinned.length === 0
      ? null
      : Plot.line(steps(pinned), {
          x: 'date',
          y: where((period) => period.llm),
          strokeDasharray: '4 3',
          clip: true,
        }),
    ...labelMarks(labels),
  ];

  return {
    update: { frame: [shown, periods[0].last, periods.length, yMax, marginRight], marks },
    height,
    marginTop: MARGIN_TOP,
    marginBottom: MARGIN_BOTTOM,
    marginLeft: 40,
    marginRight,
    x: timeScale(periods, width - marginRight),
    y: {
      domain: [0, yMax],
      tickFormat: (share) => formatShare(share),
      ticks: 5,
      tickSize: 0,
      label: null,
      grid: true,
    },
    marks: [
      ...marks,
      Plot.ruleY([0], { className: FIXED }),
      ...chatGptMarks(periods),
      Plot.ruleX(periods, Plot.pointerX({ x: middleOf, strokeOpacity: 0.5, maxRadius: 200 })),
      Plot.tip(
        periods,
        Plot.pointerX({
          x: middleOf,
          y: (period) => citableShare(period) ?? period.high,
          title: (period) => tooltip(period, data),
          lineHeight: 1.3,
          lineWidth: 32,
          maxRadius: 200,
        }),
      ),
    ],
  };
}
