// Measures ZipPy's and DetectLLM's scores in public/data/human-scores.json:
// tsx tools/training/measure-human-scores.ts FOLDER [DISTILGPT2]
import { detectorResources } from '../../src/engine/detector-resources.ts';
import { buildDetector } from '../../src/documents/detectors/build.ts';
import { FIELD_NAMES, type Field } from '../../src/documents/detectors/fields.ts';
import { countWords } from '../../src/documents/detectors/passages.ts';
import {
  HUMAN_SCORES_FILE,
  probeScore,
  type BundledReferences,
  type Reference,
} from '../../src/documents/detectors/reference.ts';
import type { DetectorSpec } from '../../src/documents/detectors/specs.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { Workspace } from '../validation/workspace.ts';
import { readBundled, writeBundled } from './bundled-data.ts';
import { ABSTRACTS, readField } from './clean-abstracts.ts';

const [folder, model] = process.argv.slice(2);
const workspace = new Workspace(folder);

async function measure(spec: DetectorSpec, fields: Field[], size: number) {
  const detector = await buildDetector(spec, detectorResources(nodePlatform()));
  const references: Reference[] = [];
  for (const field of fields) {
    const scores: Reference['scores'] = [];
    for (const text of (await readField(workspace, field)).clean('reference', size)) {
      scores.push([countWords(text), Number((await detector.score({ text })).score.toFixed(4))]);
    }
    references.push({ field, source: ABSTRACTS[field], scores });
  }
  const bundled = await readBundled<BundledReferences>(HUMAN_SCORES_FILE);
  bundled[detector.id] = { probe: await probeScore(detector), references };
  await writeBundled(HUMAN_SCORES_FILE, bundled);
}

try {
  await measure({ kind: 'zippy' }, FIELD_NAMES, 1500);
  // The language model takes seconds a text.
  if (model)
    await measure({ kind: 'lrr', model: { kind: 'hub', name: model } }, ['computing'], 170);
} finally {
  workspace.remove();
}
