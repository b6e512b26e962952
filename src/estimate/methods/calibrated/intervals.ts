import { solveOnSimplex, type SimplexProblem } from '../../../math/simplex-least-squares.ts';
import { dot, sum } from '../../../math/vectors.ts';
import type { Interval } from '../../result.ts';
import type { CalibratedFit } from './fit.ts';

/** The 95th percentile of χ² with one degree of freedom. */
export const CHI_SQUARED_95 = 3.841;
const ROUNDING = 1e-9;
const MAX_STEPS = 30;
const PRECISION = 0.002;

function chiSquared({ gram, moment }: SimplexProblem, eta: Float64Array): number {
  const n = eta.length;
  let total = 0;
  for (let i = 0; i < n; i++) {
    total -= 2 * moment[i] * eta[i];
    for (let j = 0; j < n; j++) total += eta[i] * eta[j] * gram[i * n + j];
  }
  return total;
}

/**
 * Text that has moved further than the profiles can take it shows that they, or the baseline, are
 * off. That must not narrow the interval, so such text counts as having just reached the ceiling.
 */
function withoutOvershoot(problem: SimplexProblem, best: Float64Array): SimplexProblem {
  const { gram, moment, lower } = problem;
  const n = best.length;
  const gradient = Array.from(
    moment,
    (value, i) => value - dot(gram.subarray(i * n, (i + 1) * n), best),
  );
  const overshoot = Math.min(...gradient.filter((_, i) => i > 0 && best[i] > lower[i] + ROUNDING));
  if (overshoot <= 0 || overshoot === Infinity) return problem;
  return { ...problem, moment: moment.map((value, i) => (i > 0 ? value - overshoot : value)) };
}

/**
 * Eq. 21, profile-likelihood intervals: the least and the most that some components can add up to in any
 * mixture that the data does not reject. Unlike a bootstrap's, they hold at the bounds, where most
 * shares are, and they involve no randomness.
 */
export function intervalFinder({
  eta,
  intervalObjective,
}: CalibratedFit): (components: number[]) => Interval {
  const problem = intervalObjective();
  const best = solveOnSimplex(problem, eta);
  const likelihood = withoutOvershoot(problem, best);
  const least = chiSquared(likelihood, best);

  return (components) => {
    const shareIn = (point: Float64Array) => sum(components.map((i) => point[i]));
    const scale = Math.sqrt(
      Math.max(1, ...components.map((i) => likelihood.gram[i * (eta.length + 1)])),
    );

    /** Seeks the Lagrange multiplier on the share at which χ² has risen by the critical value. */
    function end(direction: number): number {
      const solveAt = (multiplier: number, start: Float64Array) => {
        const moment = likelihood.moment.map(
          (value, i) => value + (components.includes(i) ? direction * multiplier : 0),
        );
        const point = solveOnSimplex({ ...likelihood, moment }, start);
        return {
          multiplier,
          point,
          share: shareIn(point),
          distance: Math.sqrt(Math.max(0, chiSquared(likelihood, point) - least) / CHI_SQUARED_95),
        };
      };

      let inside = { multiplier: 0, point: best, share: shareIn(best), distance: 0 };
      let outside = solveAt(1e4 * scale * scale, best);
      if (outside.distance <= 1) return outside.share;

      let multiplier = scale;
      for (
        let step = 0;
        step < MAX_STEPS && Math.abs(outside.share - inside.share) > PRECISION / 100;
        step++
      ) {
        const next = solveAt(multiplier, inside.point);
        if (Math.abs(next.distance - 1) < PRECISION) return next.share;
        if (next.distance < 1) inside = next;
        else outside = next;

        // The distance grows in proportion to the multiplier until a bound intervenes.
        multiplier /= Math.max(0.1, next.distance);
        if (
          !(multiplier > inside.multiplier && multiplier < outside.multiplier) ||
          step % 4 === 3
        ) {
          multiplier =
            inside.multiplier > 0
              ? Math.sqrt(inside.multiplier * outside.multiplier)
              : outside.multiplier / 4;
        }
      }
      return (
        inside.share +
        ((outside.share - inside.share) * (1 - inside.distance)) /
          (outside.distance - inside.distance)
      );
    }

    // The point estimate has a prior on the split, so it can lie just outside.
    const own = shareIn(eta);
    const low = Math.min(own, end(-1));
    return { low: low < ROUNDING ? 0 : low, high: Math.min(1, Math.max(own, end(1))) };
  };
}
