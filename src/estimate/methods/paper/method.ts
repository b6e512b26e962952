import type { Profile } from '../../../counts/profile-set.ts';
import { crossProducts } from '../../../math/cross-products.ts';
import { solveOnSimplex } from '../../../math/simplex-least-squares.ts';
import { dot } from '../../../math/vectors.ts';
import type { Bounds } from '../../bounds.ts';

export interface MixtureFit {
  /** The human share, then each profile's. */
  eta: Float64Array;
  /** How many words had a trusted baseline in the period. */
  wordsUsed: number;
  /** Σ(r − 1)²: how far the period is from its baseline. */
  deviation: number;
  /** What is left of that after the fit. */
  residual: number;
}

/** The columns of Eq. 5: ones for human text, then machine over human frequency per profile. */
export function profileRatios(profiles: Profile[], words: number[]): Float64Array[] {
  const ratios = profiles.map(
    ({ human, machine, humanTokens, machineTokens }) =>
      new Float64Array(words.map((w) => machine[w] / machineTokens / (human[w] / humanTokens))),
  );
  return [new Float64Array(words.length).fill(1), ...ratios];
}

/**
 * Eq. 6 for each period. A NaN ratio leaves that word out of that period.
 *
 * Since Ση = 1, subtracting 1 from r and from every column leaves the objective as it is, and
 * takes the profiles' large common part out of the Gram matrix.
 */
export function fitPaperMethod(
  ratios: Float64Array[],
  columns: Float64Array[],
  bounds: Bounds[],
): MixtureFit[] {
  const n = columns.length;
  const shifts = subtractOne(columns).map(({ excess }) => excess);
  const departures = subtractOne(ratios);
  const fullGram = crossProducts(shifts, shifts);
  const moments = crossProducts(
    departures.map(({ excess }) => excess),
    shifts,
  );
  let eta: Float64Array | undefined;

  return departures.map(({ excess, leftOut }, t) => {
    const gram = gramWithout(fullGram, shifts, leftOut);
    const moment = moments.subarray(t * n, (t + 1) * n);
    eta = solveOnSimplex({ gram, moment, ...bounds[t] }, eta);

    const deviation = dot(excess, excess);
    let residual = deviation - 2 * dot(moment, eta);
    for (let i = 0; i < n; i++) residual += eta[i] * dot(gram.subarray(i * n, (i + 1) * n), eta);
    return { eta, wordsUsed: excess.length - leftOut.length, deviation, residual };
  });
}

/** For each list: ratio − 1, with 0 for a NaN, and the positions of the NaNs. */
function subtractOne(lists: Float64Array[]) {
  const all = new Float64Array(lists.length * lists[0].length);
  return lists.map((ratio, i) => {
    const excess = all.subarray(i * ratio.length, (i + 1) * ratio.length);
    const leftOut: number[] = [];
    for (let w = 0; w < ratio.length; w++) {
      if (Number.isNaN(ratio[w])) leftOut.push(w);
      else excess[w] = ratio[w] - 1;
    }
    return { excess, leftOut };
  });
}

/** Few words are left out of a period, so taking theirs away is cheaper than summing anew. */
function gramWithout(fullGram: Float64Array, shifts: Float64Array[], leftOut: number[]) {
  const n = shifts.length;
  const gram = fullGram.slice();
  if (leftOut.length === shifts[0].length) return gram.fill(0);

  for (const w of leftOut) {
    for (let i = 1; i < n; i++) {
      for (let j = 1; j < n; j++) gram[i * n + j] -= shifts[i][w] * shifts[j][w];
    }
  }
  return gram;
}
