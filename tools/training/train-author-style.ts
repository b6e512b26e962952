// Writes public/data/author-style.json: npm run data:author -- FOLDER
// It builds on detector.json, so run it after data:detector.
import { fitShrinkage } from './shrinkage.ts';
import { expectedScore } from '../../src/documents/author/calibrated.ts';
import { baselineOf, lawSteps, PAPERS } from '../../src/documents/author/law.ts';
import { neural, STYLOMETRIC, stylometric } from '../../src/documents/author/style-vector.ts';
import { WEIGHTS_FILE, type StoredAuthorWeights } from '../../src/documents/author/weights.ts';
import {
  STYLE_WEIGHTS_FILE,
  styleScorer,
  type StyleWeights,
} from '../../src/documents/detectors/style/style-score.ts';
import { loadEncoder } from '../../src/inference/onnx/encoder.ts';
import { DEFAULT_ENCODER } from '../../src/inference/onnx/model-source.ts';
import { nodeModelFiles } from '../../src/platform/node/model-files.ts';
import { readCases, searchTheta } from '../validation/author-data.ts';
import { Workspace } from '../validation/workspace.ts';
import { readBundled, writeBundled } from './bundled-data.ts';
import { readField } from './clean-abstracts.ts';
import { sampleOf } from './sample.ts';
import { rounded, trainMove, trainScale } from './style-weights.ts';
import { readRevisions } from './training-pairs.ts';

const EXTRA_HUMANS = 4000;
const NEURAL_PAIRS = 100;
const CREDIT =
  'Measured from the pairs behind the bundled profiles, arXiv metadata (CC0) and the ACL Anthology (CC BY 4.0); see docs/documents.md.';

const workspace = new Workspace(process.argv[2]);
try {
  const { training: revisions } = await readRevisions(workspace);
  const extra = (await readField(workspace, 'computing')).clean('training', EXTRA_HUMANS);
  const scale = trainScale([...new Set([...revisions.map(({ human }) => human), ...extra])]);

  const llmMoves: StoredAuthorWeights['llmMoves'] = {};
  llmMoves[STYLOMETRIC] = await trainMove(revisions, stylometric({ scale, llmMoves }));
  const encoder = await loadEncoder(nodeModelFiles(DEFAULT_ENCODER));
  llmMoves[DEFAULT_ENCODER] = await trainMove(
    sampleOf(revisions, NEURAL_PAIRS, ({ machine }) => machine),
    neural(DEFAULT_ENCODER, encoder, { llmMoves }),
  );

  const cases = await readCases(workspace);
  const along = styleScorer(await readBundled<StyleWeights>(STYLE_WEIGHTS_FILE));
  const histories = cases.map(({ history }) => history.map((text) => along(text).score));
  const shrinkage = fitShrinkage(histories);
  const style = stylometric({ scale, llmMoves });

  const humans: StoredAuthorWeights['humans'] = {};
  let theta = 0;
  for (let papers = PAPERS.fewest; papers <= PAPERS.usual; papers++) {
    const steps = [];
    for (const { history, human, machine } of cases) {
      const baseline = await baselineOf(history.slice(-papers), style);
      steps.push({
        human: await lawSteps(baseline, style, human),
        machine: await lawSteps(baseline, style, machine),
      });
    }
    if (papers === PAPERS.usual) theta = searchTheta(steps);
    humans[papers] = {
      calibrated: cases.map(({ human }, c) =>
        rounded(along(human).score - expectedScore(histories[c].slice(-papers), shrinkage)),
      ),
      excess: steps.map(({ human }) => rounded(human.excess)),
      cosine: steps.map(({ human }) => rounded(human.cosine)),
    };
  }

  const weights: StoredAuthorWeights = {
    credit: CREDIT,
    shrinkage,
    theta,
    humans,
    scale,
    llmMoves,
  };
  await writeBundled(WEIGHTS_FILE, weights);
} finally {
  workspace.remove();
}
