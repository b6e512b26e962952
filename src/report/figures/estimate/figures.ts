import { ceilingCaption, isBorrowed } from '../../../estimate/cautions.ts';
import { describeWords } from '../../wording/settings.ts';
import type { Estimate } from '../../../estimate/result.ts';
import type { Settings } from '../../../estimate/settings.ts';
import { formatCounted } from '../../../text/format.ts';
import type { FigureContent } from '../../../app/charts/standalone-figure.ts';
import { shareChart, type ShareChartData } from './share-chart.ts';

const MOST_LABELS = 8;
/** In a narrower chart the layers are named in a legend, and not beside their ends. */
const ROOM_FOR_LABELS = 600;

function captionOf(data: ShareChartData, estimate: Estimate, settings: Settings): string {
  const words = `${formatCounted(estimate.words, 'word')} (${describeWords(settings)})`;
  const measure =
    settings.method === 'abstracts'
      ? `The share of abstracts, read from ${words}. It is a floor, since light edits go unseen.`
      : `Share of words, from ${words}.`;
  const split = data.isResemblance
    ? ' The colours show which model the style most resembles among those released by then. Models write much alike, and most have no profile, so this is not a record of which was used.'
    : ' Models write much alike, so the total is firmer than its split, and a model can get a share before it existed.';
  return `${measure}${data.layers.length > 0 ? split : ''}${ceilingCaption(data.periods)}`;
}

export function shareFigure(
  data: ShareChartData,
  estimate: Estimate,
  settings: Settings,
  pinLabel = 'Pinned',
): FigureContent {
  const isLabelled = (width: number) =>
    width >= ROOM_FOR_LABELS && data.layers.length <= MOST_LABELS;
  const isSplit = data.layers.length > 0;
  const isOfAbstracts = settings.method === 'abstracts';
  const isRangeOnly = isOfAbstracts && isBorrowed(settings);
  const interval = isSplit
    ? { label: '95% interval of the total (band and whiskers)', colour: '#8886' }
    : { label: '95% interval', colour: '#4a90bf55' };
  const range = { label: 'Range over other word sets and profiles', colour: 'var(--ink)' };
  return {
    title: `${isOfAbstracts ? 'Share of abstracts with LLM style' : 'LLM-style share (η)'}, by ${settings.by}${data.isResemblance ? ' and by the model that it resembles' : ''}`,
    caption: captionOf(data, estimate, settings),
    legend: (width) => [
      ...(isSplit || isRangeOnly ? [] : [{ label: 'Estimate', colour: 'var(--accent)' }]),
      ...(isLabelled(width) ? [] : data.layers),
      ...(settings.method === 'paper' ? [] : [interval]),
      ...(isOfAbstracts ? [] : [{ ...range, dotted: true }]),
      ...(data.pinned.length > 0 ? [{ label: pinLabel, colour: 'var(--ink)', dashed: true }] : []),
    ],
    // The share of abstracts is shown with its band alone. Its range is in the table.
    chart: (width) =>
      shareChart(
        isOfAbstracts ? { ...data, range: [], isRangeOnly } : data,
        width,
        isLabelled(width),
      ),
  };
}
