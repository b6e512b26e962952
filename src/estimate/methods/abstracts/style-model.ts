import { PARAMETERS } from './parameters.ts';

/** The name of the bundled file that `npm run train:style` writes. */
export const STYLE_MODEL_FILE = 'style-model.json';

/** How one real corpus's style changed after LLMs came into use. */
export interface ObservedStyle {
  corpus: string;
  weights: number[];
  /** `sampleKeys` of its abstracts from the years of training, by which it is known under any name. */
  keys: number[];
}

/**
 * The trained parts of the score's direction. Each has a weight for each of `words`, and is scaled
 * so that its score has a standard deviation of 1 on human abstracts.
 */
export interface StyleModel {
  words: string[];
  /** Rewrites against their originals. */
  pairs: number[];
  observed: ObservedStyle[];
}

/** One duplicate key in 16, chosen by its value, so that any two corpora sample the same abstracts. */
export function sampleKeys(keys: BigUint64Array): number[] {
  const halves = new Uint32Array(keys.buffer, keys.byteOffset, 2 * keys.length);
  const sample: number[] = [];
  for (let i = 0; i < halves.length; i += 2) if (halves[i] % 16 === 0) sample.push(halves[i + 1]);
  return sample;
}

/**
 * The training corpora that share their abstracts with this one. Their directions follow its own
 * changes of topic, which would be read as LLM style.
 */
export function overlappingCorpora({ observed }: StyleModel, keys: BigUint64Array): string[] {
  const own = new Set(sampleKeys(keys));
  return observed
    .filter(({ keys }) => {
      const shared = keys.filter((key) => own.has(key)).length;
      return shared > 0 && shared >= PARAMETERS.sameCorpusOverlap * Math.min(own.size, keys.length);
    })
    .map(({ corpus }) => corpus);
}
