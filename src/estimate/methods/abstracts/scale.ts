import { UNDATED, type MonthRange } from '../../../calendar/periods.ts';
import type { AbstractRecords } from '../../../counts/abstract-records.ts';
import { AbstractCorpus, type AbstractSet, type ScoredSet } from './abstract-corpus.ts';
import { fitBaseline, residualsOf, type HumanBaseline } from './baseline.ts';
import type { Direction } from './direction.ts';
import type { ShareReader } from './reader.ts';
import { ROOTS } from './scorer.ts';

const TELLING_WORDS = 10;

export interface TellingWords {
  /** The words whose use raises the score most, and those that lower it most. */
  raising: string[];
  lowering: string[];
}

/** Scores single abstracts as the share of abstracts does, and says which words weigh most. */
export class AbstractScale {
  private readonly sorted: Float64Array;
  /** Each word's mean root count in the abstracts that the scale was fitted to. */
  private readonly usual = new Map<string, number>();

  private constructor(
    private readonly direction: Direction,
    private readonly reference: ScoredSet,
    private readonly model: HumanBaseline,
    /** The months of the abstracts that the scale was fitted to, if those are taken to be human. */
    readonly baseline: MonthRange | null,
  ) {
    const { cohorts, corpus } = reference;
    this.sorted = residualsOf(model, reference, cohorts).sort();

    const { words, starts, word, count } = corpus.records.style;
    const totals = new Float64Array(words.length);
    for (const { members } of cohorts) {
      for (const i of members)
        for (let j = starts[i]; j < starts[i + 1]; j++) totals[word[j]] += ROOTS[count[j]];
    }
    words.forEach((one, w) => this.usual.set(one, totals[w] / this.sorted.length));
  }

  static ofBaseline({ direction, human, baseline }: ShareReader): AbstractScale {
    return new AbstractScale(direction, human, baseline, baseline.span);
  }

  /** For a corpus without early years, whose abstracts can only be ranked among themselves. */
  static within({ corpus, cohorts }: AbstractSet, direction: Direction): AbstractScale {
    const members = Uint32Array.from(cohorts.flatMap((cohort) => [...cohort.members]));
    const all = { ...cohorts[0], ...UNDATED, members };
    const set = { corpus, cohorts: [all], scores: corpus.scorer.score(direction) };
    return new AbstractScale(direction, set, fitBaseline(set), null);
  }

  /** Each record's score above what its length and date predict, in standard deviations. */
  standardScores(records: AbstractRecords): Float64Array {
    const corpus = new AbstractCorpus(records, this.reference.corpus.model);
    const cohorts = corpus.cohorts();
    const set = { corpus, cohorts, scores: corpus.scorer.score(this.direction) };
    const residuals = residualsOf(this.model, set, cohorts);
    const scores = new Float64Array(records.size);
    let next = 0;
    for (const { members } of cohorts)
      for (const i of members) scores[i] = residuals[next++] / this.model.spread;
    return scores;
  }

  /** The share of the scale's own abstracts that score lower. */
  shareBelow(score: number): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.sorted[middle] / this.model.spread < score) low = middle + 1;
      else high = middle;
    }
    return low / this.sorted.length;
  }

  /** A word tells by how much more than usual it is used, so "the" seldom does. */
  tellingWords(tokens: string[]): TellingWords {
    const counts = new Map<string, number>();
    for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
    const effects = [...counts].map(([word, count]) => {
      const excess = Math.max(0, Math.sqrt(count) - (this.usual.get(word) ?? Infinity));
      return { word, effect: excess * (this.direction.get(word) ?? 0) };
    });
    const strongest = effects
      .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
      .slice(0, TELLING_WORDS);
    const withSign = (sign: number) =>
      strongest.filter(({ effect }) => sign * effect > 0).map(({ word }) => word);
    return { raising: withSign(1), lowering: withSign(-1) };
  }
}
