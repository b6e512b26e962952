import type { AbstractRecords } from '../counts/abstract-records.ts';
import type { CountMatrix } from '../counts/count-matrix.ts';
import { unpackValue } from '../counts/formats/counts-cache.ts';
import type { Slice } from '../counts/timeline.ts';
import { AbstractCorpus, type AbstractSet } from '../estimate/methods/abstracts/abstract-corpus.ts';
import {
  HELD_OUT_FILE,
  type HeldOutRewrites,
} from '../estimate/methods/abstracts/held-out-rewrites.ts';
import { STYLE_MODEL_FILE, type StyleModel } from '../estimate/methods/abstracts/style-model.ts';
import { matrixOf } from '../estimate/methods/abstracts/timeline.ts';
import { recordFilter } from '../estimate/study/columns.ts';
import { once } from '../once.ts';
import type { Platform } from '../platform/platform.ts';
import { Problem } from '../problem.ts';

import { PromiseCache } from './caches/promise-cache.ts';

/** Some of a corpus's abstracts. */
export interface Subset extends Pick<Slice, 'groups' | 'shift' | 'years'> {
  keep?: Record<string, string[]>;
  /** Only those with one of these values of a covariate. */
  where?: { column: string; values: string[] };
}

const keyOf = ({ groups, shift = 0, years, keep, where }: Subset) => [
  groups,
  shift,
  years,
  keep,
  where,
];

/** Keeps what the share of abstracts works on. None of it needs DuckDB. */
export class AbstractLibrary {
  private readonly corpora = new PromiseCache<AbstractCorpus | null>(8);
  private readonly sets = new PromiseCache<AbstractSet | null>(64);
  private readonly matrices = new PromiseCache<CountMatrix>(4);

  constructor(
    private readonly platform: Platform,
    private readonly recordsOf: (corpus: string) => Promise<AbstractRecords | null>,
  ) {}

  readonly model = once(async () =>
    unpackValue<StyleModel>(await this.platform.bundledFile(STYLE_MODEL_FILE)),
  );

  readonly heldOutRewrites = once(async () => {
    const [model, bytes] = await Promise.all([
      this.model(),
      this.platform.bundledFile(HELD_OUT_FILE),
    ]);
    const { records, sources } = await unpackValue<HeldOutRewrites>(bytes);
    return { corpus: new AbstractCorpus(records, model), sources };
  });

  /** To be called when the profiles' vocabulary has changed. */
  forgetVocabulary(): void {
    this.matrices.clear();
  }

  /** Null for a corpus with counts only. */
  corpus(id: string): Promise<AbstractCorpus | null> {
    return this.corpora.get(id, async () => {
      const [records, model] = await Promise.all([this.recordsOf(id), this.model()]);
      return records && new AbstractCorpus(records, model);
    });
  }

  set(id: string, subset: Subset): Promise<AbstractSet | null> {
    return this.sets.get([id, keyOf(subset)], async () => {
      const corpus = await this.corpus(id);
      if (!corpus) return null;
      const cohorts = corpus.cohorts(recordFilter(corpus.records, subset), subset.shift);
      if (cohorts.length === 0) {
        throw new Problem('No abstract lies within these limits; choose more years or values.');
      }
      return { corpus, cohorts };
    });
  }

  /** The periods of a set that `set` returned for this corpus and slice. */
  matrix(id: string, slice: Slice & Subset, set: AbstractSet, vocabulary: readonly string[]) {
    return this.matrices.get([id, slice.by, keyOf(slice)], async () =>
      matrixOf(set, slice.by, vocabulary),
    );
  }
}
