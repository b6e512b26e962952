/** How far the style of a corpus's abstracts has moved, beside how many of them have. */
import * as Plot from '@observablehq/plot';
import { describeRange, isDated } from '../../../calendar/periods.ts';
import { describeShare } from '../../../estimate/cautions.ts';
import type { Estimate, MeanScore, PeriodEstimate } from '../../../estimate/result.ts';
import { formatShare } from '../../../text/format.ts';
import { shareColumn } from '../../../text/table.ts';
import { describeMeanScore, formatScore } from '../../wording/headline.ts';
import type { Figure } from '../figure.ts';
import {
  chatGptMarks,
  endOf,
  middleOf,
  recentPeriods,
  startOf,
  steps,
  timeScale,
} from '../time-marks.ts';
import { INTERVAL_ENTRY } from '../palette.ts';

const PARTS = {
  heavier: { label: 'Heavier changes', colour: '#1f5f94' },
  lighter: { label: 'Lighter changes', colour: '#8fbfe0' },
  undivided: { label: 'Cannot be told apart', colour: '#9aa0a880' },
};

function frame(periods: PeriodEstimate[], width: number): Plot.PlotOptions {
  return {
    height: 230,
    marginTop: 22,
    marginLeft: 40,
    marginRight: 8,
    x: timeScale(periods, width),
  };
}

const partsOf = ({ llm, heavier, rangeOnly }: PeriodEstimate) => ({
  heavier: heavier ?? null,
  lighter: heavier === undefined ? null : llm - heavier,
  undivided: heavier === undefined && !rangeOnly ? llm : null,
});

/** Null where no period's scores can tell lighter changes from heavier ones. */
function splitFigure(all: PeriodEstimate[], periods: PeriodEstimate[]): Figure | null {
  if (periods.every(({ heavier }) => heavier === undefined)) return null;

  const names = Object.keys(PARTS) as (keyof typeof PARTS)[];
  const bars = periods.flatMap((period) =>
    names.flatMap((name) => {
      const share = partsOf(period)[name];
      const bottom = name === 'lighter' ? (period.heavier ?? 0) : 0;
      return share ? { ...period, ...PARTS[name], name, bottom, top: bottom + share } : [];
    }),
  );
  const tip = (period: PeriodEstimate) =>
    [
      describeRange(period),
      `LLM-style: ${describeShare(period)}`,
      ...(['lighter', 'heavier'] as const).flatMap((name) => {
        const share = partsOf(period)[name];
        return share === null ? [] : `${PARTS[name].label}: about ${formatShare(share)}`;
      }),
    ].join('\n');

  return {
    title: 'How heavily?',
    caption:
      'The same share, divided by how far the style moved. A lighter change raises an abstract’s score by one or two standard deviations, and a heavier one by three or more. It takes many abstracts to tell them apart. Some models change the style less than others, so this does not measure how much was rewritten.',
    legend: names
      .filter((name) => bars.some((bar) => bar.name === name))
      .map((name) => PARTS[name]),
    chart: (width) => ({
      ...frame(periods, width),
      y: {
        nice: true,
        tickFormat: (y) => formatShare(y),
        ticks: 4,
        tickSize: 0,
        label: null,
        grid: true,
      },
      marks: [
        Plot.rect(bars, {
          x1: startOf,
          x2: endOf,
          y1: 'bottom',
          y2: 'top',
          fill: 'colour',
          insetRight: 1,
        }),
        Plot.ruleY([0]),
        ...chatGptMarks(periods),
        Plot.tip(bars, Plot.pointerX({ x: middleOf, y: 'llm', title: tip, maxRadius: 200 })),
      ],
    }),
    table: () => ({
      columns: [{ label: 'Period' }, ...names.map((name) => shareColumn(PARTS[name].label))],
      rows: all.map((period) => [period.label, ...names.map((name) => partsOf(period)[name])]),
    }),
  };
}

type Scored = PeriodEstimate & { meanScore: MeanScore };

function meanScoreFigure(all: Scored[], periods: Scored[]): Figure {
  const at = (key: keyof MeanScore) => (point: { period: Scored | null }) =>
    point.period?.meanScore[key] ?? NaN;
  const tip = (period: Scored) =>
    `${describeRange(period)}\nMean score: ${describeMeanScore(period.meanScore)}`;

  return {
    title: 'How far has the style moved?',
    caption:
      'The mean score of all abstracts, in standard deviations above human writing. It can fall while the share rises, as newer models write more plainly.',
    legend: [{ label: 'Mean score', colour: 'var(--accent)' }, INTERVAL_ENTRY],
    chart: (width) => ({
      ...frame(periods, width),
      y: { nice: true, ticks: 4, tickSize: 0, label: null, grid: true },
      marks: [
        Plot.areaY(steps(periods), {
          x: 'date',
          y1: at('low'),
          y2: at('high'),
          fill: 'var(--accent)',
          fillOpacity: 0.2,
        }),
        Plot.ruleY([0]),
        Plot.line(steps(periods), {
          x: 'date',
          y: at('value'),
          stroke: 'var(--accent)',
          strokeWidth: 2.2,
        }),
        ...chatGptMarks(periods),
        Plot.tip(
          periods,
          Plot.pointerX({
            x: middleOf,
            y: (period: Scored) => period.meanScore.value,
            title: tip,
            maxRadius: 200,
          }),
        ),
      ],
    }),
    table: () => ({
      columns: [
        { label: 'Period' },
        ...['Mean score', '95% low', '95% high'].map((label) => ({ label, format: formatScore })),
      ],
      rows: all.map(({ label, meanScore: { value, low, high } }) => [label, value, low, high]),
    }),
  };
}

/** None for a method that scores no abstracts, or for texts without dates. */
export function weightFigures({ periods }: Estimate, allYears = false): Figure[] {
  const all = periods.filter((period): period is Scored => !!period.meanScore && isDated(period));
  if (all.length === 0) return [];

  const shown = allYears ? all : recentPeriods(all);
  return [splitFigure(all, shown) ?? [], meanScoreFigure(all, shown)].flat();
}
