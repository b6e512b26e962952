import { formatInterval, formatShare } from '../text/format.ts';
import { methodOf } from './methods/descriptions.ts';
import { intervalOfShare, type Reading, type Share } from './result.ts';
import type { Settings } from './settings.ts';
import { REFERENCE } from './trends/baseline.ts';

/** With a wider interval than this, a point estimate would only mislead. */
const TOO_WIDE = 0.6;

export const isBorrowed = ({ baseline, baselineCorpus }: Settings): boolean =>
  baseline === REFERENCE || baselineCorpus !== undefined;

/** Whether a share's figure is to be withheld, so that every view gives its interval alone. */
export function isRangeOnly(share: Pick<Share, 'low' | 'high'>, settings: Settings): boolean {
  const widest = isBorrowed(settings) ? methodOf(settings).widestIfBorrowed : TOO_WIDE;
  const { low, high } = intervalOfShare(share) ?? { low: 0, high: 0 };
  return widest === null || high - low > widest;
}

/** The figure, unless it is withheld. */
export const citableShare = ({ llm, rangeOnly }: Pick<Reading, 'llm' | 'rangeOnly'>) =>
  rangeOnly ? null : llm;

/** The marks that go with a share wherever it is shown: in a tooltip, a table or the terminal. */
export function cautionsOf({ rangeOnly, nearCeiling, poorFit }: Reading): string[] {
  return [
    ...(nearCeiling && !rangeOnly ? ['at or near the ceiling'] : []),
    ...(poorFit ? ['poor fit'] : []),
  ];
}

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
