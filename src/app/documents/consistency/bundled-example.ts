import { ENSEMBLE_FILE, type Ensemble } from '../../../documents/consistency/ensemble.ts';
import { EXAMPLE_FILE, type ScoredExample } from '../../../documents/consistency/example.ts';
import type { ScoredBatch } from '../../../engine/consistency/score.ts';
import { fetchBundledJson } from '../../../platform/browser/bundled-files.ts';

/** The made-up paper's scores. The vote on them is taken in the page, as for any paper. */
export async function bundledExample(): Promise<ScoredBatch> {
  const load = <T>(file: string) =>
    fetchBundledJson<T>(`data/${file}`, document.baseURI, 'The example');
  const [{ papers, encoder, origins }, ensemble] = await Promise.all([
    load<ScoredExample>(EXAMPLE_FILE),
    load<Ensemble>(ENSEMBLE_FILE),
  ]);
  return {
    papers,
    encoder,
    ensemble,
    origins: { basis: 'baseline detector', of: new Map(origins) },
    skipped: [],
    withClassifier: false,
  };
}
