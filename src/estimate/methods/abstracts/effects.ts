/**
 * Eq. 4: a corpus's mean, shrunk towards 0, and the mean of each of its groups, shrunk towards the
 * corpus's.
 */

import { Z_95 } from '../../../math/critical-values.ts';
import { sum } from '../../../math/vectors.ts';
import type { Cells } from './cells.ts';

export interface EffectPrior {
  /** The variance of one abstract's value. */
  noise: number;
  /** The standard deviation of corpora's means, and how far below and above 0 one may lie. */
  corpus: { sd: number; low: number; high: number };
  /** The standard deviation of the means of one corpus's groups. */
  group: number;
}

/** For each cell, the number of early abstracts and the sum of their values. */
export type CellSums = Record<'sizes' | 'totals', Float64Array>;

/** How far the truth may lie from an effect, at 95%, in two independent parts. */
export interface Reach {
  /** The error that is specific to the group being estimated. */
  own: number;
  /** The error that the group shares with the corpus's other groups, downwards and upwards. */
  shared: [number, number];
}

const BACKFITTING_ROUNDS = 8;

export class Effects {
  /** The effect on the records of each cell. */
  readonly byCell: Float64Array;

  private corpus = 0;
  /** The weight of the prior in the corpus's mean. It is 1 without any early abstracts. */
  private priorPart = 1;
  private readonly byLevel: Float64Array[];
  private readonly sizes: Float64Array[];
  private readonly groupVariances: number[];

  /**
   * @param cells Of the corpus's groups, and then of any other columns whose values have effects.
   * @param hasGroups False where all abstracts are in one group, which is then the corpus.
   */
  constructor(
    sums: CellSums,
    private readonly cells: Cells,
    hasGroups: boolean,
    private readonly prior: EffectPrior,
  ) {
    const { factors } = cells;
    this.byLevel = factors.map(({ levels }) => new Float64Array(levels.length));
    this.sizes = factors.map(({ levels }) => new Float64Array(levels.length));
    this.groupVariances = factors.map((_, f) => (f > 0 || hasGroups ? prior.group ** 2 : 0));

    const rounds = factors.length > 1 ? BACKFITTING_ROUNDS : 1;
    for (let round = 0; round < rounds; round++) factors.forEach((_, f) => this.fit(f, sums));
    this.byCell = sums.sizes.map((_, cell) => this.at(cell));
  }

  private at(cell: number): number {
    return this.byLevel.reduce(
      (effect, own, f) => effect + own[this.cells.values[f][cell]],
      this.corpus,
    );
  }

  /** The weight of the prior in the effect of one level of factor `f`. */
  private shrinkage(f: number, level: number): number {
    const { noise } = this.prior;
    return noise / (noise + this.groupVariances[f] * this.sizes[f][level]);
  }

  /** Fits factor `f` to the residuals of the other factors. Factor 0 also fits the corpus's mean. */
  private fit(f: number, sums: CellSums): void {
    const { prior } = this;
    const [effects, sizes] = [this.byLevel[f].fill(0), this.sizes[f].fill(0)];
    if (f === 0) this.corpus = 0;

    const totals = new Float64Array(sizes.length);
    this.cells.values[f].forEach((level, cell) => {
      totals[level] += sums.totals[cell] - sums.sizes[cell] * this.at(cell);
      sizes[level] += sums.sizes[cell];
    });

    let centre = 0;
    if (f === 0) {
      const weighed = (amounts: Float64Array) =>
        sum(amounts.map((amount, level) => amount * this.shrinkage(0, level))) / prior.noise;
      const precision = prior.corpus.sd ** -2 + weighed(sizes);
      centre = this.corpus = weighed(totals) / precision;
      this.priorPart = prior.corpus.sd ** -2 / precision;
    }
    sizes.forEach((size, level) => {
      if (size > 0)
        effects[level] = (1 - this.shrinkage(f, level)) * (totals[level] / size - centre);
    });
  }

  /**
   * Eq. 7: the error of the mean effect on some records.
   * @param byCell Each cell's part in that mean.
   * @param ownFactor The factor that tells them from the others that they are compared with.
   */
  reach(byCell: Float64Array, ownFactor: number): Reach {
    const { noise, corpus } = this.prior;

    let onCorpus = 0;

    const variances = this.cells.factors.map(({ levels }, f) => {
      const parts = new Float64Array(levels.length);
      this.cells.values[f].forEach((level, cell) => (parts[level] += byCell[cell]));

      // A group with few early abstracts may belong to another field than the rest, so its prior
      // variance is widened towards that between corpora.
      const near = this.groupVariances[f];
      const far =
        f > 0 || near === 0
          ? near
          : near + (1 - this.priorPart) * Math.max(0, 2 * corpus.sd ** 2 - near);
      return sum(
        parts.map((part, level) => {
          const k = this.shrinkage(f, level);
          if (f === 0) onCorpus += part * k;
          return part ** 2 * (k ** 2 * far + ((1 - k) ** 2 * noise) / (this.sizes[f][level] || 1));
        }),
      );
    });

    const sampling = onCorpus ** 2 * corpus.sd ** 2 * this.priorPart * (1 - this.priorPart);
    const rest = Z_95 * Math.sqrt(sampling + sum(variances.filter((_, f) => f !== ownFactor)));
    const towards = (end: number) => Math.hypot(rest, onCorpus * this.priorPart * end);
    return {
      own: Z_95 * Math.sqrt(variances[ownFactor]),
      shared: [towards(corpus.low), towards(corpus.high)],
    };
  }
}
