import { CHATGPT_MONTH, yearOf, type MonthRange } from '../../../calendar/periods.ts';
import { sum } from '../../../math/vectors.ts';
import { PARAMETERS } from './parameters.ts';

/** Joins neighbours of the same kind until each is large enough. A small rest joins the one before. */
function join(
  pools: number[][],
  isLarge: (pool: number[]) => boolean,
  kindOf: (position: number) => unknown,
): number[][] {
  const joined: number[][] = [];
  for (const [p, pool] of pools.entries()) {
    const kind = kindOf(pool[0]);
    const continues = (other?: number[]) => other !== undefined && kindOf(other[0]) === kind;
    const open = joined.at(-1);
    if (open && continues(open) && !isLarge(open)) open.push(...pool);
    else joined.push([...pool]);

    const [before, latest] = [joined.at(-2), joined[joined.length - 1]];
    if (before && continues(before) && !continues(pools[p + 1]) && !isLarge(latest)) {
      before.push(...latest);
      joined.pop();
    }
  }
  return joined;
}

/**
 * The positions of the periods that are read together: small periods within their year, and tiny
 * years with their neighbours. No pool reaches across the baseline's end or ChatGPT's release.
 */
export function poolPeriods(periods: MonthRange[], sizes: number[], baselineEnd: number) {
  const eraOf = (t: number) =>
    `${periods[t].first > baselineEnd} ${periods[t].last >= CHATGPT_MONTH} ${periods[t].first >= CHATGPT_MONTH}`;
  const reaches = (size: number) => (pool: number[]) => sum(pool.map((t) => sizes[t])) >= size;

  const withinYears = join(
    periods.map((_, t) => [t]),
    reaches(PARAMETERS.smallestPool),
    (t) => `${eraOf(t)} ${yearOf(periods[t].first)}`,
  );
  return join(withinYears, reaches(PARAMETERS.smallestYear), eraOf);
}
