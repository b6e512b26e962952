/** A study's figures with their words, the same in the app and in the report. */

import { isDated } from '../../../calendar/periods.ts';
import { methodOf } from '../../../estimate/methods/descriptions.ts';
import { captionNotes, citableShare, describeShare } from '../../../estimate/cautions.ts';
import { describeGap, formatPoints } from '../../wording/gaps.ts';
import { describeWindow, otherSide } from '../../wording/study-answer.ts';
import { findingIn, isClear, leadingGaps } from '../../../estimate/study/differences.ts';
import { periodsOf, standingsOf } from '../../../estimate/study/standings.ts';
import type { Standing, Study } from '../../../estimate/study/study.ts';
import { differencesTable, sharesTable, standingsTable } from './tables.ts';
import { formatCount, formatShare } from '../../../text/format.ts';
import type { Figure } from '../figure.ts';
import { INTERVAL_ENTRY, SERIES_COLOURS, type LegendEntry } from '../palette.ts';
import { recentPeriods } from '../time-marks.ts';
import { intervalRows } from './interval-rows.ts';
import { overlaidChart, panelsChart, topShare } from './over-time.ts';

export const LAYOUTS = ['overlaid', 'panels'] as const;
export type Layout = (typeof LAYOUTS)[number];

const MOST_GAPS = 12;
const FEW_LINES = 4;
/** An interval that reaches further than this to each side says nothing, and is not drawn. */
const EMPTY_BAR = 0.35;

/** Each line needs a colour of its own. */
export const canOverlay = ({ groups }: Study): boolean => groups.length <= SERIES_COLOURS.length;

export function layoutFor(study: Study, wanted?: Layout): Layout {
  if (!canOverlay(study)) return 'panels';
  return wanted ?? (study.groups.length <= FEW_LINES ? 'overlaid' : 'panels');
}

const shareName = ({ groups }: Study) =>
  `Share of ${methodOf(groups[0].settings).unit} in LLM style`;
const inWindow = (study: Study) => describeWindow(study) && `, ${describeWindow(study)}`;

const legendOf = (shown: Standing[]): LegendEntry[] => [
  { label: 'Estimate', colour: 'var(--accent)' },
  ...(shown.some(({ low }) => low !== null) ? [INTERVAL_ENTRY] : []),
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

  const intervalsNote = hasIntervals
    ? 'Pale marks are 95% intervals.'
    : 'This method has no intervals.';
  const about = isOverlaid
    ? intervalsNote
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

const isEmpty = ({ low, high }: Standing) => (high ?? 0) - (low ?? 0) > 2 * EMPTY_BAR;

/**
 * Null where every member has too few abstracts.
 * @param isBesideLines Whether the chart stands beside the chart over time. Each member then has
 * the colour of its line, and this chart serves as the legend.
 */
export function standingsFigure(
  study: Study,
  isBesideLines = false,
  mostRows = Infinity,
): Figure | null {
  const { standings, rest, whole } = study.window;
  if (standings.every(isEmpty)) return null;

  const isAgainstRest = study.against === 'rest';
  const line = isAgainstRest && whole && !whole.rangeOnly ? whole.llm : undefined;
  const differs = ({ name }: Standing) => rest.some((gap) => gap.a === name && isClear(gap));
  const colourOf = (own: Standing) =>
    own.poorFit
      ? 'var(--caution)'
      : !isAgainstRest || differs(own)
        ? 'var(--accent)'
        : 'var(--muted)';
  // If not all rows fit, members that clearly differ are kept first, and then the largest.
  const telling = standings.filter((own) => !isEmpty(own));
  const first = telling
    .toSorted((a, b) => Number(differs(b)) - Number(differs(a)) || b.documents - a.documents)
    .slice(0, mostRows);
  const drawn = telling.filter((own) => first.includes(own));
  const rows = [
    ...drawn.map((own) => ({
      ...own,
      label: own.name,
      reading: describeShare({ ...own, nearCeiling: false, poorFit: false }),
      value: citableShare(own),
      colour: isBesideLines
        ? SERIES_COLOURS[study.groups.findIndex(({ name }) => name === own.name)]
        : colourOf(own),
    })),
    ...standings
      .filter((own) => isEmpty(own) && standings.length <= mostRows)
      .map(({ name }) => ({
        ...{ label: name, reading: 'too rough to draw' },
        ...{ value: null, low: null, high: null, colour: 'none' },
      })),
  ];

  const order = standings.length > 1 ? ' The order alone proves nothing.' : '';
  const about =
    standings[0].low === null
      ? 'This method has no intervals, so the order may be chance.'
      : `Each bar is a 95% interval, the range in which the share very likely lies.${order}`;
  const scale = {
    domain: [0, topShare(whole ? [...drawn, whole] : drawn)],
    tickFormat: (share: number) => formatShare(share),
    label: shareName(study),
  };
  const legend = [
    { label: 'Clearly unlike the others', colour: 'var(--accent)' },
    { label: 'Not clearly unlike them', colour: 'var(--muted)' },
    ...(line === undefined
      ? []
      : [{ label: `All abstracts: ${formatShare(line)}`, colour: 'var(--ink)', dashed: true }]),
  ];
  return {
    title: `${shareName(study)}${inWindow(study)}${rows.length < standings.length ? ` (${rows.length} of ${standings.length})` : ''}`,
    caption: `${about}${captionNotes(drawn)}`,
    legend: isBesideLines ? legend.slice(2) : isAgainstRest ? legend : legendOf(standings),
    chart: (width) => intervalRows(rows, scale, width, line),
    table: () => standingsTable(standings),
  };
}

/** Null where no gap has an interval that says anything. */
export function gapsFigure(study: Study): Figure | null {
  const gaps = leadingGaps(study);
  const telling = gaps.filter((gap) => gap.low !== null && findingIn(gap) !== 'too few');
  if (telling.length === 0) return null;
  const rows = (gaps.length > MOST_GAPS ? telling.slice(0, MOST_GAPS) : gaps).map((gap) => ({
    label: `${gap.a} minus ${otherSide(study, gap)}`,
    reading: gap.atCeiling === 2 ? 'both at the ceiling' : describeGap(gap),
    value: gap.rangeOnly ? null : gap.difference,
    low: gap.low,
    high: gap.high,
    colour: isClear(gap) ? 'var(--accent)' : 'var(--muted)',
  }));
  const ends = rows.flatMap(({ low, high }) => [low ?? 0, high ?? 0]);
  const scale = {
    domain: [Math.min(-0.05, ...ends), Math.max(0.05, ...ends)],
    tickFormat: formatPoints,
    label: 'Gap, in percentage points',
  };

  const count = formatCount(gaps.length);
  return {
    title: `${gaps.length > 1 ? 'Gaps' : 'The gap'} in LLM style${inWindow(study)}`,
    caption: [
      'A gap is clear if its bar, the 95% interval, does not reach 0.',
      gaps.length > 1 &&
        `Among ${count} gaps some would look different by chance, so every bar is widened to allow for that.`,
      gaps.length > rows.length &&
        `Only ${rows.length} are drawn, the clear ones first. The table lists all ${count}.`,
      'An edit shows more in some fields than in others, so a gap in style need not be a gap in the use of LLMs.',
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
