import {
  describeRange,
  isDated,
  isWithin,
  type MonthRange,
  type Period,
} from '../../calendar/periods.ts';
import { lineAt, lineFitter, type Line } from '../../math/regression.ts';
import { indicesWhere } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import { formatCounted } from '../../text/format.ts';

export const DEFAULT_BASELINE = '2015-01:2021-12';
/** In place of a range: the profiles' human sides are the baseline. */
export const REFERENCE = 'reference';

/** Two points always lie on a line, and say nothing about the noise around it. */
export const MIN_BASELINE_PERIODS = 3;

/** A line that falls below this part of its mean is not trusted: ratios to it blow up. */
const MIN_PREDICTED_SHARE = 0.25;

export interface BaselineFitter {
  /** The positions of the periods that lie wholly in the baseline range. */
  positions: number[];
  /** Eq. 2: the line through a word's frequencies, `counts / totals`, in those periods. */
  fit(counts: ArrayLike<number>, totals: ArrayLike<number>): Line;
}

/**
 * @param fewest The fewest periods to accept. With fewer than `MIN_BASELINE_PERIODS`, the fitted
 * line is flat.
 */
export function baselineFitter(
  periods: Period[],
  range: MonthRange,
  fewest = MIN_BASELINE_PERIODS,
): BaselineFitter {
  const positions = indicesWhere(periods, (period) => isWithin(period, range));
  if (positions.length === 0) {
    throw new Problem(
      `The baseline (${describeRange(range)}) holds no whole period with text, so the word frequencies to expect without LLMs are not known; add early years, move the baseline, or borrow one (--baseline reference).`,
    );
  }
  if (positions.length < fewest) {
    throw new Problem(
      `The baseline (${describeRange(range)}) holds ${formatCounted(positions.length, 'whole period')} with text, and a trend in word frequencies needs ${fewest}; widen the baseline range, ${periods[0].last > periods[0].first ? 'choose shorter periods, ' : ''}or borrow a baseline (--baseline reference).`,
    );
  }

  const fitLine = lineFitter(positions.map((t) => periods[t].first));
  const frequencies = new Float64Array(positions.length);
  return {
    positions,
    fit(counts, totals) {
      for (let i = 0; i < positions.length; i++) {
        frequencies[i] = counts[positions[i]] / totals[positions[i]];
      }
      const line = fitLine(frequencies);
      return positions.length < MIN_BASELINE_PERIODS ? { ...line, slope: 0 } : line;
    },
  };
}

/** Eq. 3: the frequency that the baseline predicts for a period. */
export const predictedIn = (baseline: Line, period: Period): number =>
  isDated(period) ? lineAt(baseline, period.first) : baseline.level;

/** Whether a ratio (Eq. 4) to this prediction means anything. */
export function isTrusted(baseline: Line, predicted: number): boolean {
  return baseline.level > 0 && predicted >= MIN_PREDICTED_SHARE * baseline.level;
}
