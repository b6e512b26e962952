import { quantile as quantileOfSome } from 'simple-statistics';

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;

/** Of a sample, so over n − 1. */
export function variance(values: number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

function dotOfTyped(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  // Typed arrays have their own loop, since one that has met many kinds of array is slower.
  if (ArrayBuffer.isView(a) && ArrayBuffer.isView(b)) return dotOfTyped(a, b);
  return sum(Array.from(a, (value, i) => value * b[i]));
}

/** Whether two lists hold identical items in the same order. */
export function areSame(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** Interpolated between neighbours, like R's default. NaN without values, like the mean. */
export const quantile = (values: ArrayLike<number>, p: number): number =>
  values.length > 0 ? quantileOfSome(Array.from(values), p) : NaN;

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** The positions of the items that pass a test. */
export function indicesWhere<T>(
  items: readonly T[],
  test: (item: T, index: number) => boolean,
): number[] {
  return items.flatMap((item, index) => (test(item, index) ? [index] : []));
}

export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}
