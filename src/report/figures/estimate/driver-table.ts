import type { Drivers } from '../../../estimate/diagnostics/drivers.ts';
import type { TableData } from '../../../text/table.ts';

export const formatSignedPoints = (points: number): string =>
  `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(2)}`;
export const formatRatio = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

/** @param rangeOnly The share is withheld, and so are the parts of it. */
export const driverTable = ({ raising, lowering }: Drivers, rangeOnly: boolean): TableData => ({
  columns: [
    { label: 'Word' },
    { label: 'Use over baseline', format: formatRatio },
    { label: 'Points added', format: formatSignedPoints },
  ],
  rows: [...raising, ...lowering].map(({ word, ratio, adds }) => [
    word,
    ratio,
    rangeOnly ? null : 100 * adds,
  ]),
});
