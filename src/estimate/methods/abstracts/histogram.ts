/** Scores are tallied in fine bins, from which wider bins with any edges can be read. */
export const FINE = { from: -4, width: 0.125, bins: 104 };

/** The end bins take all that lies beyond them. */
export function fineBin(score: number): number {
  const bin = Math.floor((score - FINE.from) / FINE.width);
  return bin < 0 ? 0 : bin >= FINE.bins ? FINE.bins - 1 : bin;
}

export const fineMiddle = (bin: number): number => FINE.from + (bin + 0.5) * FINE.width;

/** The amount at or below a score, with each bin's spread evenly over it. */
export function cumulative(fine: Float64Array): (score: number) => number {
  const below = new Float64Array(FINE.bins + 1);
  for (let bin = 0; bin < FINE.bins; bin++) below[bin + 1] = below[bin] + fine[bin];

  return (score) => {
    const place = Math.max(0, (score - FINE.from) / FINE.width);
    const bin = Math.floor(place);
    return bin >= FINE.bins ? below[FINE.bins] : below[bin] + (place - bin) * fine[bin];
  };
}

/** The amounts between some edges, and beyond the first and the last. */
export function rebin(fine: Float64Array, edges: number[]): Float64Array {
  const upTo = cumulative(fine);
  const amounts = new Float64Array(edges.length + 1);
  for (let bin = 0, before = 0; bin < amounts.length; bin++) {
    const total = upTo(bin < edges.length ? edges[bin] : Infinity);
    amounts[bin] = total - before;
    before = total;
  }
  return amounts;
}
