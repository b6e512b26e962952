import { factorize, solveFactorized } from '../../../math/cholesky.ts';
import { solveOnSimplex, type SimplexProblem } from '../../../math/simplex-least-squares.ts';
import { clamp, dot, sum } from '../../../math/vectors.ts';
import type { Bounds } from '../../bounds.ts';
import { PARAMETERS } from './parameters.ts';
import type { SumsOfSquares, ScoreModel } from './score-model.ts';

/** Keeps the covariance invertible when scores coincide, as those of identical profiles do. */
const JITTER = 1e-9;

export interface CalibratedFit extends SumsOfSquares {
  /** The human share, then each profile's. */
  eta: Float64Array;
  /** ½χ² of any η, up to a constant: the negative log-likelihood, without the priors. */
  likelihood: SimplexProblem;
  /** Eq. 21: the same for intervals. Where misfit leaves the split open, a weak prior stands in. */
  intervalObjective(): SimplexProblem;
  /** [p][j]: C⁻¹ × each profile's response. */
  weightedResponses: Float64Array[];
  /** The prior's split. */
  priorSplit: Float64Array;
  /** The part of the pooled score's error variance that comes from sampling in the period. */
  samplingPart: number;
}

/** Eq. 18, generalised least squares: AᵀC⁻¹A and AᵀC⁻¹y, with zeros for the human component. */
function normalEquations(
  model: ScoreModel,
  t: number,
  departure: Float64Array,
  shares: Float64Array,
  bounds: Bounds,
) {
  const { scores, responses } = model;
  const { covariance, samplingPart, misfitPart } = model.errors(t, shares);
  let trace = 0;
  for (let j = 0; j < scores; j++) trace += covariance[j * (scores + 1)];
  for (let j = 0; j < scores; j++) covariance[j * (scores + 1)] += JITTER * trace || 1;
  factorize(covariance, scores);

  const n = responses.length + 1;
  const gram = new Float64Array(n * n);
  const moment = new Float64Array(n);
  const weightedResponses = responses.map(({ shift }, p) => {
    const solved = shift.slice();
    solveFactorized(covariance, scores, solved);
    moment[p + 1] = dot(solved, departure);
    for (let q = 0; q <= p; q++) {
      gram[(p + 1) * n + q + 1] = gram[(q + 1) * n + p + 1] = dot(solved, responses[q].shift);
    }
    return solved;
  });
  return {
    likelihood: { gram, moment, lower: bounds.lower, upper: bounds.upper },
    weightedResponses,
    samplingPart,
    misfitPart,
  };
}

/**
 * Eq. 19: the matrix of Σ precision · (η − total · π)² / π, a Gaussian prior on how the total is split
 * that leaves the total itself free. Without it, noise always finds some profile to give a share to,
 * and clean text never reads 0. The precision is higher for a profile that edits heavily, since a
 * little of that one displaces much of the others.
 */
function penaltyMatrix(priorSplit: Float64Array, strengths: Float64Array): Float64Array {
  const n = priorSplit.length + 1;
  const usual = dot(priorSplit, strengths);
  const precision = strengths.map((strength) =>
    usual > 0 ? Math.max(1, strength / usual) ** 2 : 1,
  );
  const mean = dot(priorSplit, precision);

  const prior = new Float64Array(n * n);
  for (let p = 0; p < priorSplit.length; p++) {
    if (priorSplit[p] === 0) continue;
    for (let q = 0; q < priorSplit.length; q++) {
      if (priorSplit[q] > 0) prior[(p + 1) * n + q + 1] = mean - precision[p] - precision[q];
    }
    prior[(p + 1) * (n + 1)] += precision[p] / priorSplit[p];
  }
  return prior;
}

function withPrior(
  likelihood: SimplexProblem,
  prior: Float64Array,
  strength: number,
): SimplexProblem {
  const n = likelihood.moment.length;
  const gram = likelihood.gram.slice();
  for (let p = 1; p < n; p++) {
    for (let q = 1; q < n; q++)
      gram[p * n + q] += strength * prior[p * n + q] + PARAMETERS.totalRidge;
  }
  return { gram, moment: likelihood.moment, lower: likelihood.lower, upper: likelihood.upper };
}

/** Eq. 20: the expected square of the total, to which the prior's variance is proportional. */
function squaredTotal({ gram }: SimplexProblem, priorSplit: Float64Array, total: number): number {
  const n = priorSplit.length + 1;
  let information = PARAMETERS.totalRidge;
  for (let p = 1; p < n; p++) {
    for (let q = 1; q < n; q++)
      information += priorSplit[p - 1] * priorSplit[q - 1] * gram[p * n + q];
  }
  return total * total + 1 / information;
}

/** The priors on the split among the profiles that the bounds allow. */
function priorsFor(model: ScoreModel, bounds: Bounds) {
  const allowed = model.priorSplit.map((part, p) => (bounds.upper[p + 1] > 0 ? part : 0));
  const allowedTotal = sum(allowed);
  const priorSplit = allowed.map((part) => part / allowedTotal || 0);
  const strengths = Float64Array.from(model.responses, ({ shift }) => shift[model.scores - 1]);
  return {
    priorSplit,
    response: dot(priorSplit, strengths),
    uniform: penaltyMatrix(
      priorSplit,
      strengths.map(() => 1),
    ),
    byStrength: penaltyMatrix(priorSplit, strengths),
  };
}

/**
 * Eq. 20: feasible generalised least squares, in two steps. The first, with a weak prior, sizes the
 * errors, so that the second sees only misfit that no mixture removes. A period `inBaseline` is
 * near 0, and skips the first step.
 */
export function fitPeriod(
  model: ScoreModel,
  t: number,
  bounds: Bounds,
  inBaseline: boolean,
): CalibratedFit {
  const { priorSplit, response, uniform, byStrength } = priorsFor(model, bounds);
  const departure = model.departure(t);

  const guess = clamp(departure[model.scores - 1] / response || 0, 0, 1);
  let start: Float64Array = new Float64Array(priorSplit.length + 1);
  start[0] = 1 - guess;
  for (let p = 0; p < priorSplit.length; p++) start[p + 1] = priorSplit[p] * guess;

  if (!inBaseline) {
    const { likelihood } = normalEquations(model, t, departure, start.subarray(1), bounds);
    start = solveOnSimplex(
      withPrior(
        likelihood,
        uniform,
        PARAMETERS.splitPrior / squaredTotal(likelihood, priorSplit, guess),
      ),
      start,
    );
  }

  const { likelihood, weightedResponses, samplingPart, misfitPart } = normalEquations(
    model,
    t,
    departure,
    start.subarray(1),
    bounds,
  );
  const scale = squaredTotal(likelihood, priorSplit, 1 - start[0]);
  const strength = PARAMETERS.splitPrior + misfitPart * PARAMETERS.splitPriorUnderMisfit;
  const eta = solveOnSimplex(withPrior(likelihood, byStrength, strength / scale), start);
  const intervalObjective = () =>
    withPrior(likelihood, byStrength, (PARAMETERS.intervalSplitPrior * misfitPart) / scale);
  return Object.assign(model.sumsOfSquares(t, eta.subarray(1)), {
    eta,
    priorSplit: model.priorSplit,
    likelihood,
    intervalObjective,
    weightedResponses,
    samplingPart,
  });
}
