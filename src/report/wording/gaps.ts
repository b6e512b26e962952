/** One gap between two shares, in numbers and in a few words. */
import { findingIn } from '../../estimate/study/differences.ts';
import type { Difference } from '../../estimate/study/study.ts';

/** −0.123 → "−12", in percentage points. */
export const formatPoints = (difference: number): string =>
  (100 * difference).toFixed(0).replace(/^-0$/, '0').replace('-', '−');

/** As `formatPoints`, but an end of an interval that lies beyond 0 never reads as 0. */
export const formatEnd = (end: number): string =>
  formatPoints(end) === '0' && end !== 0
    ? (100 * end).toPrecision(1).replace('-', '−')
    : formatPoints(end);

/** "−3 to 13". */
export const formatPointRange = ({ low, high }: Pick<Difference, 'low' | 'high'>): string =>
  low === null || high === null ? '' : `${formatEnd(low)} to ${formatEnd(high)}`;

/** "12 points (4 to 20)", or the interval alone where there is no single figure. */
export function describeGap(gap: Difference): string {
  const range = formatPointRange(gap);
  if (gap.rangeOnly) return `${range} points`;
  const size = formatPoints(gap.difference);
  return `${size} ${/^−?1$/.test(size) ? 'point' : 'points'}${range && ` (${range})`}`;
}

const VERDICTS = {
  clear: 'clear',
  alike: 'alike',
  unclear: 'may be chance',
  'too few': 'too few to tell',
};

/** What a reader should make of a gap, in a few words for a table. */
export function verdictOf(gap: Difference): string {
  if (gap.atCeiling === 2) return 'both at the ceiling';
  if (gap.low === null) return 'no interval';
  const verdict = VERDICTS[findingIn(gap)];
  const cautions = [gap.atCeiling > 0 && 'one at the ceiling', gap.unlikeDates && 'unlike months'];
  return [verdict, ...cautions].filter(Boolean).join('; ');
}
