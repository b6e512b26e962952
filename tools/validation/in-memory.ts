import { UNDATED } from '../../src/calendar/periods.ts';
import type { TextPair } from '../../src/corpus/read/pairs.ts';
import { FOLDS, profileId, type ProfileInfo } from '../../src/counts/formats/profile-file.ts';
import { assembleProfile, type Profile } from '../../src/counts/profile-counts.ts';
import { estimate } from '../../src/estimate/methods/estimators.ts';
import type { EtaPeriod } from '../../src/estimate/result.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import type { Method } from '../../src/estimate/methods/descriptions.ts';
import { chooseWords } from '../../src/estimate/word-set.ts';
import { sum } from '../../src/math/vectors.ts';
import { foldOf } from '../../src/profiles/folds.ts';
import { tokenize } from '../../src/text/tokenize.ts';
import type { WordLists } from '../../src/text/word-lists.ts';

/** A text as its distinct words' positions and their counts. */
export interface Bag {
  words: Int32Array;
  counts: Int32Array;
  tokens: number;
}

export interface Sample {
  pair: TextPair;
  fold: number;
  human: Bag | null;
  machine: Bag | null;
}

/**
 * Counts texts once, so that hundreds of random splits can be estimated without writing files.
 * Only the counting is done here: word sets and estimates are the product's.
 */
export class InMemory {
  private readonly positions = new Map<string, number>();
  private vocabulary: string[] = [];

  constructor(private readonly lists: WordLists) {}

  read(pairs: TextPair[]): Sample[] {
    const samples = pairs.map((pair) => ({
      pair,
      fold: foldOf(pair.id),
      human: pair.human === null ? null : this.bagOf(pair.human),
      machine: pair.machine === null ? null : this.bagOf(pair.machine),
    }));
    this.vocabulary = [...this.positions.keys()];
    return samples;
  }

  /** The estimates for one undated text, with the training texts' human side as the baseline. */
  estimate(training: Sample[][], text: Bag[], methods: Method[]): EtaPeriod[] {
    const size = this.vocabulary.length;
    const profiles = training.map((samples) => this.profileOf(samples));
    const counts = new Float64Array(size);
    for (const bag of text) bag.words.forEach((w, i) => (counts[w] += bag.counts[i]));
    const matrix = {
      words: this.vocabulary,
      counts,
      periods: [UNDATED],
      tokens: Float64Array.of(sum(counts)),
      documents: Float64Array.of(text.length),
      positions: new Map(),
      span: UNDATED,
      tooCoarse: 0,
    };
    const baseline = { kind: 'reference' as const, ...this.referenceOf(training) };

    return methods.map((method) => {
      const settings = resolveSettings({ method, baseline: 'reference' });
      const { words } = chooseWords(this.vocabulary, profiles, settings, this.lists);
      return estimate({ matrix, profiles, words, baseline, settings }, { intervals: true })
        .periods[0] as EtaPeriod;
    });
  }

  private bagOf(text: string): Bag {
    const counts = new Map<number, number>();
    const tokens = tokenize(text);
    for (const word of tokens) {
      const w = this.positions.get(word) ?? this.positions.size;
      this.positions.set(word, w);
      counts.set(w, (counts.get(w) ?? 0) + 1);
    }
    return {
      words: Int32Array.from(counts.keys()),
      counts: Int32Array.from(counts.values()),
      tokens: tokens.length,
    };
  }

  private profileOf(samples: Sample[]): Profile {
    const size = this.vocabulary.length;
    const [human, machine, kept, documents] = [0, 1, 2, 3].map(
      () => new Float32Array(size * FOLDS),
    );
    const inHuman = new Int32Array(size);

    for (const { fold, human: original, machine: rewrite } of samples) {
      original?.words.forEach((w, i) => {
        human[w * FOLDS + fold] += inHuman[w] = original.counts[i];
        documents[w * FOLDS + fold]++;
      });
      rewrite?.words.forEach((w, i) => {
        machine[w * FOLDS + fold] += rewrite.counts[i];
        kept[w * FOLDS + fold] += Math.min(inHuman[w], rewrite.counts[i]);
        documents[w * FOLDS + fold]++;
      });
      original?.words.forEach((w) => (inHuman[w] = 0));
    }

    const rows: number[] = [];
    const word = new Int32Array(size * FOLDS);
    const fold = new Uint8Array(size * FOLDS);
    for (let row = 0; row < documents.length; row++) {
      if (documents[row] === 0) continue;
      rows.push(row);
      word[row] = Math.floor(row / FOLDS);
      fold[row] = row % FOLDS;
    }

    const totals = samples.map((sample) => ({
      fold: sample.fold,
      humanTokens: sample.human?.tokens ?? 0,
      machineTokens: sample.machine?.tokens ?? 0,
      humanDocuments: sample.human ? 1 : 0,
      machineDocuments: sample.machine ? 1 : 0,
    }));
    const { pair } = samples[0];
    const info = { id: profileId(pair), model: pair.model, prompt: pair.prompt } as ProfileInfo;
    return assembleProfile(
      info,
      size,
      { word, fold, human, machine, kept, documents },
      rows,
      totals,
    );
  }

  private referenceOf(training: Sample[][]) {
    const counts = new Float64Array(this.vocabulary.length);
    const foldCounts = new Float32Array(this.vocabulary.length * FOLDS);
    const foldTokens = new Float64Array(FOLDS);
    const once = new Map(
      training.flat().flatMap((sample) => (sample.human ? [[sample.pair.id, sample]] : [])),
    );

    for (const { human, fold } of once.values()) {
      human?.words.forEach((w, i) => {
        counts[w] += human.counts[i];
        foldCounts[w * FOLDS + fold] += human.counts[i];
      });
      foldTokens[fold] += human?.tokens ?? 0;
    }
    return { counts, foldCounts, foldTokens, tokens: sum(foldTokens) };
  }
}
