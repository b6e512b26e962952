import type { Drivers } from '../../../estimate/diagnostics/drivers.ts';
import type { TableData } from '../../../app/charts/table.ts';

export const formatPoints = (points: number): string =>
  `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(2)}`;
export const formatRatio = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`;

export const driverTable = ({ raising, lowering }: Drivers): TableData => ({
  columns: [
    { label: 'Word' },
    { label: 'Use over baseline', format: formatRatio },
    { label: 'Points added', format: formatPoints },
  ],
  rows: [...raising, ...lowering].map(({ word, ratio, adds }) => [word, ratio, 100 * adds]),
});
