import { formatInterval, formatShare } from '../text/format.ts';
import { methodOf } from './methods/descriptions.ts';
import { intervalOfShare, type Interval, type Reading } from './result.ts';
import type { Settings } from './settings.ts';
import { REFERENCE } from './trends/baseline.ts';

/** With a wider interval than this, a point estimate would only mislead. */
const TOO_WIDE = 0.6;

const namesOtherBaseline = ({ baseline, baselineCorpus }: Settings) =>
  baseline === REFERENCE || baselineCorpus !== undefined;

/**
 * Whether η's baseline comes from other texts than the corpus's own. It is always false for the
 * share of abstracts.
 */
export const isBorrowed = (settings: Settings): boolean =>
  methodOf(settings).widestIfBorrowed !== undefined && namesOtherBaseline(settings);

export const isTooWide = ({ low, high }: Interval, widest = TOO_WIDE): boolean =>
  high - low > widest;

/** Whether η's figure is to be withheld, so that every view gives its interval alone. */
export const isRangeOnly = (interval: Interval, settings: Settings): boolean =>
  isTooWide(interval, isBorrowed(settings) ? methodOf(settings).widestIfBorrowed : TOO_WIDE);

/** The figure, unless it is withheld. */
export const citableShare = ({ llm, rangeOnly }: Pick<Reading, 'llm' | 'rangeOnly'>) =>
  rangeOnly ? null : llm;

/** The marks that go with a share wherever it is shown: in a tooltip, a table or the terminal. */
function cautionsOf({ rangeOnly, nearCeiling, poorFit }: Reading): string[] {
  return [
    ...(nearCeiling && !rangeOnly ? ['at or near the ceiling'] : []),
    ...(poorFit ? ['poor fit'] : []),
  ];
}

/** The same for a table's cell, which also says where the figure is withheld. */
export const cautionsCell = (reading: Reading): string =>
  [...(reading.rangeOnly ? ['no single figure'] : []), ...cautionsOf(reading)].join('; ');

/** The sentences for a caption that explain a chart's ceiling marks and missing figures. */
export function captionNotes(periods: Pick<Reading, 'nearCeiling' | 'rangeOnly'>[]): string {
  const ranges = periods.some(({ rangeOnly }) => rangeOnly)
    ? ' Where only an interval is drawn, no single figure can be given.'
    : '';
  const ceiling = periods.some(({ nearCeiling, rangeOnly }) => nearCeiling && !rangeOnly)
    ? ' A triangle marks a share at or near the ceiling, where shares cannot be compared.'
    : '';
  return ranges + ceiling;
}

/** "97% (61% to 100%; at or near the ceiling)", or the interval alone if the figure is withheld. */
export function describeShare(period: Reading): string {
  const interval = intervalOfShare(period);
  if (period.rangeOnly) return interval ? formatInterval(interval) : 'no single figure';

  const notes = [...(interval ? [formatInterval(interval)] : []), ...cautionsOf(period)];
  return `${formatShare(period.llm)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

/**
 * Why no η is given beside a headline, if so. A handful of early abstracts gives a baseline against
 * which all text looks changed, and the paper's form has no interval to show that.
 */
export function etaObstacle(headline: Reading, settings: Settings): string | null {
  return headline.lacksEarlyYears && !namesOtherBaseline(settings)
    ? 'η needs more abstracts from before ChatGPT; add early years, or borrow a baseline from other texts (--baseline reference).'
    : null;
}
