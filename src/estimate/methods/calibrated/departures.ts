import { isDated, yearOf, type Month, type Period } from '../../../calendar/periods.ts';
import { seriesOf, type CountMatrix } from '../../../counts/count-matrix.ts';
import { indicesWhere, sum } from '../../../math/vectors.ts';
import type { BaselineTrend } from './baseline-trend.ts';
import { PARAMETERS } from './parameters.ts';
import type { WordWeights } from './word-weights.ts';

/** The text that gets one estimate: one period, or the periods of a year together. */
export interface PooledPeriod extends Period {
  /** Positions in the matrix. */
  members: number[];
  tokens: number;
  /** Months from the baseline's centre. */
  time: number;
}

/** Every period, then each year that has several after `since`. */
export function pooledPeriodsOf(
  matrix: CountMatrix,
  trend: BaselineTrend,
  since: Month,
): PooledPeriod[] {
  const { periods } = matrix;
  const later = (period: Period) => isDated(period) && period.first > since;
  const years = [...new Set(periods.filter(later).map((period) => yearOf(period.first)))]
    .map((year) =>
      indicesWhere(periods, (period) => later(period) && yearOf(period.first) === year),
    )
    .filter((members) => members.length > 1);

  return [...periods.map((_, t) => [t]), ...years].map((members) => {
    const { label, first } = periods[members[0]];
    const tokens = sum(members.map((t) => matrix.tokens[t]));
    const time = sum(members.map((t) => matrix.tokens[t] * trend.timeOf(periods[t]))) / tokens;
    const { last } = periods[members[members.length - 1]];
    return {
      label: members.length > 1 ? String(yearOf(first)) : label,
      first,
      last,
      members,
      tokens,
      time,
    };
  });
}

/** How far a word's frequency is from its baseline in each period. */
export class Departures {
  /** Filled by `read`. */
  readonly values: Float64Array;
  private readonly perToken: Float64Array;
  private readonly times: Float64Array;

  constructor(
    private readonly matrix: CountMatrix,
    readonly periods: PooledPeriod[],
  ) {
    this.values = new Float64Array(periods.length);
    this.perToken = Float64Array.from(periods, ({ tokens }) => 1 / tokens);
    this.times = Float64Array.from(periods, ({ time }) => time);
  }

  /** Eq. 8. A rise that no profile could explain is a change of topic, and is cut off. */
  read(w: number, word: WordWeights): Float64Array {
    const { values, perToken, times, periods } = this;
    const { level, slope, frequency, burstiness } = word;
    const { clearErrors, topicErrors } = PARAMETERS;
    const counts = seriesOf(this.matrix, w);

    let explicable = 0;
    for (let p = 0; p < word.shift.length; p++) {
      explicable = Math.max(explicable, word.shift[p] + clearErrors * Math.sqrt(word.noise[p]));
    }
    const allowed = frequency + explicable;

    for (let t = 0; t < values.length; t++) {
      let count = 0;
      if (t < counts.length) count = counts[t];
      else for (const member of periods[t].members) count += counts[member];

      const departure = count * perToken[t] - level - slope * times[t];
      values[t] =
        departure <= allowed
          ? departure
          : Math.min(
              departure,
              allowed + topicErrors * Math.sqrt(burstiness * (allowed + perToken[t]) * perToken[t]),
            );
    }
    return values;
  }
}
