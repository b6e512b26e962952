import { isWithin, type MonthRange } from '../../../calendar/periods.ts';
import { FOLDS } from '../../../counts/formats/profile-file.ts';
import { dot, sum } from '../../../math/vectors.ts';
import type { PooledPeriod } from './departures.ts';
import { PARAMETERS } from './parameters.ts';
import type { ScoreSums } from './score-sums.ts';
import type { WordWeights } from './word-weights.ts';

// Eq. 13. A design effect says how many times more a score scatters than independent words would.

const varianceOf = ({ humanCovariance, baselineBias }: ScoreSums, j: number) =>
  humanCovariance[j * (baselineBias.length + 1)];

/** [j]: from the scatter of the corpus's own periods around its baseline. */
export function designEffectsInBaseline(
  sums: ScoreSums,
  periods: PooledPeriod[],
  range: MonthRange,
  tokensOf: (t: number) => number,
): Float64Array {
  const { minDesignEffect, designEffectPriorPeriods: priorPeriods } = PARAMETERS;
  const inBaseline = [...periods.keys()].filter(
    (t) => periods[t].members.length === 1 && isWithin(periods[t], range),
  );
  const tokens = inBaseline.map(tokensOf);

  return sums.baselineBias.map((_, j) => {
    const squares = inBaseline.map(
      (t, i) => sums.departure[j * periods.length + t] ** 2 * tokens[i],
    );
    const scatter = sum(squares) / varianceOf(sums, j) || 0;
    return Math.max(
      minDesignEffect,
      (scatter + priorPeriods * minDesignEffect) / (inBaseline.length - 2 + priorPeriods),
    );
  });
}

/** [j]: from the scatter between the folds of the profiles' human sides, where there is no such baseline. */
export function designEffectsInFolds(
  sums: ScoreSums,
  { profiles, scores, priorSplit }: WordWeights,
): Float64Array {
  return sums.baselineBias.map((_, j) => {
    const scatter = Float64Array.from(profiles, ({ byFold, humanTokens }, p) => {
      const scored = byFold.humanTokens.map((_, k) => sums.human[(p * FOLDS + k) * scores + j]);
      const mean = sum(scored) / humanTokens;
      const squares = byFold.humanTokens.map((tokens, k) => (scored[k] - mean * tokens) ** 2);
      return sum(squares) / humanTokens / varianceOf(sums, j) || 0;
    });
    return Math.max(PARAMETERS.minDesignEffect, dot(priorSplit, scatter), scatter[j] ?? 0);
  });
}
