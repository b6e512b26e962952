import * as Plot from '@observablehq/plot';
import {
  CHATGPT_MONTH,
  dateOf,
  monthOf,
  periodOf,
  yearOf,
  type MonthRange,
} from '../../calendar/periods.ts';
import { FIXED } from './figure.ts';

export const startOf = (range: MonthRange): Date => dateOf(range.first);
export const endOf = (range: MonthRange): Date => dateOf(range.last + 1);
export const middleOf = (range: MonthRange): Date =>
  new Date((+startOf(range) + +endOf(range)) / 2);

const LABEL_WIDTH = 56;
/** Earlier years only show the method's noise, so they are folded away. */
const RECENT = monthOf(2021, 1);

/** The periods to show unless all are asked for. */
export function recentPeriods<P extends { first: number }>(periods: P[]): P[] {
  const recent = periods.filter((period) => period.first >= RECENT);
  return recent.length > 1 ? recent : periods;
}

/**
 * The x scale of a chart of periods. Where they are years, each label stands under the middle of
 * its year, where that year's value is drawn.
 * @param width Of one panel, in pixels.
 */
export function timeScale(periods: MonthRange[], width: number): Plot.ScaleOptions {
  const first = Math.min(...periods.map((period) => period.first));
  const last = Math.max(...periods.map((period) => period.last));
  const scale = { type: 'utc' as const, domain: [dateOf(first), dateOf(last + 1)], label: null };
  if (periods.some((period) => period.last - period.first < 11)) {
    return { ...scale, ticks: Math.max(2, Math.min(width / 110, periods.length)) };
  }

  const count = yearOf(last) - yearOf(first) + 1;
  const step = Math.ceil((count * LABEL_WIDTH) / width);
  const ticks = Array.from({ length: Math.ceil(count / step) }, (_, i) =>
    middleOf(periodOf(last - 12 * step * i, 'year')),
  );
  return { ...scale, ticks: ticks.reverse(), tickFormat: '%Y' };
}

/** A labelled rule at ChatGPT's release, if the periods, in order of date, reach it. */
export function chatGptMarks(periods: MonthRange[]): Plot.Markish[] {
  if (periods[0].first > CHATGPT_MONTH || periods[periods.length - 1].last < CHATGPT_MONTH)
    return [];
  const release = [dateOf(CHATGPT_MONTH + 1)];
  return [
    Plot.ruleX(release, { stroke: 'var(--muted)', strokeDasharray: '2 3', className: FIXED }),
    Plot.text(release, {
      x: (date) => date,
      text: () => 'ChatGPT',
      frameAnchor: 'top',
      textAnchor: 'end',
      dx: -5,
      dy: 4,
      fill: 'var(--muted)',
      className: FIXED,
    }),
  ];
}

/** Two points a period, so that areas and lines span whole periods, and a break at each gap. */
export function steps<P extends MonthRange>(periods: P[]): { date: Date; period: P | null }[] {
  return periods.flatMap((period, t) => [
    ...(t > 0 && periods[t - 1].last + 1 < period.first
      ? [{ date: startOf(period), period: null }]
      : []),
    { date: startOf(period), period },
    { date: endOf(period), period },
  ]);
}
