import { openProfileFile } from '../counts/formats/profile-file.ts';
import { modelName, modelSource, type ModelInput } from '../inference/onnx/model-source.ts';
import type { Platform } from '../platform/platform.ts';
import { Problem } from '../problem.ts';
import {
  measureSimilarity,
  type SimilarityOptions,
  type SimilarityReport,
} from '../profiles/similarity/measure.ts';
import type { Context } from '../engine/context.ts';
import { openEncoder } from '../engine/neural-models.ts';
import { loadPairs, skippedCounts, type PairsRequest } from '../engine/pairs.ts';

export interface SimilarityRequest extends PairsRequest {
  /** The model for BERTScore. Without one, only ROUGE is measured. */
  encoder?: ModelInput;
  /** The most pairs of each comparison that get a BERTScore. */
  sample?: number;
  /** Adds the scores of every pair. */
  each?: boolean;
  /** Where to look up a model's family and release month. By default, the bundled profiles. */
  known?: SimilarityOptions['known'];
}

export interface SimilarityResult extends SimilarityReport {
  /** How many records were left out, by reason. */
  skipped: Record<string, number>;
}

async function bundledProfiles(platform: Platform) {
  const [{ name, bytes }] = await platform.profileFiles();
  return (await openProfileFile(await platform.database(), bytes, name)).profiles;
}

/** Scores how close rewrites are to their originals, and to each other. */
export async function similarity(
  request: SimilarityRequest,
  context: Context,
): Promise<SimilarityResult> {
  const { encoder, sample, each } = request;
  if (sample === 0) throw new Problem('A sample of 0 pairs has no score; give --sample 1 or more.');
  if (sample && !encoder) {
    throw new Problem('--sample limits only BERTScore; add --encoder, or leave --sample out.');
  }

  const { pairs, report } = await loadPairs({ rename: false, ...request }, context);
  const known = request.known ?? (await bundledProfiles(context.platform));
  const model = encoder
    ? { ...(await openEncoder(encoder, context)), name: modelName(modelSource(encoder)) }
    : undefined;
  try {
    const scores = await measureSimilarity(pairs, { encoder: model, known, sample, each }, context);
    return { ...scores, skipped: skippedCounts(report) };
  } finally {
    await model?.release();
  }
}
