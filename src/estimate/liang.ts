import { randomBinomial, randomLcg } from 'd3-random';
import type { SentenceCounts } from '../counts/sentence-counts.ts';
import { clamp, sum } from '../math/vectors.ts';
import { Problem } from '../problem.ts';
import { tokenize } from '../text/tokenize.ts';

/**
 * The estimator of Liang and others (2024), "Mapping the Increasing Use of LLMs in Scientific
 * Papers". A sentence is a set of words, drawn from P if it is human and from Q if not.
 */
export interface LiangModel {
  /** log Q/P of a sentence with none of the words. */
  empty: number;
  /** What each word adds to that by being present. */
  weights: Map<string, number>;
}

/** The share of machine sentences, with its 95% interval. */
export interface LiangEstimate {
  alpha: number;
  low: number;
  high: number;
}

const MIN_SENTENCES = { human: 5, machine: 3 };

/** Beyond this log Q/P, a sentence is as good as certain. */
const REACH = 15;
const BINS_PER_UNIT = 10;
const RESAMPLES = 1000;

export function liangFromCounts(human: SentenceCounts, machine: SentenceCounts): LiangModel {
  const model: LiangModel = { empty: 0, weights: new Map() };
  for (const [word, inHuman] of human.containing) {
    const inMachine = machine.containing.get(word) ?? 0;
    if (inHuman < MIN_SENTENCES.human || inMachine < MIN_SENTENCES.machine) continue;
    const [p, q] = [inHuman / human.sentences, inMachine / machine.sentences];
    // The absence of a word that every sentence has would weigh infinitely.
    if (p >= 1 || q >= 1) continue;

    const absent = Math.log1p(-q) - Math.log1p(-p);
    model.empty += absent;
    model.weights.set(word, Math.log(q / p) - absent);
  }
  if (model.weights.size > 0) return model;
  throw new Problem('No word is common enough in both kinds of sentence; use larger profiles.');
}

/** The α in [0, 1] that maximises Σ n log(1 + α·excess), where excess = Q/P − 1. It is concave. */
function mostLikely(excess: number[], counts: number[], start: number): number {
  let [low, high, alpha] = [0, 1, start];
  while (high - low > 1e-9) {
    let [slope, curvature] = [0, 0];
    for (let i = 0; i < excess.length; i++) {
      const score = excess[i] / (1 + alpha * excess[i]);
      slope += counts[i] * score;
      curvature += counts[i] * score * score;
    }
    if (slope > 0) low = alpha;
    else high = alpha;

    const newton = alpha + slope / curvature;
    if (Math.abs(newton - alpha) < 1e-10) return alpha;
    alpha = newton > low && newton < high ? newton : (low + high) / 2;
  }
  return low === 0 ? 0 : high;
}

/**
 * Sentences, kept only as a histogram of log Q/P with each bin's mean. Memory and the cost of a
 * resample then do not grow with the corpus.
 */
export class ScoredSentences {
  sentences = 0;
  private readonly counts = new Float64Array(2 * REACH * BINS_PER_UNIT + 1);
  private readonly sums = new Float64Array(this.counts.length);

  constructor(private readonly model: LiangModel) {}

  add(sentence: string): void {
    let score = this.model.empty;
    for (const word of new Set(tokenize(sentence))) score += this.model.weights.get(word) ?? 0;
    score = clamp(score, -REACH, REACH);

    const bin = Math.round((score + REACH) * BINS_PER_UNIT);
    this.counts[bin]++;
    this.sums[bin] += score;
    this.sentences++;
  }

  /** The interval is the authors': percentiles over resamples of the sentences. */
  estimate(seed = 1): LiangEstimate {
    if (this.sentences === 0) throw new Problem('There are no sentences; choose other texts.');
    const bins = [...this.counts.keys()].filter((bin) => this.counts[bin] > 0);
    const counts = bins.map((bin) => this.counts[bin]);
    const excess = bins.map((bin) => Math.expm1(this.sums[bin] / this.counts[bin]));
    const alpha = mostLikely(excess, counts, 0.5);

    const binomial = randomBinomial.source(randomLcg(seed));
    const alphas = Float64Array.from({ length: RESAMPLES }, () => {
      // A multinomial draw, bin by bin.
      let [toDraw, remaining] = [sum(counts), sum(counts)];
      const drawn = counts.map((count) => {
        const taken = toDraw > 0 ? binomial(toDraw, count / remaining)() : 0;
        toDraw -= taken;
        remaining -= count;
        return taken;
      });
      return mostLikely(excess, drawn, clamp(alpha, 0.01, 0.99));
    }).sort();
    const percentile = (share: number) => alphas[Math.round(share * (RESAMPLES - 1))];
    return { alpha, low: percentile(0.025), high: percentile(0.975) };
  }
}
