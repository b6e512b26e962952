import { METHOD_NAMES, METHODS, type Method } from '../../estimate/methods/descriptions.ts';
import { scoreOf, type Trial } from '../../estimate/validate/trials.ts';
import { formatCount, formatShare } from '../../text/format.ts';
import type { LegendEntry } from '../../report/figures/palette.ts';
import type { TableColumn, TableValue } from '../../text/table.ts';

export const METHOD_STYLES: Record<Method, LegendEntry> = {
  abstracts: { label: METHODS.abstracts.title, colour: 'var(--accent)' },
  calibrated: { label: METHODS.calibrated.title, colour: '#5a9367' },
  paper: { label: METHODS.paper.title, colour: 'var(--muted)' },
};
export const MISSED: LegendEntry = { label: 'Interval misses the truth', colour: '#dd7a1f' };
export const LEGEND = [...METHOD_NAMES.map((method) => METHOD_STYLES[method]), MISSED];

/** 0.0123 → "1.2": percentage points. */
export const formatError = (share: number): string => (100 * share).toFixed(1);
const percent = (share: number) => formatShare(share, 1);

export const SCORE_COLUMNS: TableColumn[] = [
  { label: 'Tests', format: formatCount },
  { label: 'Mean error, points', format: formatError },
  {
    label: 'Bias, points',
    format: (bias) => `${bias < 0 ? '−' : '+'}${formatError(Math.abs(bias))}`,
  },
  { label: 'Intervals holding the truth', format: formatShare },
  { label: 'Half-width, points', format: formatError },
];

export function scoreCells(trials: Trial[]): TableValue[] {
  if (trials.length === 0) return [0, null, null, null, null];
  const { error, bias, coverage, halfWidth } = scoreOf(trials);
  return [trials.length, error, bias, coverage, halfWidth];
}

export const TRIAL_COLUMNS: TableColumn[] = ['True share', 'Estimate', 'Low', 'High'].map(
  (label) => ({ label, format: percent }),
);
export const trialCells = ({ truth, llm, low, high }: Trial): TableValue[] => [
  truth,
  llm,
  low,
  high,
];

export function describeTrial({ truth, llm, low, high }: Trial): string {
  const interval = low === null || high === null ? '' : ` (${percent(low)} to ${percent(high)})`;
  return `True: ${percent(truth)}\nEstimated: ${percent(llm)}${interval}`;
}
