import { isDated, type Period } from '../../../calendar/periods.ts';
import { seriesOf } from '../../../counts/count-matrix.ts';
import { FOLDS } from '../../../counts/formats/profile-file.ts';
import { sum } from '../../../math/vectors.ts';
import type { BaselineSource } from '../../trends/baseline-source.ts';
import { baselineFitter } from '../../trends/baseline.ts';

/**
 * Eq. 2: what to expect of each word without LLMs: a line weighted by the periods' sizes, or a level.
 * The baseline's text is dealt into folds, like a profile's.
 */
export interface BaselineTrend {
  tokens: number;
  foldTokens: Float64Array;
  /** Fills in word w's count in each fold, and returns the slope of its frequency per month. */
  read(w: number, foldCounts: Float64Array): number;
  /** Months from the baseline's centre. */
  timeOf(period: Period): number;
  /** Σ tokens · time² over the baseline, which fixes the slope's variance. Infinite for a level. */
  timeSquares: number;
}

const middleOf = ({ first, last }: Period) => (first + last) / 2;

export function baselineTrendOf(source: BaselineSource): BaselineTrend {
  if (source.kind === 'reference') {
    return {
      tokens: source.tokens,
      foldTokens: source.foldTokens,
      read(w, foldCounts) {
        foldCounts.set(source.foldCounts.subarray(w * FOLDS, (w + 1) * FOLDS));
        return 0;
      },
      timeOf: () => 0,
      timeSquares: Infinity,
    };
  }

  const { matrix, range } = source;
  const { positions } = baselineFitter(matrix.periods, range);
  const sizes = positions.map((t) => matrix.tokens[t]);
  const tokens = sum(sizes);
  const centre = sum(positions.map((t, i) => sizes[i] * middleOf(matrix.periods[t]))) / tokens;
  const times = positions.map((t) => middleOf(matrix.periods[t]) - centre);
  const timeSquares = sum(times.map((time, i) => sizes[i] * time * time));

  const foldTokens = new Float64Array(FOLDS);
  sizes.forEach((size, i) => (foldTokens[i % FOLDS] += size));

  return {
    tokens,
    foldTokens,
    read(w, foldCounts) {
      const counts = seriesOf(matrix, w);
      let covariation = 0;
      foldCounts.fill(0);
      for (let i = 0; i < positions.length; i++) {
        foldCounts[i % FOLDS] += counts[positions[i]];
        covariation += counts[positions[i]] * times[i];
      }
      return covariation / timeSquares;
    },
    timeOf: (period) => (isDated(period) ? middleOf(period) - centre : 0),
    timeSquares,
  };
}
