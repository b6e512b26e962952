import type { AbstractRecords } from '../../../counts/abstract-records.ts';
import { PARAMETERS } from './parameters.ts';

/** The name of the bundled file that `npm run train:style` writes. */
export const STYLE_MODEL_FILE = 'style-model.bin';

/** The length and the year at which the reference's human scores are centred on 0. */
export const USUAL_LOG_LENGTH = 5;
export const REFERENCE_YEAR = 2019;

/** One number for each word of the model. */
export type ByWord = Float32Array;

/** What one real corpus's change of style, after LLMs came into use, adds to the direction. */
export interface ObservedStyle {
  corpus: string;
  weights: ByWord;
  /** This corpus's share of the total weight of all observed styles. */
  part: number;
  /** `sampleKeys` of its abstracts, by which the corpus is recognised whatever it is named. */
  keys: number[];
}

/** How the scores of fields that were left out of training differ from the reference's. */
export interface FieldSpread {
  /** In standard deviations of human scores. `low` and `high` are the furthest that any field lay. */
  level: { sd: number; low: number; high: number };
  /** The mean and the standard deviation of the log of a field's scale. */
  scale: { mean: number; sd: number };
  /** The same of the rise of a field's level in a year, before ChatGPT. */
  trend: { mean: number; sd: number };
  /** How far a level strays from its trend in one year. It grows with the square root of the years. */
  drift: number;
}

export interface StyleModel {
  words: string[];
  /** The part of the direction that is learnt from pairs of originals and rewrites. */
  pairs: ByWord;
  observed: ObservedStyle[];
  /** Of the features of human abstracts: their mean, slope in log length, and variance with its ridge. */
  centre: ByWord;
  lengthSlope: ByWord;
  variance: ByWord;
  /** Factors whose outer products add up to the covariance of the fields' means. */
  fields: ByWord[];
  spread: FieldSpread;
  /** Openly licensed abstracts from before ChatGPT, grouped by field, for the shape of human scores. */
  reference: AbstractRecords;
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
