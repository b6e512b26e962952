import { PARAMETERS } from './parameters.ts';
import type { SumsOfSquares } from './score-model.ts';

export interface GoodnessOfFit {
  explained: number;
  poorFit: boolean;
}

/**
 * Eq. 23: how much of a period's deviation the profiles explain, and whether that is too little.
 * @param ofYear The same of its whole year, which decides where the period is too small to.
 */
export function goodnessOfFit(
  { deviation, residual, noise, profileNoise, misfit }: SumsOfSquares,
  total: number,
  ofYear?: GoodnessOfFit,
): GoodnessOfFit {
  const { clearDeviation, notableShare, minExplained } = PARAMETERS;
  const isNotable = total >= notableShare;
  const deviates = deviation > clearDeviation * noise;
  const gain = deviation - residual + profileNoise;
  const left = Math.max(0, residual - noise - profileNoise);
  const explained = gain > 0 && (deviation > noise || isNotable) ? gain / (gain + left) : 0;
  const poorFit = (deviates || isNotable) && explained < minExplained;

  const isConclusive = deviates || (poorFit && misfit > 0);
  if (!ofYear || isConclusive) return { explained, poorFit };
  const yearDecides = ofYear.poorFit || (isNotable && ofYear.explained >= minExplained);
  return yearDecides ? ofYear : { explained, poorFit };
}
