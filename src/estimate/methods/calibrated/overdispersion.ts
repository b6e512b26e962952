import { clamp } from '../../../math/vectors.ts';
import type { Departures } from './departures.ts';
import { PARAMETERS } from './parameters.ts';
import type { WordWeights } from './word-weights.ts';

/**
 * Eq. 12: how many times noisier each period is than its size suggests, as when it repeats texts.
 * It is read from the rare words of the whole vocabulary, which vary by sampling and hardly by
 * drift, after taking out what the profiles explain.
 */
export class Overdispersion {
  private readonly squared: Float64Array;
  private readonly aligned: Float64Array;
  private readonly shifts: Float64Array;
  private readonly expected: Float64Array;
  private readonly tokens: Float64Array;
  private readonly fewestTokens: number;
  private readonly mostTokens: number;

  constructor(private readonly departures: Departures) {
    this.tokens = Float64Array.from(departures.periods, ({ tokens }) => tokens);
    this.fewestTokens = Math.min(...this.tokens);
    this.mostTokens = Math.max(...this.tokens);
    [this.squared, this.aligned, this.shifts, this.expected] = [0, 1, 2, 3].map(
      () => new Float64Array(this.tokens.length),
    );
  }

  /** Takes in word w, which `word` has just described. */
  add(w: number, word: WordWeights): void {
    const { rareCount } = PARAMETERS;
    const { level, pooledShift, burstiness } = word;
    if (level * this.mostTokens < rareCount.least || level * this.fewestTokens > rareCount.most)
      return;

    const departures = this.departures.read(w, word);
    for (let t = 0; t < departures.length; t++) {
      const count = level * this.tokens[t];
      if (count < rareCount.least || count > rareCount.most) continue;
      this.squared[t] += departures[t] ** 2 / level;
      this.aligned[t] += (departures[t] * pooledShift) / level;
      this.shifts[t] += pooledShift ** 2 / level;
      this.expected[t] += burstiness;
    }
  }

  /** @param leverage The baseline's variance in period t, per unit of a token's variance. */
  of(t: number, leverage: number): number {
    if (this.expected[t] === 0) return 1;
    const residual = this.squared[t] - (this.aligned[t] ** 2 / this.shifts[t] || 0);
    return clamp(
      (residual / this.expected[t] - leverage) * this.tokens[t],
      1,
      PARAMETERS.maxOverdispersion,
    );
  }
}
