import type { AbstractRecords } from '../../../counts/abstract-records.ts';
import type { ByWord, StyleModel } from './style-model.ts';

/** The name of the bundled file that `npm run train:style` writes. */
export const HELD_OUT_FILE = 'held-out-rewrites.bin';

/** One source of pairs, and what training would have given without it. */
export interface HeldOutSource {
  profiles: string[];
  /** In place of the model's `pairs`. */
  pairs: ByWord;
  /** The training corpora that hold its originals. */
  overlapping: string[];
}

/** The bundled pairs as records, for testing the method on rewrites that it has not seen. */
export interface HeldOutRewrites {
  /** Record 2i is an original and record 2i + 1 its rewrite. Their group is the profile. */
  records: AbstractRecords;
  sources: HeldOutSource[];
}

export function modelWithout(model: StyleModel, source: HeldOutSource): StyleModel {
  const observed = model.observed.filter(({ corpus }) => !source.overlapping.includes(corpus));
  return { ...model, pairs: source.pairs, observed };
}
