import { detectOrigins } from '../../documents/consistency/baseline-origin.ts';
import type { Origins } from '../../documents/consistency/origin.ts';
import type { ScoredPaper } from '../../documents/consistency/score-papers.ts';
import { buildDetector } from '../../documents/detectors/build.ts';
import { bundledFor } from '../../documents/detectors/reference.ts';
import type { Context } from '../context.ts';
import { detectorResources } from '../detector-resources.ts';

/** The origin of every scored paragraph, by our own detector. */
export async function originsOf(papers: ScoredPaper[], context: Context): Promise<Origins> {
  const texts = papers.flatMap(({ paragraphs }) =>
    paragraphs.filter(({ scores }) => scores).map(({ sentences }) => sentences.join(' ')),
  );
  const resources = detectorResources(context.platform);
  const detector = await buildDetector({ kind: 'etascope' }, resources);
  return detectOrigins(texts, detector, (await bundledFor(detector, resources)) ?? [], context);
}
