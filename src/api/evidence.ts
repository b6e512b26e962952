import type { Context } from '../engine/context.ts';
import { designStudy } from '../estimate/study/design.ts';
import { openEstimate } from './estimate/open.ts';
import type { EstimateRequest } from './estimate/request.ts';
import { openTextFiles, type ImportRequest } from '../engine/inputs.ts';
import { scoreAbstracts, type Evidence } from '../engine/evidence/score-abstracts.ts';

export interface EvidenceRequest
  extends ImportRequest, Pick<EstimateRequest, 'baseline' | 'settings'> {
  /** A frequency file that the files were counted into. By default they are counted now. */
  corpus?: EstimateRequest['corpus'];
}

/** Every abstract's score, and the highest and lowest with their telling words. */
export async function evidence(request: EvidenceRequest, context: Context): Promise<Evidence> {
  const files = await openTextFiles(request, context.platform);
  const { library, plan } = await openEstimate(
    { ...request, corpus: request.corpus ?? request.files },
    context,
  );
  const [{ corpus, settings }] = designStudy({ ...plan, compares: false }).members;
  return scoreAbstracts(library, corpus, settings, files, context);
}
