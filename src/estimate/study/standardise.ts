/** Holds the mix of a column fixed across the members of a study, by direct standardisation. */
import { yearOf, type MonthRange } from '../../calendar/periods.ts';
import type { Factor } from '../../counts/abstract-records.ts';
import { sum } from '../../math/vectors.ts';
import { sizeOf, type Cohort } from '../methods/abstracts/abstract-corpus.ts';
import { earlyRange } from '../methods/abstracts/fit.ts';
import type { EstimateInput } from '../estimator.ts';

/** A member with fewer abstracts in a year has no say in that year's mix. */
const SMALLEST_YEAR = 20;

/** The abstracts of one member, and the months of its baseline. */
interface Sample {
  cohorts: Cohort[];
  baseline: MonthRange | null;
}

/**
 * Each record's weight, under which all members have the same mix of strata in each year. A stratum
 * counts as the harmonic mean of its sizes in the members. That mix has the least variance, and
 * leaves out any stratum that a member lacks.
 */
function commonMixWeights(samples: Sample[], { levels, codes }: Factor): Float64Array {
  const weights = new Float64Array(codes.length);
  const years = new Set(samples.flatMap(({ cohorts }) => cohorts.map((c) => yearOf(c.first))));
  for (const year of years) {
    const parts = samples.map(({ cohorts }) => {
      const own = cohorts.filter(({ first }) => yearOf(first) === year);
      const sizes = new Float64Array(levels.length);
      for (const { members } of own) for (const i of members) sizes[codes[i]]++;
      return { own, sizes, size: sizeOf(own) };
    });
    const large = parts.filter(({ size }) => size >= SMALLEST_YEAR);
    const deciding = large.length > 0 ? large : parts.filter(({ size }) => size > 0);
    const mix = levels.map((_, z) => deciding.length / sum(deciding.map((p) => 1 / p.sizes[z])));

    for (const { own, sizes } of parts) {
      for (const { members } of own) {
        for (const i of members) weights[i] = mix[codes[i]] / sizes[codes[i]];
      }
    }
  }
  return weights;
}

/** The share of the abstracts after the baselines that have no weight. */
function unmatchedShare(samples: Sample[], weights: Float64Array): number {
  let [all, unmatched] = [0, 0];
  for (const { cohorts, baseline } of samples) {
    for (const { first, members } of cohorts) {
      if (first >= 0 && baseline && first <= baseline.last) continue;
      all += members.length;
      for (const i of members) if (weights[i] === 0) unmatched++;
    }
  }
  return unmatched / all || 0;
}

/**
 * Gives these members of one corpus the same mix of strata, by setting each input's `standard`.
 * Returns the share of the abstracts after the baseline that had to be left out.
 */
export function standardise(inputs: EstimateInput[], strata: Factor): number {
  const members = inputs.flatMap((input) => {
    const { abstracts } = input;
    return abstracts
      ? { abstracts, cohorts: abstracts.read.cohorts, baseline: earlyRange(input) }
      : [];
  });
  const weights = commonMixWeights(members, strata);
  for (const { abstracts } of members) abstracts.standard = { strata, weights };
  return unmatchedShare(members, weights);
}
