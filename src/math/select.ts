import { quickselect } from 'simple-statistics';

/** The value at position `k` of the sorted values, in linear time. It reorders them. */
export function kthSmallest(values: Float64Array, k: number): number {
  // The library's types name only plain arrays, but it does no more than index them.
  quickselect(values as unknown as number[], k);
  return values[k];
}
