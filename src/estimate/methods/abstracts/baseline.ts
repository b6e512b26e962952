import type { MonthRange } from '../../../calendar/periods.ts';
import type { Factor } from '../../../counts/abstract-records.ts';
import { Z_95 } from '../../../math/critical-values.ts';
import { dot, sum } from '../../../math/vectors.ts';
import { sizeOf, type AbstractSet, type Cohort } from './abstract-corpus.ts';
import { cellsOf, type Cells } from './cells.ts';
import { Effects, type EffectPrior, type Reach } from './effects.ts';
import { FINE, fineBin } from './histogram.ts';
import { PARAMETERS } from './parameters.ts';
import type { Reference } from './reference.ts';
import { REFERENCE_YEAR } from './style-model.ts';

/**
 * The last year that is assumed to have no LLM text. It also stands in for the date of an undated
 * text, and for the end of a missing baseline.
 */
const LAST_CLEAN_YEAR = 2022;

/** A floor on the variance of human scores, in case a few early abstracts happen to be very alike. */
const LEAST_VARIANCE = 0.25;

/** The middle of some months, in years. */
export const timeOf = ({ first, last }: MonthRange): number =>
  first < 0 ? LAST_CLEAN_YEAR : (first + last + 1) / 24;

/** For each cell: its early abstracts, and the sums of their scores z, their times t, and the products. */
function sumsOf(early: Cohort[], scores: Float64Array, { codes, values }: Cells, centre: number) {
  const [sizes, z, zz, t, tt, zt] = Array.from(
    { length: 6 },
    () => new Float64Array(values[0].length),
  );
  for (const cohort of early) {
    const { members } = cohort;
    const time = timeOf(cohort) - centre;
    for (let m = 0; m < members.length; m++) {
      const cell = codes[members[m]];
      const score = scores[members[m]];
      sizes[cell]++;
      z[cell] += score;
      zz[cell] += score * score;
      t[cell] += time;
      tt[cell] += time * time;
      zt[cell] += score * time;
    }
  }
  return { sizes, z, zz, t, tt, zt };
}

/** Calls `use` with each of some records and its weight in a mean. */
export type RecordParts = (use: (record: number, part: number) => void) => void;

/** The residuals of some abstracts: their fine histogram, their sum and that of their squares. */
export interface Tally {
  fine: Float64Array;
  total: number;
  squares: number;
}

/** What a corpus's human abstracts score: the reference, sharpened by its early years, down to none. */
export class HumanBaseline {
  /** The number of early abstracts. */
  readonly size: number;
  /** Their months. */
  readonly span: MonthRange | null;
  /** The fine histogram of human residuals: the reference's abstracts and the corpus's own. */
  readonly shape: Float64Array;
  /** Every record's standard score. */
  readonly scores: Float64Array;

  private readonly drift: number;
  private readonly cells: Cells;
  private readonly level: Effects;
  /** One over each cell's scale. */
  private readonly perScale: Float64Array;
  private readonly tallyCache = new WeakMap<Cohort, Tally>();
  /** The effects on (variance − 1) / 2, which approximates the log of the scale. */
  private readonly scale: Effects;
  private readonly trend: Record<'atCentre' | 'slope' | 'variance' | 'centre', number>;

  /**
   * @param whole All the corpus's abstracts, whichever of them are to be read.
   * @param early Its cohorts that are taken to be human.
   * @param factors Its groups, and then any other columns whose values have levels of their own.
   */
  constructor(
    readonly reference: Reference,
    whole: AbstractSet,
    readonly early: Cohort[],
    factors: Factor[],
  ) {
    const { spread } = whole.corpus.model;
    this.size = sizeOf(early);
    this.cells = cellsOf(factors);
    this.drift = spread.drift;
    this.scores = reference.standardScores(whole.corpus);
    this.span = early[0]
      ? { first: early[0].first, last: Math.max(...early.map(({ last }) => last)) }
      : null;

    const { codes } = factors[0];
    const one = codes[whole.cohorts.find(({ members }) => members.length > 0)?.members[0] ?? 0];
    const hasGroups = whole.cohorts.some(({ members }) => members.some((i) => codes[i] !== one));

    const widened = (value: number, by: number) => Math.hypot(value, by * reference.imbalance);
    const { sd, low, high } = spread.level;
    const levelPrior = {
      noise: 1,
      corpus: { sd: widened(sd, 1), low: widened(low, Z_95), high: widened(high, Z_95) },
      group: widened(PARAMETERS.betweenGroups.level, 1 / 2),
    };

    const centre =
      sum(early.map((one) => timeOf(one) * one.members.length)) / this.size || REFERENCE_YEAR;
    const { sizes, z, zz, t, tt, zt } = sumsOf(early, this.scores, this.cells, centre);
    const effectsOn = (totals: Float64Array, prior: EffectPrior) =>
      new Effects({ sizes, totals }, this.cells, hasGroups, prior);

    const usual = spread.trend.mean;
    const atCentre = usual * (centre - REFERENCE_YEAR);
    const levelsAt = (slope: number) =>
      effectsOn(
        z.map((total, c) => total - sizes[c] * atCentre - slope * t[c]),
        levelPrior,
      );

    // The slope is fitted within groups, so that a change in the mix of groups is not mistaken for
    // a trend.
    const first = levelsAt(usual).byCell;
    const variance = 1 / (sum(tt) + spread.trend.sd ** -2);
    const slope =
      usual +
      variance * sum(zt.map((total, c) => total - (atCentre + first[c]) * t[c] - usual * tt[c]));
    this.trend = { atCentre, slope, variance, centre };
    this.level = levelsAt(slope);

    const excess = this.level.byCell.map((own, c) => {
      const level = atCentre + own;
      const squares =
        zz[c] -
        2 * (level * z[c] + slope * zt[c] - level * slope * t[c]) +
        sizes[c] * level ** 2 +
        slope ** 2 * tt[c];
      return (squares - sizes[c]) / 2;
    });
    const reach = Z_95 * spread.scale.sd;
    this.scale = effectsOn(excess, {
      noise: reference.scaleNoise,
      corpus: { sd: spread.scale.sd, low: reach, high: reach },
      group: PARAMETERS.betweenGroups.scale,
    });
    this.perScale = this.scale.byCell.map((own) => Math.max(LEAST_VARIANCE, 1 + 2 * own) ** -0.5);

    this.shape = reference.shape.slice();
    for (const { fine } of early.map((cohort) => this.tally(cohort))) {
      for (let bin = 0; bin < fine.length; bin++) this.shape[bin] += fine[bin];
    }
  }

  /** The trend's part of the human level at a time. */
  trendAt(time: number): number {
    const { atCentre, slope, centre } = this.trend;
    return atCentre + slope * (time - centre);
  }

  /** A standard score, above what a human abstract of the record's group and time would have. */
  residual(score: number, record: number, trend: number): number {
    const cell = this.cells.codes[record];
    return (score - trend - this.level.byCell[cell]) * this.perScale[cell];
  }

  /** @param weights One for each of the cohort's members. */
  tally(cohort: Cohort, weights?: Float64Array): Tally {
    const known = !weights && this.tallyCache.get(cohort);
    if (known) return known;

    const { members } = cohort;
    const trend = this.trendAt(timeOf(cohort));
    const fine = new Float64Array(FINE.bins);
    // These are declared separately, since V8 allocates at every addition to a number declared by
    // destructuring.
    let total = 0;
    let squares = 0;
    for (let m = 0; m < members.length; m++) {
      const residual = this.residual(this.scores[members[m]], members[m], trend);
      const weight = weights ? weights[m] : 1;
      fine[fineBin(residual)] += weight;
      total += weight * residual;
      squares += weight * residual * residual;
    }
    const tally = { fine, total, squares };
    if (!weights) this.tallyCache.set(cohort, tally);
    return tally;
  }

  private byCell(parts: RecordParts): Float64Array {
    const totals = new Float64Array(this.perScale.length);
    parts((record, part) => (totals[this.cells.codes[record]] += part));
    return totals;
  }

  /**
   * The variance that the human level adds to a contrast between times, whose coefficients sum to 0.
   * The corpus's own level cancels. Its trend, its drift and a change in its mix of groups do not.
   */
  contrastVariance(parts: RecordParts, times: number[], coefficients: number[]): number {
    const { own, shared } = this.level.reach(this.byCell(parts), 0);
    const steps = times
      .slice(1)
      .map((time, t) => (time - times[t]) * sum(coefficients.slice(t + 1)) ** 2);
    return (
      (own ** 2 + Math.max(...shared) ** 2) / Z_95 ** 2 +
      this.trend.variance * dot(coefficients, times) ** 2 +
      this.drift ** 2 * sum(steps)
    );
  }

  /** Eq. 7: how far the true level and scale of some records may lie from the fitted ones. */
  reach(parts: RecordParts, ownFactor: number, range: MonthRange) {
    const byCell = this.byCell(parts);
    const time = timeOf(range);
    const [start, end] = this.span
      ? [this.span.first / 12, (this.span.last + 1) / 12]
      : [-Infinity, LAST_CLEAN_YEAR];
    const years = 1 + Math.max(0, start - time, time - end);
    const ofTrend = this.trend.variance * (time - this.trend.centre) ** 2;

    const withDrift = (effects: Effects, variance: number): Reach => {
      const { own, shared } = effects.reach(byCell, ownFactor);
      const [down, up] = shared.map((part) => Math.hypot(part, Z_95 * Math.sqrt(variance)));
      return { own, shared: [down, up] };
    };
    return {
      level: withDrift(this.level, this.drift ** 2 * years + ofTrend),
      scale: withDrift(this.scale, PARAMETERS.scaleDrift ** 2 * years),
    };
  }
}
