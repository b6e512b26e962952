import { trainEnsemble, type Ensemble } from '../../documents/consistency/ensemble.ts';
import {
  buildTrainingSet,
  type TrainingSet,
  type WrittenSentences,
} from '../../documents/consistency/training-set.ts';
import type { Endpoint } from '../../inference/llm/endpoint.ts';
import type { Context } from '../context.ts';
import { embedWith, type EmbeddingContext, type ScoredBatch, type ScoreRequest } from './score.ts';

export interface TrainingRequest extends Pick<ScoreRequest, 'encoder'> {
  /** Where pre-screening divides the paragraphs, from 1 to 99. The default is 60. */
  percentile?: number;
  /** Writes the off-topic sentences. Without it they come from the other papers. */
  writer?: Endpoint;
}

export function buildConsistencySet(
  request: TrainingRequest & WrittenSentences & Pick<ScoredBatch, 'papers' | 'ensemble'>,
  context: EmbeddingContext,
): Promise<TrainingSet> {
  const { papers, ensemble, percentile = 60 } = request;
  return buildTrainingSet(papers, embedWith(request, context), ensemble.sentenceModel, {
    ...context,
    ...request,
    percentile,
  });
}

export async function trainConsistency(
  { set, ensemble, encoder }: Pick<ScoredBatch, 'ensemble' | 'encoder'> & { set: TrainingSet },
  { onProgress }: Context,
): Promise<Ensemble> {
  onProgress?.({ label: 'Training', done: 0, total: 0 });
  return { ...ensemble, ...trainEnsemble(set.rows, set.untouched), encoder, source: 'your papers' };
}
