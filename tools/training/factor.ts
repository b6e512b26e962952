import type { Factor } from '../../src/counts/abstract-records.ts';

/** A column of values as a factor, with the levels in order of first appearance. */
export function factorOf(values: readonly string[]): Factor {
  const places = new Map<string, number>();
  const codes = Uint32Array.from(values, (value) => {
    if (!places.has(value)) places.set(value, places.size);
    return places.get(value) as number;
  });
  return { levels: [...places.keys()], codes };
}
