import type { DetectorComparison } from '../documents/comparison/compare.ts';
import { readLabelledSet, type LabelledSet } from '../documents/comparison/labelled-set.ts';
import { runComparison, type ComparisonPlan } from '../documents/comparison/plan.ts';
import type { Goal } from '../documents/comparison/threshold.ts';
import { DEFAULT_LANGUAGE_MODEL } from '../documents/detectors/log-rank-ratio.ts';
import { DETECTOR_NAMES, type DetectorName } from '../documents/detectors/specs.ts';
import type { Pair } from '../documents/detectors/training-pairs.ts';
import { modelSource, type ModelInput } from '../inference/onnx/model-source.ts';
import type { Input } from '../platform/platform.ts';
import { Problem } from '../problem.ts';
import type { Context } from '../engine/context.ts';
import { detectorResources } from '../engine/detector-resources.ts';
import { loadTrainingPairs, type PairsInput } from '../engine/training-pairs.ts';

export interface CompareRequest {
  /** A table with the columns text and label, or human and machine. */
  set: Input | LabelledSet;
  /** By default, those that need no model; with histories, the author-style ones too. */
  detectors?: DetectorName[];
  /** For ZipPy and LLMDet to learn from. */
  pairs?: PairsInput;
  /** Adds DetectLLM, with this language model. */
  languageModel?: ModelInput;
  /** Adds LAW, with this encoder. */
  encoder?: ModelInput;
  /** Adds this ONNX classifier. */
  classifier?: ModelInput;
  /** The classifier's label for machine text. */
  label?: string;
  /** What each threshold is set for: accuracy (the default), F1 or a false-positive rate. */
  goal?: Goal;
  /** Which split to draw. The default is 1. */
  seed?: number;
  /** Runs exactly these, in place of those that the other options ask for. */
  plan?: ComparisonPlan;
}

export type CompareResult = DetectorComparison;

/** The app's example. */
export async function madeUpSet({ onProgress }: Context): Promise<LabelledSet> {
  onProgress?.({ label: 'Making up the set', done: 0, total: 0 });
  return (await import('../documents/comparison/example.ts')).exampleSet();
}

export async function loadLabelledSet(
  { set }: Pick<CompareRequest, 'set'>,
  { platform }: Context,
): Promise<LabelledSet> {
  if (typeof set === 'object' && 'examples' in set) return set;
  return readLabelledSet(await platform.open(set));
}

function planOf(
  request: CompareRequest,
  { examples }: LabelledSet,
  pairs?: Pair[],
): ComparisonPlan {
  const { languageModel, encoder, classifier, label } = request;
  const hasHistories = examples.some(({ history }) => history);
  const usual: DetectorName[] = ['etascope', 'zippy', 'llmdet'];
  if (hasHistories) usual.push('law', 'calibrated');
  const names = new Set(request.detectors ?? usual);
  const unknown = [...names].find((name) => !DETECTOR_NAMES.includes(name));
  if (unknown) {
    throw new Problem(
      `There is no detector “${unknown}”; choose from ${DETECTOR_NAMES.join(', ')}.`,
    );
  }
  if (names.has('classifier') && !classifier) {
    throw new Problem('The classifier is not named; give its folder with --classifier.');
  }

  const { specs, learners, author }: ComparisonPlan = { specs: [], learners: [], author: [] };
  if (names.has('zippy')) specs.push({ kind: 'zippy', pairs });
  if (names.has('zippy-trained')) learners.push('zippy');
  if (names.has('llmdet')) {
    if (pairs) specs.push({ kind: 'llmdet', pairs });
    else learners.push('llmdet');
  }
  if (names.has('lrr') || languageModel) {
    specs.push({ kind: 'lrr', model: modelSource(languageModel ?? DEFAULT_LANGUAGE_MODEL) });
  }
  if (classifier) specs.push({ kind: 'classifier', model: modelSource(classifier), label });
  if (names.has('law')) author.push({ kind: 'law' });
  if (encoder) author.push({ kind: 'law', encoder: modelSource(encoder) });
  if (names.has('calibrated')) author.push({ kind: 'calibrated' });
  // Last, so that the others keep their places in the JSON.
  return { specs, learners, author, last: names.has('etascope') ? [{ kind: 'etascope' }] : [] };
}

/** Measures detectors on texts of known origin, and tests the differences between them. */
export async function compare(request: CompareRequest, context: Context): Promise<CompareResult> {
  const { goal = 'accuracy', seed = 1 } = request;
  const set = await loadLabelledSet(request, context);
  context.onNotice?.(`Read ${set.reading}`);
  const { pairs, warnings } = await loadTrainingPairs(request.pairs, context);
  const plan = request.plan ?? planOf(request, set, pairs);
  const resources = detectorResources(context.platform);
  const result = await runComparison(set.examples, { ...plan, goal, seed }, resources, context);
  return { ...result, warnings: [...warnings, ...result.warnings] };
}
