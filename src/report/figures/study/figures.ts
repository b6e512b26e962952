/** A study's figures with their words, the same in the app and in the report. */

import { isDated } from '../../../calendar/periods.ts';
import { methodOf } from '../../../estimate/methods/descriptions.ts';
import { captionNotes, describeShare } from '../../../estimate/cautions.ts';
import { describeGap, formatPoints } from '../../wording/study-answer.ts';
import { gapsIn, isClear } from '../../../estimate/study/differences.ts';
import {
  periodsOf,
  standingsIn,
  standingsOf,
  type Standing,
} from '../../../estimate/study/standings.ts';
import type { Study } from '../../../estimate/study/study.ts';
import { differencesTable, sharesTable, standingsTable } from './tables.ts';
import { formatCount, formatShare } from '../../../text/format.ts';
import type { Figure } from '../figure.ts';
import { SERIES_COLOURS, type LegendEntry } from '../palette.ts';
import { recentPeriods } from '../time-marks.ts';
import { intervalRows } from './interval-rows.ts';
import { overlaidChart, panelsChart, topShare } from './over-time.ts';

export const LAYOUTS = ['overlaid', 'panels'] as const;
export type Layout = (typeof LAYOUTS)[number];

const MOST_GAPS = 12;
const FEW_LINES = 4;

/** Each line needs a colour of its own. */
export const canOverlay = ({ groups }: Study): boolean => groups.length <= SERIES_COLOURS.length;

export function layoutFor(study: Study, wanted?: Layout): Layout {
  if (!canOverlay(study)) return 'panels';
  return wanted ?? (study.groups.length <= FEW_LINES ? 'overlaid' : 'panels');
}

const shareName = ({ groups }: Study) =>
  `Share of ${methodOf(groups[0].settings).unit} in LLM style`;
const inPeriod = (label: string) => (label === 'undated' ? '' : `, ${label}`);

const legendOf = (shown: Standing[]): LegendEntry[] => [
  { label: 'Estimate', colour: 'var(--accent)' },
  ...(shown.some(({ low }) => low !== null)
    ? [{ label: '95% interval', colour: '#4a8cba55' }]
    : []),
  ...(shown.some(({ poorFit }) => poorFit)
    ? [{ label: 'Poorly explained by the profiles', colour: 'var(--caution)' }]
    : []),
];

/** Null where the texts have no dates. */
export function overTimeFigure(study: Study, layout: Layout): Figure | null {
  const periods = recentPeriods(periodsOf(study.groups).filter(isDated).reverse());
  if (periods.length === 0) return null;
  const series = study.groups
    .map((group) => standingsOf(group).filter(({ first }) => first >= periods[0].first))
    .filter((own) => own.length > 0);
  const shown = series.flat();
  const hasIntervals = shown.some(({ low }) => low !== null);
  const isOverlaid = layout === 'overlaid';

  const about = isOverlaid
    ? `${hasIntervals ? 'Pale marks are 95% intervals.' : 'This method has no intervals.'}`
    : 'Every panel has the same scales. The dashed line marks the release of ChatGPT.';
  return {
    title: `${shareName(study)}, by ${study.groups[0].settings.by}`,
    caption: `${about}${captionNotes(shown)}`,
    legend: isOverlaid
      ? series.map(([{ name }], s) => ({ label: name, colour: SERIES_COLOURS[s] }))
      : legendOf(shown),
    chart: (width) => (isOverlaid ? overlaidChart : panelsChart)(series, periods, width),
    table: () => sharesTable(study),
  };
}

export function standingsFigure(study: Study, period: string): Figure {
  const standings = standingsIn(study.groups, period);
  const rows = standings.map((own) => ({
    ...own,
    label: own.name,
    reading: describeShare({ ...own, nearCeiling: false, poorFit: false }),
    value: own.rangeOnly ? null : own.llm,
    colour: own.poorFit ? 'var(--caution)' : 'var(--accent)',
  }));
  const about =
    standings[0].low === null
      ? 'This method has no intervals, so the order may be chance.'
      : `Each bar is a 95% interval, the range in which the share very likely lies.${standings.length > 1 ? ' The order alone proves nothing: the gaps have their own intervals.' : ''}`;

  const scale = {
    domain: [0, topShare(standings)],
    tickFormat: (share: number) => formatShare(share),
    label: shareName(study),
  };
  return {
    title: `${shareName(study)}${inPeriod(period)}`,
    caption: `${about}${captionNotes(standings)}`,
    legend: legendOf(standings),
    chart: (width) => intervalRows(rows, scale, width),
    table: () => standingsTable(standings),
  };
}

/** Null where the period has no two members with intervals. */
export function gapsFigure(study: Study, period: string): Figure | null {
  const gaps = gapsIn(study.differences, period);
  if (gaps.length === 0 || gaps[0].low === null) return null;
  const rows = gaps.slice(0, MOST_GAPS).map((gap) => ({
    label: `${gap.a} minus ${gap.b}`,
    reading: gap.atCeiling === 2 ? 'both at the ceiling' : describeGap(gap),
    value: gap.rangeOnly ? null : gap.difference,
    low: gap.low,
    high: gap.high,
    colour: isClear(gap) ? 'var(--accent)' : 'var(--muted)',
  }));
  const ends = rows.flatMap(({ low, high }) => [low ?? 0, high ?? 0]);
  const scale = {
    domain: [Math.min(-0.05, ...ends), Math.max(0.05, ...ends)],
    tickFormat: (gap: number) => formatPoints(gap),
    label: 'Gap, in percentage points',
  };

  const pairs = formatCount(gaps.length);
  return {
    title: `${gaps.length > 1 ? 'Gaps' : 'The gap'} in LLM style${inPeriod(period)}`,
    caption: [
      'A gap is clear if its bar, the 95% interval, does not reach 0.',
      gaps.length > 1 &&
        `Among ${pairs} pairs some would look different by chance, so every bar is widened to allow for that.`,
      gaps.length > MOST_GAPS &&
        `Only ${MOST_GAPS} are drawn, the clear ones first; the table has all.`,
      'Fields differ in how much an edit shows, so a gap in style need not be a gap in use.',
    ]
      .filter(Boolean)
      .join(' '),
    legend: [
      { label: 'Clear gap', colour: 'var(--accent)' },
      { label: 'May be chance', colour: 'var(--muted)' },
    ],
    chart: (width) => intervalRows(rows, scale, width),
    table: () => differencesTable(gaps),
  };
}
