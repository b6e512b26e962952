import { simultaneous95 } from '../../math/critical-values.ts';
import { clamp } from '../../math/vectors.ts';
import { methodOf } from '../methods/descriptions.ts';
import type { Interval, PeriodEstimate } from '../result.ts';

import { periodsOf } from './standings.ts';
import type { ChoiceOutcome, Difference, StudyGroup } from './study.ts';
import { areUnlike } from './timing.ts';

/** How far the truth may lie below and above a share, at 95%. */
export interface Margin {
  down: number;
  up: number;
  /** The part of the error variance that is not from the member's own sample of texts. */
  systematic: number;
}

/** A member's share in one period. */
export interface Side {
  group: StudyGroup;
  period: PeriodEstimate;
  margin: Margin | null;
}

/**
 * The interval of a difference, from the margins of its two shares (the method of variance
 * estimates recovery).
 * @param widening The factor on a 95% margin that allows for the number of comparisons.
 */
export function differenceInterval(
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

function differenceOf(a: Side, b: Side, comparisons: number, widening: number): Difference {
  const { label } = a.period;
  const difference = a.period.llm - b.period.llm;
  const { sharedError } = methodOf(a.group.settings);
  const shared = a.group.corpus === b.group.corpus ? sharedError : 0;
  return {
    period: label,
    a: a.group.name,
    b: b.group.name,
    difference,
    ...(a.margin && b.margin
      ? differenceInterval(difference, [a.margin, b.margin], { shared, widening })
      : { low: null, high: null }),
    comparisons,
    rangeOnly: a.period.rangeOnly || b.period.rangeOnly,
    atCeiling: [a, b].filter(({ period }) => period.nearCeiling).length,
    unlikeDates: areUnlike(a.group.timing[label], b.group.timing[label]),
  };
}

/**
 * Every pair in every period, the earliest first.
 * @param sides For each member, its periods.
 * @param given The number of comparisons, where these members are only some of a study's.
 */
export function differencesOf(sides: Side[][], given?: number): Difference[] {
  const all = sides.flat();
  const periods = periodsOf(sides.flatMap((own) => own[0]?.group ?? [])).toReversed();
  return periods.flatMap(({ label }) => {
    const present = all.filter(({ period }) => period.label === label);
    const comparisons = given ?? (present.length * (present.length - 1)) / 2;
    const widening = comparisons > 1 ? simultaneous95(comparisons) / simultaneous95(1) : 1;
    return present.flatMap((a, i) =>
      present.slice(i + 1).map((b) => differenceOf(a, b, comparisons, widening)),
    );
  });
}

/** Whether the data says which of the two is higher. */
export const isClear = ({ low, high, atCeiling }: Difference): boolean =>
  low !== null && high !== null && (low > 0 || high < 0) && atCeiling < 2;

/** The same difference with its two members swapped. */
export function reversed(gap: Difference): Difference {
  const [low, high] = [gap.high, gap.low].map((end) => (end === null ? null : -end));
  return { ...gap, a: gap.b, b: gap.a, difference: -gap.difference, low, high };
}

/** A period's differences with the higher share first: the clear ones, then the rest, by size. */
export function gapsIn(differences: Difference[], period: string): Difference[] {
  return differences
    .filter((gap) => gap.period === period)
    .map((gap) => (gap.difference < 0 ? reversed(gap) : gap))
    .sort((x, y) => Number(isClear(y)) - Number(isClear(x)) || y.difference - x.difference);
}

/** The gap of `a` over `b` under one choice, if both have an estimate. */
export function gapUnder({ study }: ChoiceOutcome, { a, b, period }: Difference) {
  const gap = gapsIn(study.differences, period).find((own) =>
    [own.a, own.b].every((name) => name === a || name === b),
  );
  return gap && gap.a !== a ? reversed(gap) : gap;
}
