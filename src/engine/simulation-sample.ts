import { drawSample, type Sample } from '../profiles/simulation/sample.ts';
import type { Context } from './context.ts';
import { readCorpusTexts, type TextFile } from './corpus-texts.ts';

export interface SampleRequest {
  files: TextFile[];
  size: number;
  seed: number;
}

/** A seeded sample of the abstracts from before ChatGPT, for a model to rewrite. */
export function sampleAbstracts(
  { files, ...options }: SampleRequest,
  { signal, onProgress }: Context,
): Promise<Sample> {
  async function* batches() {
    for await (const { documents, done } of readCorpusTexts(files, { raw: false })) {
      signal?.throwIfAborted();
      onProgress?.({ label: 'Reading the abstracts', done, total: 1 });
      yield documents;
    }
  }
  return drawSample(batches(), options);
}
