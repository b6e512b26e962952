import { simultaneous95 } from '../../math/critical-values.ts';
import { clamp } from '../../math/vectors.ts';
import type { Fit } from '../estimator.ts';
import { methodOf } from '../methods/descriptions.ts';
import type { Interval, Share } from '../result.ts';
import type { Difference, Member, Standing, Study } from './study.ts';
import { areUnlike } from './timing.ts';

/** How far the truth may lie below and above a share, at 95%. */
export interface Margin {
  down: number;
  up: number;
  /** The part of the error variance that is not from the member's own sample of texts. */
  systematic: number;
}

/** A member's share in one period or in the window. */
export interface Side {
  member: Pick<Member, 'corpus' | 'settings'>;
  standing: Standing;
  margin: Margin | null;
}

/** What a gap against all the other abstracts is set against. */
export const THE_REST = 'all the others';

export function marginOf(
  { llm, low, high }: Share,
  uncertainty: Fit['uncertainty'],
): Margin | null {
  if (low === null || high === null) return null;
  return { down: llm - low, up: high - llm, systematic: uncertainty?.systematic() ?? 0 };
}

/**
 * The interval of a difference, from the margins of its two shares (the method of variance
 * estimates recovery).
 * @param widening The factor on a 95% margin that allows for the number of comparisons.
 */
function differenceInterval(
  difference: number,
  [a, b]: [Margin, Margin],
  { shared, widening }: { shared: number; widening: number },
): Interval {
  const correlation = shared * Math.sqrt(a.systematic * b.systematic);
  const combined = (x: number, y: number) =>
    widening * Math.sqrt(x * x + y * y - 2 * correlation * x * y);

  return {
    low: clamp(difference - combined(a.down, b.up), -1, 1),
    high: clamp(difference + combined(a.up, b.down), -1, 1),
  };
}

/**
 * By the number of comparisons, the Bonferroni factor that widens a 95% margin. It is cached since
 * it is slow to compute.
 */
const wideningCache = new Map<number, number>();

/** @param comparisons The number of gaps that are looked at together. */
export function differenceOf(a: Side, b: Side, comparisons: number): Difference {
  const widening =
    wideningCache.get(comparisons) ?? simultaneous95(comparisons) / simultaneous95(1);
  wideningCache.set(comparisons, widening);

  const difference = a.standing.llm - b.standing.llm;
  const shared = a.member.corpus === b.member.corpus ? methodOf(a.member.settings).sharedError : 0;
  return {
    period: a.standing.label,
    a: a.standing.name,
    b: b.standing.name,
    difference,
    ...(a.margin && b.margin
      ? differenceInterval(difference, [a.margin, b.margin], { shared, widening })
      : { low: null, high: null }),
    comparisons,
    rangeOnly: a.standing.rangeOnly || b.standing.rangeOnly,
    atCeiling: [a, b].filter(({ standing }) => standing.nearCeiling).length,
    unlikeDates: areUnlike(a.standing.timing, b.standing.timing),
  };
}

/** @param given The number of comparisons in the whole study, if these are only some of its members. */
export function pairsOf(sides: Side[], given?: number): Difference[] {
  const comparisons = given ?? (sides.length * (sides.length - 1)) / 2;
  return sides.flatMap((a, i) => sides.slice(i + 1).map((b) => differenceOf(a, b, comparisons)));
}

/** Every pair in every period, the earliest first. */
export function differencesOf(all: Side[], given?: number): Difference[] {
  const inOrder = all.toSorted((a, b) => a.standing.first - b.standing.first);
  return [...new Set(inOrder.map(({ standing }) => standing.label))].flatMap((label) =>
    pairsOf(
      all.filter(({ standing }) => standing.label === label),
      given,
    ),
  );
}

/** Two shares are alike if their gap is surely within this. */
export const ALIKE_WITHIN = 0.1;

/** An interval that reaches further than this to each side could hide a large gap. */
const TOO_ROUGH = 0.15;

export const halfWidthOf = ({ low, high }: Difference): number => ((high ?? 1) - (low ?? -1)) / 2;

/** What a gap shows. One that is not clear may be small, or there may be too little text to see it. */
export function findingIn(gap: Difference): 'clear' | 'alike' | 'unclear' | 'too few' {
  if (isClear(gap)) return 'clear';
  if (gap.low === null || gap.high === null || gap.atCeiling === 2) return 'unclear';
  if (Math.max(-gap.low, gap.high) <= ALIKE_WITHIN) return 'alike';
  return halfWidthOf(gap) > TOO_ROUGH ? 'too few' : 'unclear';
}

/** Whether the data says which of the two is higher. */
export const isClear = ({ low, high, atCeiling }: Difference): boolean =>
  low !== null && high !== null && (low > 0 || high < 0) && atCeiling < 2;

/** The same difference with its two members swapped. */
export function reversed(gap: Difference): Difference {
  const [low, high] = [gap.high, gap.low].map((end) => (end === null ? null : -end));
  return { ...gap, a: gap.b, b: gap.a, difference: -gap.difference, low, high };
}

/** A gap whose figure is withheld goes by the middle of its interval. */
export const centreOf = (gap: Difference) =>
  gap.rangeOnly ? ((gap.low ?? 0) + (gap.high ?? 0)) / 2 : gap.difference;

const RANKS = { clear: 0, unclear: 1, alike: 1, 'too few': 2 };

/** The clear ones first and those with too few abstracts last, each by size. */
const byInterest = (gaps: Difference[]) =>
  gaps.toSorted(
    (x, y) =>
      RANKS[findingIn(x)] - RANKS[findingIn(y)] || Math.abs(centreOf(y)) - Math.abs(centreOf(x)),
  );

/** Pairs with the higher share first. */
const higherFirst = (pairs: Difference[]): Difference[] =>
  byInterest(pairs.map((gap) => (centreOf(gap) < 0 ? reversed(gap) : gap)));

/** The gaps that a study's answer is about, the most telling first. */
export function leadingGaps({ against, window }: Pick<Study, 'against' | 'window'>): Difference[] {
  if (against === 'pairs') return higherFirst(window.pairs);
  return against === 'rest' ? byInterest(window.rest) : window.pairs;
}

/** The same gap in another study, if both its sides have an estimate there. */
export function gapUnder({ window }: Study, { a, b }: Difference): Difference | undefined {
  const gap = [...window.rest, ...window.pairs].find((own) =>
    [own.a, own.b].every((name) => name === a || name === b),
  );
  return gap && gap.a !== a ? reversed(gap) : gap;
}
