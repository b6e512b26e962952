/** The members' shares over time: in one frame, or each in a panel. */
import * as Plot from '@observablehq/plot';
import { CHATGPT_MONTH, dateOf, describeRange, type Period } from '../../../calendar/periods.ts';
import { describeShare } from '../../../estimate/cautions.ts';
import type { Standing } from '../../../estimate/study/study.ts';
import { formatCounted, formatShare } from '../../../text/format.ts';
import { ceilingMarks } from '../ceiling-marks.ts';
import { SERIES_COLOURS } from '../palette.ts';
import { chatGptMarks, endOf, middleOf, startOf, steps, timeScale } from '../time-marks.ts';
import { LINE_HEIGHT, wrapLabel } from './wrap-label.ts';

const NARROWEST_PANEL = 150;

/** With more periods than this, whiskers would hide the lines. */
const MOST_WHISKERS = 12;

/** Whole fifths, so that all of a study's charts have round ticks. */
export const topShare = (standings: Standing[]): number =>
  Math.min(1, Math.ceil(5 * Math.max(0.01, ...standings.map((p) => p.high ?? p.llm))) / 5);

const tooltip = (own: Standing) =>
  [
    `${own.name}, ${describeRange(own.timing)}`,
    describeShare(own),
    formatCounted(own.documents, 'document'),
  ].join('\n');

/** NaN breaks a line where there is no single figure. */
const figureOf = (own: Standing | null) => (own && !own.rangeOnly ? own.llm : NaN);

const tipHeight = (own: Standing) => (own.rangeOnly ? own.high : own.llm);

const shareScale = (standings: Standing[], ticks: number): Plot.ScaleOptions => ({
  domain: [0, topShare(standings)],
  ticks,
  tickFormat: (share: number) => formatShare(share),
  tickSize: 0,
  label: null,
});

/** @param series For each member, its standings in `periods`. */
export function overlaidChart(
  series: Standing[][],
  periods: Period[],
  width: number,
): Plot.PlotOptions {
  const hasWhiskers = periods.length <= MOST_WHISKERS;
  const points = series.flatMap((own, s) =>
    own.map((standing) => {
      const offset = hasWhiskers ? (0.5 * (s + 0.5)) / series.length - 0.25 : 0;
      const length = +endOf(standing) - +startOf(standing);
      const date = new Date(+middleOf(standing) + offset * length);
      return { ...standing, date, colour: SERIES_COLOURS[s], z: s };
    }),
  );
  const bounded = points.filter(({ low }) => low !== null);
  const single = points.filter(({ rangeOnly }) => !rangeOnly);
  const interval = { x: 'date', y1: 'low', y2: 'high', z: 'z' };

  return {
    height: Math.round(Math.min(340, 140 + 0.3 * width)),
    marginTop: 10,
    marginLeft: 40,
    marginRight: 12,
    x: timeScale(periods, width),
    y: { ...shareScale(points, 5), grid: true },
    color: { type: 'identity' },
    marks: [
      Plot.ruleY([0]),
      ...chatGptMarks(periods),
      hasWhiskers
        ? Plot.ruleX(bounded, {
            ...interval,
            stroke: 'colour',
            strokeWidth: 3,
            strokeOpacity: 0.35,
          })
        : Plot.areaY(bounded, { ...interval, fill: 'colour', fillOpacity: 0.12 }),
      Plot.line(points, { x: 'date', y: figureOf, z: 'z', stroke: 'colour', strokeWidth: 1.6 }),
      Plot.dot(single, { x: 'date', y: 'llm', r: hasWhiskers ? 3.2 : 1.4, fill: 'colour' }),
      ceilingMarks(single, { x: 'date', y: 'llm' }),
      Plot.tip(points, Plot.pointer({ x: 'date', y: tipHeight, title: tooltip })),
    ],
  };
}

/** One small chart for each member, all on the same scales. */
export function panelsChart(
  series: Standing[][],
  periods: Period[],
  width: number,
): Plot.PlotOptions {
  const room = Math.max(1, Math.min(4, Math.floor((width - 50) / NARROWEST_PANEL)));
  const rows = Math.ceil(series.length / room);
  const columns = Math.ceil(series.length / rows);
  const panelWidth = (width - 50) / columns;

  const panels = series.map((own, i) => ({ own, fx: i % columns, fy: Math.floor(i / columns) }));
  const points = panels.flatMap(({ own, ...place }) => own.map((one) => ({ ...one, ...place })));
  const stairs = panels.flatMap(({ own, ...place }) => steps(own).map((s) => ({ ...s, ...place })));
  const single = points.filter(({ rangeOnly }) => !rangeOnly);
  const facet = { fx: 'fx', fy: 'fy' };
  const at = { ...facet, x: middleOf, y: 'llm' };
  const levels = [0.2, 0.4, 0.6, 0.8, 1].filter((y) => y <= topShare(points));
  const hasRelease =
    periods[0].first <= CHATGPT_MONTH && CHATGPT_MONTH < periods[periods.length - 1].last;

  const titleOf = (own: Standing[]) => wrapLabel(own[0].name, 0.85 * panelWidth);
  const titleHeight = 12 + LINE_HEIGHT * Math.max(...series.map((own) => titleOf(own).length));
  const step = (series.length > 8 ? 92 : 140) + titleHeight + 12;

  return {
    height: rows * step + 18,
    marginTop: titleHeight,
    marginLeft: 40,
    marginRight: 12,
    fx: { axis: null, paddingInner: 0.1 },
    fy: { axis: null, paddingInner: (titleHeight + 12) / step },
    x: timeScale(periods, panelWidth),
    y: shareScale(points, series.length > 8 ? 2 : 4),
    marks: [
      Plot.ruleY(
        panels.flatMap((panel) => levels.map((y) => ({ ...panel, y }))),
        { ...facet, y: 'y', strokeOpacity: 0.1 },
      ),
      Plot.rect(
        points.filter(({ low }) => low !== null),
        {
          ...{ ...facet, x1: startOf, x2: endOf, y1: 'low', y2: 'high' },
          ...{ fill: 'var(--accent)', fillOpacity: 0.18 },
        },
      ),
      Plot.ruleY(panels, { ...facet, y: () => 0 }),
      Plot.ruleX(hasRelease ? panels : [], {
        ...facet,
        x: () => dateOf(CHATGPT_MONTH + 1),
        stroke: 'var(--muted)',
        strokeDasharray: '2 3',
      }),
      Plot.line(stairs, {
        ...{ ...facet, x: 'date', y: ({ period }) => figureOf(period) },
        ...{ stroke: 'var(--accent)', strokeWidth: 1.8 },
      }),
      Plot.dot(
        single.filter(({ poorFit }) => poorFit),
        { ...at, r: periods.length > 30 ? 1.6 : 3, fill: 'var(--caution)' },
      ),
      ceilingMarks(single, at),
      Plot.text(panels, {
        ...facet,
        text: ({ own }) => titleOf(own).join('\n'),
        frameAnchor: 'top-left',
        lineAnchor: 'bottom',
        dy: -6,
        fontWeight: 600,
      }),
      Plot.tip(points, Plot.pointer({ ...at, y: tipHeight, title: tooltip, maxRadius: 60 })),
    ],
  };
}
