import type { TextPair } from '../../corpus/read/pairs.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import type { TokenVectors } from '../../inference/onnx/encoder.ts';
import { Problem } from '../../problem.ts';
import type { WorkOptions } from '../../progress.ts';
import { fingerprint } from '../folds.ts';
import { bertScore } from './bert-score.ts';
import { comparisonsOf, type Subject, type Versions } from './comparisons.ts';
import type { MeanScore } from './mean-score.ts';
import type { PrecisionRecall } from './overlap.ts';
import { rouge, type RougeMetric } from './rouge.ts';

export const METRIC_NAMES = {
  rouge1: 'ROUGE-1',
  rouge2: 'ROUGE-2',
  rougeL: 'ROUGE-L',
  bertScore: 'BERTScore',
};
export type Metric = keyof typeof METRIC_NAMES;
export const METRICS = Object.keys(METRIC_NAMES) as Metric[];

export interface PairScores extends Record<RougeMetric, PrecisionRecall> {
  id: string;
  bertScore?: PrecisionRecall;
}

/** The mean F1 of each metric. */
export interface ComparisonScores extends Subject, Record<RougeMetric, MeanScore> {
  released: string | null;
  bertScore: MeanScore | null;
  each?: PairScores[];
}

/** What `etascope similarity --json` prints, and public/data/similarity.json holds. */
export interface SimilarityReport {
  encoder: string | null;
  /** The most pairs of a comparison that got a BERTScore, or null for no limit. */
  sample: number | null;
  comparisons: ComparisonScores[];
}

export interface SimilarityOptions {
  encoder?: { name: string; tokenVectors(text: string): Promise<TokenVectors> };
  sample?: number;
  /** Profiles that know their model's family and release month. */
  known?: Pick<ProfileInfo, 'model' | 'family' | 'released'>[];
  /** Keep the scores of every pair. */
  each?: boolean;
}

/** By a hash of the id, so that row order is irrelevant and profiles share their sampled texts. */
function sampleOf(texts: Versions[], size = Infinity): Versions[] {
  return texts
    .map((text) => ({ text, rank: BigInt.asUintN(32, fingerprint(text.id) >> 16n) }))
    .sort((a, b) => Number(a.rank - b.rank))
    .slice(0, size)
    .map(({ text }) => text);
}

/** Takes one id at a time: each version is encoded once, and few vectors are in memory. */
async function bertScores(
  texts: Versions[],
  { encoder }: SimilarityOptions,
  { signal, onProgress }: WorkOptions,
) {
  const scores = new Map<Versions, PrecisionRecall>();
  if (!encoder) return scores;

  const encoded = new Map<string, TokenVectors>();
  const encode = async (text: string) => {
    const vectors = encoded.get(text) ?? (await encoder.tokenVectors(text));
    encoded.set(text, vectors);
    return vectors;
  };

  const sorted = texts.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  for (const [i, text] of sorted.entries()) {
    signal?.throwIfAborted();
    if (text.id !== sorted[i - 1]?.id) encoded.clear();
    scores.set(text, bertScore(await encode(text.reference), await encode(text.candidate)));
    onProgress?.({
      label: 'Measuring BERTScore',
      done: i + 1,
      total: sorted.length,
      unit: 'pairs',
    });
  }
  return scores;
}

/** The scores behind the paper's Figures 6 and 11. ROUGE always covers every pair. */
export async function measureSimilarity(
  pairs: TextPair[],
  options: SimilarityOptions = {},
  work: WorkOptions = {},
): Promise<SimilarityReport> {
  // Student's t is a large module, which would otherwise slow the start of every command.
  const { meanScore } = await import('./mean-score.ts');
  const { encoder, sample, known = [] } = options;
  const comparisons = comparisonsOf(pairs);
  if (comparisons.length === 0) {
    throw new Problem('No text has both an original and a rewrite; load a file of pairs.');
  }

  const sampled = encoder ? comparisons.flatMap(({ texts }) => sampleOf(texts, sample)) : [];
  const semantic = await bertScores(sampled, options, work);

  const scored = comparisons.map(({ texts, ...subject }, i): ComparisonScores => {
    work.onProgress?.({ label: 'Measuring ROUGE', done: i, total: comparisons.length });
    const each = texts.map((text) => ({
      id: text.id,
      ...rouge(text.reference, text.candidate),
      bertScore: semantic.get(text),
    }));
    const meanOf = (metric: Metric) => meanScore(each.flatMap((pair) => pair[metric]?.f1 ?? []));
    const ofModel = known.filter(
      ({ model }) => model.toLowerCase() === subject.model.toLowerCase(),
    );
    return {
      ...subject,
      family: ofModel[0]?.family ?? subject.family,
      released: ofModel.find(({ released }) => released)?.released ?? null,
      rouge1: meanOf('rouge1'),
      rouge2: meanOf('rouge2'),
      rougeL: meanOf('rougeL'),
      bertScore: encoder ? meanOf('bertScore') : null,
      ...(options.each && { each }),
    };
  });
  return {
    encoder: encoder?.name ?? null,
    sample: (encoder && sample) ?? null,
    comparisons: scored,
  };
}
