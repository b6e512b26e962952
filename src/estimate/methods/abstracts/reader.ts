import { isWithin, yearOf, type MonthRange } from '../../../calendar/periods.ts';
import type { Factor } from '../../../counts/abstract-records.ts';
import { Z_95 } from '../../../math/critical-values.ts';
import { areSame, clamp, dot, sum } from '../../../math/vectors.ts';
import type { Interval, MeanScore } from '../../result.ts';
import { membersOf, sizeOf, type AbstractSet, type Cohort } from './abstract-corpus.ts';
import { HumanBaseline, type RecordParts } from './baseline.ts';
import type { Direction } from './direction.ts';
import type { Reach } from './effects.ts';
import { FINE, rebin } from './histogram.ts';
import { EDGES, Mixture, type MixtureFit } from './mixture.ts';
import { PARAMETERS } from './parameters.ts';
import { Reference } from './reference.ts';

/** The abstracts that an estimate reads, among those of their corpus. */
export interface AbstractsInput {
  read: AbstractSet;
  whole: AbstractSet;
  /** In a comparison by a column: that column, in which these abstracts share one value. */
  column?: Factor;
  /** Weigh the groups in every period as they are in the baseline. */
  fixedMix?: boolean;
  /** In a study that holds a column fixed: that column, and each record's weight. */
  standard?: { strata: Factor; weights: Float64Array };
}

/** The residual scores of some abstracts, and the share that is fitted to them. */
export interface Sample extends MonthRange, MixtureFit {
  cohorts: Cohort[];
  /** The weight of each member of the cohorts, in order. Null if all weights are equal. */
  recordWeights: Float64Array | null;
  /** The number of abstracts, or Kish's effective sample size if they are weighted. */
  size: number;
  fine: Float64Array;
  mean: number;
  variance: number;
}

/** How far the truth may lie below and above a share at 95%, by the causes of error. */
export type Errors = Record<'sampling' | 'own' | 'shared', { down: number; up: number }>;

/** Where a bin's edge moves to if the level or the scale is wrong by `by`. */
type Move = (edge: number, by: number) => number;

/**
 * An interval's lower end below this is set to 0. Its upper end is at least twice this, so that it
 * is never shown as 0%.
 */
const NEGLIGIBLE = 0.005;

/** The members of a study share a corpus's baseline, which takes longer to fit than their periods. */
const baselineCache = new WeakMap<AbstractSet, { key: unknown[]; baseline: HumanBaseline }>();

function baselineOf(
  whole: AbstractSet,
  direction: Direction,
  range: MonthRange | null,
  factors: Factor[],
) {
  const { corpus, cohorts } = whole;
  const key = [range?.first, range?.last, ...factors];
  const known = baselineCache.get(whole);
  if (known && areSame(key, known.key) && areSame(direction, known.baseline.reference.direction)) {
    return known.baseline;
  }

  const early = cohorts.filter((one) => range && isWithin(one, range) && one.members.length > 0);
  const baseline = new HumanBaseline(new Reference(corpus.model, direction), whole, early, factors);
  baselineCache.set(whole, { key, baseline });
  return baseline;
}

/** Scales the weights of each year's abstracts, so that they add up to the year's weight in a mix. */
function atYearMix(cohorts: Cohort[], given: Float64Array | null, mix: Map<number, number>) {
  const weights = given ?? new Float64Array(sizeOf(cohorts)).fill(1);
  let next = 0;
  for (const year of new Set(cohorts.map(({ first }) => yearOf(first)))) {
    const size = sizeOf(cohorts.filter(({ first }) => yearOf(first) === year));
    const own = weights.subarray(next, (next += size));
    const factor = (mix.get(year) ?? 0) / sum(own) || 0;
    for (let m = 0; m < size; m++) own[m] *= factor;
  }
  return weights;
}

/** Each record's weight in a linear combination of the samples' means. */
export const partsOf =
  (samples: Sample[], coefficients: number[]): RecordParts =>
  (use) =>
    samples.forEach(({ cohorts, recordWeights: weights }, s) => {
      const records = membersOf(cohorts);
      const factor = coefficients[s] / (weights ? sum(weights) : records.length);
      for (let m = 0; m < records.length; m++) use(records[m], factor * (weights ? weights[m] : 1));
    });

/** One direction and one baseline, with which any of a set's abstracts can be read. */
export class ShareReader {
  readonly baseline: HumanBaseline;
  readonly mixture: Mixture;
  /** The early abstracts of those that are read. */
  readonly early: Cohort[];
  private otherMixtures?: Mixture[];

  /** @param range The months that are taken to be human, if any. */
  constructor(
    readonly input: AbstractsInput,
    readonly direction: Direction,
    range: MonthRange | null,
    readonly leastShift: number = PARAMETERS.leastShift,
  ) {
    const { read, whole, column, standard } = input;
    const factors = new Set(
      [whole.corpus.records.group, column ?? [], standard?.strata ?? []].flat(),
    );
    this.baseline = baselineOf(whole, direction, range, [...factors]);
    this.mixture = new Mixture(this.baseline.shape, leastShift);
    this.early = read.cohorts.filter((cohort) => range && isWithin(cohort, range));
  }

  /** The corpus has so few early abstracts that its level is little more than the reference's. */
  get lacksEarlyYears(): boolean {
    return this.baseline.size < PARAMETERS.smallestBaseline;
  }

  /**
   * Whether the selected abstracts have so few early ones that their level comes mostly from the
   * rest of the corpus.
   */
  get leansOnCorpus(): boolean {
    return !this.lacksEarlyYears && sizeOf(this.early) < PARAMETERS.smallestBaseline;
  }

  /** The weight of each of some records, or null where they weigh alike. */
  private weightsOf(records: Uint32Array): Float64Array | null {
    const { read, standard, fixedMix } = this.input;
    const { corpus } = read;
    if (standard) return Float64Array.from(records, (i) => standard.weights[i]);
    if (!fixedMix || sizeOf(this.early) === 0) {
      return corpus.records.groupRates
        ? Float64Array.from(records, (i) => 1 / corpus.rateOf(i))
        : null;
    }

    // Each group is weighted to its size in the baseline. If one is absent, the others share its
    // weight.
    const { levels, codes } = corpus.records.group;
    const [before, now] = [membersOf(this.early), records].map((members) => {
      const sizes = new Float64Array(levels.length);
      for (const i of members) sizes[codes[i]]++;
      return sizes;
    });
    return Float64Array.from(records, (i) => before[codes[i]] / now[codes[i]] / corpus.rateOf(i));
  }

  /**
   * @param cohorts In order of date.
   * @param yearMix The weight that each year is to have, in place of its own.
   */
  read(cohorts: Cohort[], yearMix?: Map<number, number>): Sample {
    const { standard, fixedMix, read } = this.input;
    const isWeighted = standard || fixedMix || read.corpus.records.groupRates;
    let weights = isWeighted ? this.weightsOf(membersOf(cohorts)) : null;
    if (yearMix) weights = atYearMix(cohorts, weights, yearMix);

    const fine = new Float64Array(FINE.bins);
    let [next, total, squares] = [0, 0, 0];
    for (const cohort of cohorts) {
      const own = this.baseline.tally(cohort, weights?.subarray(next));
      for (let bin = 0; bin < fine.length; bin++) fine[bin] += own.fine[bin];
      next += cohort.members.length;
      total += own.total;
      squares += own.squares;
    }

    const weight = sum(fine);
    const size = weights ? weight ** 2 / dot(weights, weights) || 0 : weight;
    if (size > 0 && weights) fine.forEach((amount, bin) => (fine[bin] = (amount * size) / weight));
    const mean = total / weight;
    const [first, last] = [cohorts[0].first, Math.max(...cohorts.map(({ last }) => last))];
    const fit = this.mixture.fit(rebin(fine, EDGES));
    return {
      first,
      last,
      cohorts,
      recordWeights: weights,
      size,
      fine,
      mean,
      variance: squares / weight - mean ** 2,
      share: fit.share,
      weights: fit.weights,
      logLikelihood: fit.logLikelihood,
    };
  }

  private reachOf(sample: Sample) {
    return this.baseline.reach(partsOf([sample], [1]), this.input.column ? 1 : 0, sample);
  }

  /** Eq. 8: the likelihood's interval, and the share's moves under other levels, scales and least shifts. */
  errors(sample: Sample): Errors {
    const { fine, share } = sample;
    const { level, scale } = this.reachOf(sample);
    const errors = { own: { down: 0, up: 0 }, shared: { down: 0, up: 0 } };

    const counts = rebin(fine, EDGES);
    const { low, high } = this.mixture.interval(counts, sample);

    // A fitted share of 0 can stay 0 under a lower human level although much higher shares become
    // plausible, so this measures how far the interval's upper end moves.
    const hiddenMove = (move: Move, by: number) => {
      const moved = rebin(
        fine,
        EDGES.map((edge) => move(edge, by / Math.SQRT2)),
      );
      const upper = this.mixture.interval(moved, this.mixture.fit(moved)).high;
      return Math.sqrt(Math.max(0, upper ** 2 - high ** 2));
    };

    const addMoves = ({ own, shared }: Reach, move: Move) => {
      const ends = shared.map((part, side) => {
        const by = Math.hypot(own, part);
        const edges = EDGES.map((edge) => move(edge, side === 0 ? -by : by));
        const moved = this.mixture.fit(rebin(fine, edges)).share;
        return {
          move:
            share > 0 ? moved - share : Math.max(moved, hiddenMove(move, side === 0 ? -by : by)),
          ownPart: own / by,
          sharedPart: part / by,
        };
      });
      for (const [side, sign] of [
        ['down', -1],
        ['up', 1],
      ] as const) {
        const end = sign * ends[0].move > sign * ends[1].move ? ends[0] : ends[1];
        const size = Math.max(0, sign * end.move);
        errors.own[side] = Math.hypot(errors.own[side], size * end.ownPart);
        errors.shared[side] = Math.hypot(errors.shared[side], size * end.sharedPart);
      }
    };
    addMoves(level, (edge, by) => edge + by);
    addMoves(scale, (edge, by) => edge * Math.exp(by));

    this.otherMixtures ??= PARAMETERS.otherLeastShifts.map(
      (shift) => new Mixture(this.baseline.shape, shift),
    );
    const others = this.otherMixtures.map((mixture) => mixture.fit(counts).share);
    errors.shared.down = Math.hypot(errors.shared.down, share - Math.min(share, ...others));
    errors.shared.up = Math.hypot(errors.shared.up, Math.max(share, ...others) - share);
    return { ...errors, sampling: { down: share - low, up: high - share } };
  }

  /** The mean residual, which is 0 for human text and, unlike the share, can fall below that. */
  meanScore(sample: Sample): MeanScore {
    const { mean, variance, size } = sample;
    const { own, shared } = this.reachOf(sample).level;
    const sampling = Z_95 * Math.sqrt(Math.max(1, variance) / size);
    const [up, down] = shared.map((part) => Math.hypot(sampling, own, part));
    return { value: mean, low: mean - down, high: mean + up };
  }

  heavier(sample: Sample): number | null {
    return this.mixture.heavier(rebin(sample.fine, EDGES), sample);
  }
}

/** The 95% interval of a share. */
export function intervalOf(share: number, { sampling, own, shared }: Errors): Interval {
  const low = share - Math.hypot(sampling.down, own.down, shared.down);
  const high = share + Math.hypot(sampling.up, own.up, shared.up);
  return { low: low < NEGLIGIBLE ? 0 : low, high: clamp(high, 2 * NEGLIGIBLE, 1) };
}
