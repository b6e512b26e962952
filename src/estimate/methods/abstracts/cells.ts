import type { Factor } from '../../../counts/abstract-records.ts';

/** The combinations of some factors' values that occur. Records of one cell share a level and a scale. */
export interface Cells {
  factors: Factor[];
  /** Each record's cell. */
  codes: ArrayLike<number>;
  /** For each factor, each cell's value of it. */
  values: number[][];
}

export function cellsOf(factors: Factor[]): Cells {
  const [first] = factors;
  if (factors.length === 1)
    return { factors, codes: first.codes, values: [[...first.levels.keys()]] };

  const known = new Map<number, number>();
  const values = factors.map((): number[] => []);
  const codes = new Uint32Array(first.codes.length).map((_, i) => {
    const key = factors.reduce((key, { levels, codes }) => key * levels.length + codes[i], 0);
    if (!known.has(key)) {
      known.set(key, known.size);
      factors.forEach(({ codes }, f) => values[f].push(codes[i]));
    }
    return known.get(key) ?? 0;
  });
  return { factors, codes, values };
}
