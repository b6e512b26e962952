/** Holds the mix of a column fixed across the members of a study, by direct standardisation. */
import { isWithin, yearOf, type MonthRange } from '../../calendar/periods.ts';
import type { Factor } from '../../counts/abstract-records.ts';
import { sum } from '../../math/vectors.ts';
import { sizeOf, type Cohort, type ScoredSet } from '../methods/abstracts/abstract-corpus.ts';
import { fitBaseline, residualsOf } from '../methods/abstracts/baseline.ts';
import { PARAMETERS } from '../methods/abstracts/parameters.ts';
import type { EstimateInput } from '../estimator.ts';

/** A member with fewer abstracts in a year has no say in that year's mix. */
const SMALLEST_YEAR = 20;
/** Strata with fewer abstracts in the baseline share one model of human scores. */
const SMALLEST_STRATUM = 100;
const BACKFITTING_ROUNDS = 100;

/** The abstracts of one member, and the months of its baseline. */
interface Sample {
  cohorts: Cohort[];
  baseline: MonthRange;
}

const byDate = (a: Cohort, b: Cohort) => a.first - b.first;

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

/** The cohorts of each stratum, in order of date. */
function splitBy(cohorts: Cohort[], stratumOf: (record: number) => number, strata: number) {
  const split = Array.from({ length: strata }, (): Cohort[] => []);
  for (const cohort of cohorts.toSorted(byDate)) {
    const members = split.map((): number[] => []);
    for (const i of cohort.members) members[stratumOf(i)].push(i);
    members.forEach((own, z) => {
      if (own.length > 0) split[z].push({ ...cohort, members: Uint32Array.from(own) });
    });
  }
  return split;
}

/** The members' effects in the additive model of a table of members by strata. */
function memberEffects(table: { size: number; total: number }[][]): number[] {
  const meanOf = (cells: { size: number; total: number }[], others: number[]) =>
    sum(cells.map(({ size, total }, k) => total - size * others[k])) /
      sum(cells.map(({ size }) => size)) || 0;
  const columns = table[0].map((_, z) => table.map((row) => row[z]));

  let effects = table.map(() => 0);
  for (let round = 0; round < BACKFITTING_ROUNDS; round++) {
    const ofStrata = columns.map((column) => meanOf(column, effects));
    effects = table.map((row) => meanOf(row, ofStrata));
  }
  return effects;
}

/**
 * The scores above the cut of each record's own stratum. People write differently from one stratum
 * to the next, so without this a reweighted period would no longer match its member's baseline.
 */
function scoresWithinStrata(
  set: Omit<ScoredSet, 'cohorts'>,
  samples: Sample[],
  { levels, codes }: Factor,
): Float64Array {
  const { scale } = set.corpus;
  const early = samples.map(({ cohorts, baseline }) =>
    cohorts.filter((c) => isWithin(c, baseline)),
  );
  const whole = { ...set, cohorts: early.flat().sort(byDate) };
  const pooled = fitBaseline(whole);
  if (pooled.sparse) return set.scores;

  const sizes = new Uint32Array(levels.length);
  for (const { members } of whole.cohorts) for (const i of members) sizes[codes[i]]++;
  let strata = 1;
  const places = sizes.map((size) => (size >= SMALLEST_STRATUM ? strata++ : 0));
  const split = (cohorts: Cohort[]) => splitBy(cohorts, (i) => places[codes[i]], strata);

  // A member's own way of writing must not be put down to the strata in which it is common.
  const effects = memberEffects(
    early.map((cohorts) =>
      split(cohorts).map((own) => ({
        size: sizeOf(own),
        total: sum(residualsOf(pooled, whole, own)),
      })),
    ),
  );
  const levelled = set.scores.slice();
  early.forEach((cohorts, g) => {
    for (const { members } of cohorts)
      for (const i of members) levelled[i] -= effects[g] / scale[i];
  });

  const adjusted = set.scores.slice();
  const human = split(whole.cohorts);
  split(samples.flatMap(({ cohorts }) => cohorts)).forEach((cohorts, z) => {
    const from = sizeOf(human[z]) >= SMALLEST_STRATUM ? human[z] : whole.cohorts;
    const model = fitBaseline({ ...set, scores: levelled, cohorts: from });
    const residuals = residualsOf(model, whole, cohorts);
    let next = 0;
    for (const { members } of cohorts) {
      for (const i of members) adjusted[i] = (residuals[next++] - model.cut) / scale[i];
    }
  });
  return adjusted;
}

/** The share of the abstracts after the baselines that have no weight. */
function unmatchedShare(samples: Sample[], weights: Float64Array): number {
  let [all, unmatched] = [0, 0];
  for (const { cohorts, baseline } of samples) {
    for (const { first, members } of cohorts) {
      if (first >= 0 && first <= baseline.last) continue;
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
  const members = inputs.flatMap(({ abstracts, baseline }) => {
    if (!abstracts || baseline.kind === 'reference') return [];
    const early = abstracts.baseline.cohorts.filter((cohort) => isWithin(cohort, baseline.range));
    // A member that will get no estimate must not narrow the mix of the others.
    if (sizeOf(early) < PARAMETERS.smallestBaseline) return [];
    return [{ abstracts, cohorts: abstracts.read.cohorts, baseline: baseline.range }];
  });

  const weights = commonMixWeights(members, strata);
  const rescored = new WeakMap<Float64Array, Float64Array>();
  function rescore(scores: Float64Array): Float64Array {
    const { corpus } = members[0].abstracts.read;
    const adjusted =
      rescored.get(scores) ?? scoresWithinStrata({ corpus, scores }, members, strata);
    rescored.set(scores, adjusted);
    return adjusted;
  }
  for (const { abstracts } of members) abstracts.standard = { weights, rescore };
  return unmatchedShare(members, weights);
}
