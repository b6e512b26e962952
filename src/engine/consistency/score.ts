import { ENSEMBLE_FILE, type Ensemble } from '../../documents/consistency/ensemble.ts';
import type { Origins } from '../../documents/consistency/origin.ts';
import { remembering, type Embed } from '../../documents/consistency/passage.ts';
import {
  scorePapers,
  usablePapers,
  type ScoredPaper,
} from '../../documents/consistency/score-papers.ts';
import { identifyEncoder } from '../../documents/default-encoder.ts';
import { loadClassifier } from '../../inference/onnx/classifier.ts';
import { loadEncoder } from '../../inference/onnx/encoder.ts';
import {
  DEFAULT_ENCODER,
  modelSource,
  type ModelInput,
} from '../../inference/onnx/model-source.ts';
import { once } from '../../once.ts';
import { readBundledJson, type Context } from '../context.ts';
import { loadPapers, type LoadedPapers, type PaperInput } from '../papers.ts';
import { originsOf } from './origins.ts';

export interface ScoreRequest {
  /** Full texts, or tables with the columns abstract and paragraphs. */
  files: PaperInput[];
  /** A sentence encoder. The default is all-MiniLM-L6-v2. */
  encoder?: ModelInput;
  /** A fine-tuned ONNX classifier, as a further voter. */
  classifier?: ModelInput;
}

export interface EmbeddingContext extends Context {
  /** Stands in for the request's encoder, so that several steps share their vectors. */
  embed?: Embed;
}

/** Papers with every paragraph's scores, before any vote. */
export interface ScoredBatch {
  papers: ScoredPaper[];
  skipped: string[];
  encoder: string;
  withClassifier: boolean;
  ensemble: Ensemble;
  /** Of every paragraph that may come to be flagged, so that thresholds switch at once. */
  origins: Origins;
}

/** The encoder is loaded when the first sentence needs it. */
export function embedWith(
  { encoder = DEFAULT_ENCODER }: Pick<ScoreRequest, 'encoder'>,
  { embed, platform }: EmbeddingContext,
): Embed {
  const load = once(() => loadEncoder(platform.modelFiles(modelSource(encoder))));
  return embed ?? remembering({ embed: async (texts) => (await load()).embed(texts) });
}

/** The papers that can be checked, and the reason for each file or paper that cannot. */
export async function loadFullTexts(
  request: Pick<ScoreRequest, 'files'>,
  context: Context,
): Promise<LoadedPapers> {
  const { papers, skipped } = await loadPapers(request, context);
  return usablePapers(papers, skipped);
}

/** The slow step of `consistency`. The app takes the vote on its result as the user's choices change. */
export async function scoreConsistency(
  request: ScoreRequest,
  context: EmbeddingContext,
): Promise<ScoredBatch> {
  const { platform } = context;
  const { papers, skipped } = await loadFullTexts(request, context);
  const ensemble = await readBundledJson<Ensemble>(platform, ENSEMBLE_FILE);
  const classifier = request.classifier
    ? await loadClassifier(platform.modelFiles(modelSource(request.classifier)))
    : undefined;
  const embed = embedWith(request, context);
  const scored = await scorePapers(papers, embed, ensemble.sentenceModel, {
    ...context,
    classifier,
  });
  const encoder = await identifyEncoder(modelSource(request.encoder ?? DEFAULT_ENCODER), {
    embed: (texts) => Promise.all(texts.map(embed)),
  });
  return {
    papers: scored,
    skipped,
    encoder,
    withClassifier: Boolean(classifier),
    ensemble,
    origins: await originsOf(scored, context),
  };
}
