/** The two figures of an estimate: how many abstracts, and which models. */
import type { ProfileInfo } from '../../../counts/formats/profile-file.ts';
import { captionNotes } from '../../../estimate/cautions.ts';
import type { ChoiceRange } from '../../../estimate/diagnostics/range.ts';
import { methodOf } from '../../../estimate/methods/descriptions.ts';
import type { Estimate, EtaEstimate } from '../../../estimate/result.ts';
import type { Settings } from '../../../estimate/settings.ts';
import { formatCounted } from '../../../text/format.ts';
import { etaDifference, placeboSentence } from '../../wording/headline.ts';
import type { Figure } from '../figure.ts';
import { INTERVAL_ENTRY, type LegendEntry } from '../palette.ts';
import { recentPeriods } from '../time-marks.ts';
import { layersOf, type Stacking } from './layers.ts';
import { shareChart, type ShareChartData } from './share-chart.ts';
import { shareTable } from './share-table.ts';

export const SHARE_TITLE = 'How many abstracts?';
export const ETA_TITLE = 'Which models? (η)';

export interface EstimateView {
  stack?: Stacking;
  allYears?: boolean;
  /** The range of the estimate over other choices, for its table. */
  range?: ChoiceRange | null;
  pinned?: { label: string; estimate: Estimate } | null;
}

const MOST_LABELS = 8;

/** In a narrower chart the layers are named in a legend, and not beside their ends. */
const ROOM_FOR_LABELS = 640;

const dataOf = ({ periods }: Estimate, { pinned }: EstimateView) => ({
  periods,
  pinned: pinned?.estimate.periods ?? [],
});

const drawn = (data: ShareChartData, { allYears }: EstimateView): ShareChartData =>
  allYears ? data : { ...data, periods: recentPeriods(data.periods) };

const pinLegend = ({ pinned }: EstimateView): LegendEntry[] =>
  pinned ? [{ label: pinned.label, colour: 'var(--ink)', dashed: true }] : [];

export function shareFigure(estimate: Estimate, { by }: Settings, view: EstimateView = {}): Figure {
  const data = { ...dataOf(estimate, view), layers: [] };
  const shown = drawn(data, view);
  const hasFigures = shown.periods.some(({ rangeOnly }) => !rangeOnly);

  return {
    title: SHARE_TITLE,
    caption: `The share of abstracts in LLM style, by ${by}, read from ${formatCounted(estimate.words, 'style word')}.${captionNotes(shown.periods)}`,
    legend: [
      ...(hasFigures ? [{ label: 'Estimate', colour: 'var(--accent)' }] : []),
      INTERVAL_ENTRY,
      ...pinLegend(view),
    ],
    chart: (width) => shareChart(shown, width, false),
    table: () => shareTable(data, view.range?.periods),
  };
}

/**
 * @param settings Those of the headline that it stands beside.
 * @param profiles In the estimate's order.
 */
export function etaFigure(
  estimate: EtaEstimate,
  settings: Settings,
  profiles: ProfileInfo[],
  view: EstimateView = {},
): Figure {
  const layers = layersOf(profiles, view.stack ?? 'model', estimate.alike);
  const data = { ...dataOf(estimate, view), layers };
  const shown = drawn(data, view);
  const reachesEdge = !estimate.periods[estimate.periods.length - 1].rangeOnly;
  const isLabelled = (width: number) =>
    reachesEdge && width >= ROOM_FOR_LABELS && layers.length <= MOST_LABELS;
  const { hasIntervals } = methodOf(estimate);

  return {
    title: ETA_TITLE,
    caption: [
      etaDifference(settings),
      placeboSentence(estimate),
      `By ${settings.by}, from ${formatCounted(estimate.words, 'word')}. A colour shows resemblance to a model, not its use.${captionNotes(shown.periods)}`,
    ]
      .filter(Boolean)
      .join('\n'),
    legend: (width) => [
      ...(layers.length === 0 ? [{ label: 'Total', colour: 'var(--accent)' }] : []),
      ...(isLabelled(width) ? [] : layers),
      ...(hasIntervals
        ? [layers[0] ? { ...INTERVAL_ENTRY, colour: '#8886' } : INTERVAL_ENTRY]
        : []),

      ...pinLegend(view),
    ],
    chart: (width) => shareChart(shown, width, isLabelled(width)),
    table: () => shareTable(data, view.range?.periods),
  };
}
