/** Eq. 5 and 6: a period's scores as a mixture of the human shape and of that shape moved up. */
import { errorFunction } from 'simple-statistics';
import { factorize, solveFactorized } from '../../../math/cholesky.ts';
import { Z_95 } from '../../../math/critical-values.ts';
import { dot, sum } from '../../../math/vectors.ts';
import type { Interval } from '../../result.ts';
import { FINE, fineMiddle } from './histogram.ts';
import { PARAMETERS } from './parameters.ts';

/** Of the bins that the likelihood counts, in standard deviations. */
export const EDGES = Array.from({ length: 20 }, (_, i) => -2.5 + i / 2);

const BINS = EDGES.length + 1;
const SHIFTS = PARAMETERS.furtherShifts.length;
const PRIOR = PARAMETERS.shiftPrior;

/** No score is impossible, so one odd abstract cannot decide a fit. */
const FLOOR = { human: 1e-4, edited: 1e-5 };

/** The precision to which a share and the ends of its interval are found. */
const TOLERANCE = 0.001;
/**
 * Bisection can stop at a bracket this narrow, within which the likelihood's slope is nearly linear
 * in the share.
 */
const NEARLY_STRAIGHT = 0.04;

/**
 * Newton's method stops after a step that gains less log-likelihood than this. It converges
 * quadratically, so the remaining gain is negligible.
 */
const ENOUGH_GAIN = 0.05;

const kernelCache = new Map<string, Float64Array[]>();

/** For each bin, the part of each fine bin that lands in it after a shift and a blur. */
function kernelOf(shift: number, blur: number): Float64Array[] {
  const key = `${shift} ${blur}`;
  const below = (edge: number, fine: number) =>
    (1 + errorFunction((edge - shift - fineMiddle(fine)) / (blur * Math.SQRT2))) / 2;
  const kernel =
    kernelCache.get(key) ??
    Array.from({ length: BINS }, (_, bin) =>
      Float64Array.from({ length: FINE.bins }, (_, fine) => {
        const upper = bin < EDGES.length ? below(EDGES[bin], fine) : 1;
        return Math.max(0, upper - (bin > 0 ? below(EDGES[bin - 1], fine) : 0));
      }),
    );
  kernelCache.set(key, kernel);
  return kernel;
}

function componentOf(shape: Float64Array, shift: number, blur: number, floor: number) {
  const size = sum(shape);
  const parts = new Float64Array(
    kernelOf(shift, blur).map((row) => dot(row, shape) / size + floor),
  );
  const total = sum(parts);
  return parts.map((part) => part / total);
}

/** The maximum-likelihood share for a histogram of scores, with the weight of each shift. */
export interface MixtureFit {
  share: number;
  weights: Float64Array;
  logLikelihood: number;
}

export class Mixture {
  readonly human: Float64Array;
  /** Shift k in bin b is at `b * SHIFTS + k`. */
  private readonly edited = new Float64Array(BINS * SHIFTS);

  // These buffers are reused, since the fit runs at every move of a slider and must not allocate in
  // its inner loop.
  private readonly hessian = new Float64Array(SHIFTS * SHIFTS);
  private readonly gradient = new Float64Array(SHIFTS);
  private readonly step = new Float64Array(SHIFTS);
  private readonly ones = new Float64Array(SHIFTS);
  private readonly density = new Float64Array(BINS);

  /** @param shape The fine histogram of human scores. */
  constructor(shape: Float64Array, leastShift: number) {
    const { blur, furtherShifts } = PARAMETERS;
    this.human = componentOf(shape, 0, blur.human, FLOOR.human);
    furtherShifts.forEach((further, k) =>
      componentOf(shape, leastShift + further, blur.edited, FLOOR.edited).forEach(
        (part, bin) => (this.edited[bin * SHIFTS + k] = part),
      ),
    );
  }

  /** Eq. 5, into `density`. */
  private mix(share: number, weights: Float64Array): void {
    const { human, edited, density } = this;
    for (let b = 0; b < BINS; b++) {
      let part = 0;
      for (let k = 0; k < SHIFTS; k++) part += weights[k] * edited[b * SHIFTS + k];
      density[b] = (1 - share) * human[b] + share * part;
    }
  }

  /** Moves the weights to their best for a share, by Newton's method. The problem is concave. */
  private fitWeights(counts: Float64Array, share: number, weights: Float64Array): void {
    const { edited, density, hessian, gradient, step, ones } = this;
    for (let round = 0, gain = Infinity; round < 50 && gain > ENOUGH_GAIN; round++) {
      this.mix(share, weights);
      hessian.fill(0);
      for (let k = 0; k < SHIFTS; k++) {
        gradient[k] = PRIOR / weights[k];
        hessian[k * (SHIFTS + 1)] = gradient[k] / weights[k];
      }
      for (let b = 0; b < BINS; b++) {
        if (counts[b] === 0) continue;
        const ratio = share / density[b];
        for (let k = 0; k < SHIFTS; k++) {
          const slope = counts[b] * ratio * edited[b * SHIFTS + k];
          gradient[k] += slope;
          const bend = slope * ratio;
          for (let j = 0; j <= k; j++) hessian[k * SHIFTS + j] += bend * edited[b * SHIFTS + j];
        }
      }

      // The step keeps the sum of the weights, and stops short of making one negative.
      factorize(hessian, SHIFTS);
      step.set(gradient);
      solveFactorized(hessian, SHIFTS, step);
      solveFactorized(hessian, SHIFTS, ones.fill(1));
      const multiplier = sum(step) / sum(ones);
      let length = 1;
      for (let k = 0; k < SHIFTS; k++) {
        step[k] -= multiplier * ones[k];
        if (step[k] < 0) length = Math.min(length, (-0.9 * weights[k]) / step[k]);
      }
      for (let k = 0; k < SHIFTS; k++) weights[k] += length * step[k];
      gain = dot(gradient, step);
    }
    this.mix(share, weights);
  }

  /** Eq. 6: the profile log-likelihood of a share, maximised over the weights. */
  private profile(counts: Float64Array, share: number, weights: Float64Array): number {
    this.fitWeights(counts, share, weights);
    let total = 0;
    for (let b = 0; b < BINS; b++) total += counts[b] * Math.log(this.density[b]);
    for (let k = 0; k < SHIFTS; k++) total += PRIOR * Math.log(weights[k]);
    return total;
  }

  /** The derivative of the profile log-likelihood in the share, multiplied by the share. */
  private slope(counts: Float64Array, share: number, weights: Float64Array): number {
    this.fitWeights(counts, share, weights);
    let total = 0;
    for (let b = 0; b < BINS; b++) total += counts[b] * (1 - this.human[b] / this.density[b]);
    return total;
  }

  /**
   * Whether adding a little of any one shift raises the likelihood. If none does, the best share is
   * 0.
   */
  private anyShiftHelps(counts: Float64Array): boolean {
    const { human, edited } = this;
    return PARAMETERS.furtherShifts.some((_, k) => {
      let slope = 0;
      for (let b = 0; b < BINS; b++) slope += counts[b] * (edited[b * SHIFTS + k] / human[b] - 1);
      return slope > 0;
    });
  }

  fit(counts: Float64Array): MixtureFit {
    const even = () => new Float64Array(SHIFTS).fill(1 / SHIFTS);
    const weights = even();

    const none = { share: 0, weights: even(), logLikelihood: this.profile(counts, 0, even()) };
    if (!this.anyShiftHelps(counts)) return none;

    // The prior creates a second maximum at 0, so the maximum above 0 is found by bisection and
    // then compared with it.
    let [low, high, rise, fall] = [0, 1, NaN, NaN];
    const isNarrow = () => high < 1 && high - low <= Math.min(NEARLY_STRAIGHT, low / 4);
    while (high - low > TOLERANCE && !isNarrow()) {
      const middle = (low + high) / 2;
      const slope = this.slope(counts, middle, weights);
      if (slope > 0) [low, rise] = [middle, slope];
      else [high, fall] = [middle, slope];
    }
    if (low === 0) return none;

    const share = high === 1 ? 1 : low + ((high - low) * rise) / (rise - fall);
    const logLikelihood = this.profile(counts, share, weights);
    return logLikelihood > none.logLikelihood ? { share, weights, logLikelihood } : none;
  }

  /** The shares that a likelihood-ratio test at 5% does not reject. */
  interval(counts: Float64Array, best: MixtureFit): Interval {
    const endTowards = (limit: number) => {
      const weights = best.weights.slice();
      const isPlausible = (share: number) =>
        this.profile(counts, share, weights) >= best.logLikelihood - Z_95 ** 2 / 2;
      if (isPlausible(limit)) return limit;

      let [inside, outside] = [best.share, limit];
      while (Math.abs(outside - inside) > TOLERANCE) {
        const middle = (inside + outside) / 2;
        if (isPlausible(middle)) inside = middle;
        else outside = middle;
      }
      return outside;
    };
    return { low: endTowards(0), high: endTowards(1) };
  }

  /** The share with the heavier shifts, or null where the counts do not know it well enough. */
  heavier(counts: Float64Array, { share, weights }: MixtureFit): number | null {
    if (share === 0) return null;

    const { human, edited, density } = this;
    this.mix(share, weights);
    const excess = (k: number, b: number) => (edited[b * SHIFTS + k] - human[b]) / density[b];
    const information = this.hessian.map((_, at) => {
      const [k, j] = [Math.floor(at / SHIFTS), at % SHIFTS];
      const prior = k === j ? PRIOR / (share * weights[k]) ** 2 : 0;
      return prior + sum(counts.map((count, b) => count * excess(k, b) * excess(j, b)));
    });

    const isHeavier = weights.map((_, k) => Number(k >= PARAMETERS.lighterShifts));
    const solved = isHeavier.slice();
    factorize(information, SHIFTS);
    solveFactorized(information, SHIFTS, solved);
    const margin = Z_95 * Math.sqrt(dot(isHeavier, solved));
    const { points, partOfShare } = PARAMETERS.heavierMargin;
    return margin <= Math.min(points, partOfShare * share) ? share * dot(isHeavier, weights) : null;
  }
}
