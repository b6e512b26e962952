import {
  CHATGPT_MONTH,
  isDated,
  isWithin,
  monthOf,
  type MonthRange,
  type Period,
} from '../calendar/periods.ts';
import { indicesWhere } from '../math/vectors.ts';
import type { Placebo } from './result.ts';
import type { BaselineSource } from './trends/baseline-source.ts';

export const CLEAN_2022: MonthRange = { first: monthOf(2022, 1), last: CHATGPT_MONTH - 1 };

export interface PlaceboPlan {
  /** The positions of the periods to read. */
  positions: number[];
  /** The baseline for reading them, which never contains them. */
  baseline: BaselineSource;
}

/** January to October 2022 or, with yearly periods, the last clean year. */
export function planPlacebo(periods: Period[], baseline: BaselineSource): PlaceboPlan | null {
  const clean = indicesWhere(periods, (period) => isDated(period) && period.last < CHATGPT_MONTH);
  const yearly = periods[0].last - periods[0].first === 11;
  const positions = yearly
    ? clean.slice(-1)
    : clean.filter((t) => isWithin(periods[t], CLEAN_2022));
  if (positions.length === 0) return null;

  if (baseline.kind !== 'own' || baseline.range.last < periods[positions[0]].first)
    return { positions, baseline };
  const last = periods[positions[0]].first - 1;
  return { positions, baseline: { ...baseline, range: { first: baseline.range.first, last } } };
}

/** Without an interval, a placebo reading above this is too large to pass over. */
const PLACEBO_LIMIT = 0.05;

/** Whether a placebo reads clearly too high, or scores clearly too low, which its share cannot show. */
export function placeboFault({ llm, low, meanScore }: Placebo): 'high' | 'low' | null {
  if (!meanScore) return low === undefined && llm > PLACEBO_LIMIT ? 'high' : null;
  if ((low ?? 0) > 0 || meanScore.low > 0) return 'high';
  return meanScore.high < 0 ? 'low' : null;
}
