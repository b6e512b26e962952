import { FOLDS } from '../../../counts/formats/profile-file.ts';
import type { Profile } from '../../../counts/profile-set.ts';
import { sum } from '../../../math/vectors.ts';
import { Problem } from '../../../problem.ts';
import type { ScoreSums } from './score-sums.ts';

/** Fewer folds than this cannot say how sure a profile is. */
const MIN_FOLDS = 3;

/** What a profile does to the scores. */
export interface Response {
  /** [j]: machine minus human score, measured on texts that the weights have not seen. */
  shift: Float64Array;
  /** [j][j]: its covariance, from the spread between folds. */
  covariance: Float64Array;
}

/** Eq. 10. */
export function responseOf(profile: Profile, p: number, sums: ScoreSums, scores: number): Response {
  const sides = [
    { sign: 1, scored: sums.machine, tokens: profile.byFold.machineTokens },
    { sign: -1, scored: sums.human, tokens: profile.byFold.humanTokens },
  ];
  const folds = Math.min(...sides.map(({ tokens }) => tokens.filter((size) => size > 0).length));
  if (folds < MIN_FOLDS) {
    throw new Problem(
      `The profile ${profile.id} has too few texts to be calibrated; add texts or leave it out.`,
    );
  }

  const shift = new Float64Array(scores);
  const influence = new Float64Array(FOLDS * scores);
  for (const { sign, scored, tokens } of sides) {
    const total = sum(tokens);
    for (let j = 0; j < scores; j++) {
      const ofFold = (k: number) => scored[(p * FOLDS + k) * scores + j];
      const mean = sum(tokens.map((_, k) => ofFold(k))) / total;
      shift[j] += sign * mean;
      for (let k = 0; k < FOLDS; k++) {
        influence[k * scores + j] += (sign * (ofFold(k) - mean * tokens[k])) / total;
      }
    }
  }

  // Bessel's correction, times the variance of Student's t for a spread from few folds.
  const inflation = (folds / (folds - 1)) * ((folds - 1) / Math.max(0.5, folds - 3));
  const covariance = new Float64Array(scores * scores);
  for (let k = 0; k < FOLDS; k++) {
    for (let i = 0; i < scores; i++) {
      const own = inflation * influence[k * scores + i];
      for (let j = 0; j < scores; j++)
        covariance[i * scores + j] += own * influence[k * scores + j];
    }
  }
  return { shift, covariance };
}
