import { asFile } from '../platform/platform.ts';
import type { TextPair } from '../corpus/read/pairs.ts';
import type { Field } from '../counts/formats/file-header.ts';
import { profileId } from '../counts/formats/profile-file.ts';
import { DEFAULT_ENCODER, type ModelInput } from '../inference/onnx/model-source.ts';
import { Problem } from '../problem.ts';
import { crossValidate, type Experiment } from '../profiles/classifiers/cross-validate.ts';
import { HUMAN, type Grouping } from '../profiles/classifiers/examples.ts';
import { encoderLearner, ngramLearner } from '../profiles/classifiers/learners.ts';
import { evaluateClassifier } from '../profiles/classifiers/own-classifier.ts';
import type { Classification } from '../profiles/classifiers/scores.ts';
import type { Context } from '../engine/context.ts';
import { openClassifier, openEncoder } from '../engine/neural-models.ts';
import { loadPairs, skippedCounts, type PairsRequest } from '../engine/pairs.ts';

export interface ClassifyRequest extends PairsRequest {
  /** The profiles to tell apart, as MODEL/PROMPT. By default, all that are not in `testOnly`. */
  only?: string[];
  /** What makes a class. The default is each source. */
  by?: Grouping;
  /** Whether the human texts are a class, as they are by default. */
  human?: boolean;
  /** By default abstracts, if the pairs have any. */
  field?: Field;
  /** What to train. The default is n-grams, unless an `encoder` is named. */
  learner?: 'ngrams' | 'encoder';
  encoder?: ModelInput;
  /** An ONNX classifier to evaluate, in place of training one. */
  classifier?: ModelInput;
  /** The class that each of that classifier's labels stands for. */
  labels?: Record<string, string>;
  /** Further pairs to test on. */
  test?: PairsRequest['pairs'];
  /** The profiles to test on, of `test` or else of the pairs. */
  testOnly?: string[];
  /** Which split to draw. */
  seed?: number;
}

export interface ClassifyResult extends Classification {
  /** How many records of the pairs were left out, by reason. */
  skipped: Record<string, number>;
}

const nameOf = (input: PairsRequest['pairs']) =>
  typeof input === 'string'
    ? input
    : Array.isArray(input)
      ? 'This set of pairs'
      : asFile(input).name;

function selectProfiles(pairs: TextPair[], names: string[] | undefined, file: string): TextPair[] {
  if (!names) return pairs;
  const known = [...new Set(pairs.map(profileId))];
  const ids = names
    .filter((name) => name.toLowerCase() !== HUMAN)
    .map((name) => {
      const id = known.find((id) => id.toLowerCase() === name.toLowerCase());
      if (id) return known.includes(name) ? name : id;
      throw new Problem(`${file} has no profile ${name}; choose from ${known.join(', ')}.`);
    });
  if (ids.length === 0) throw new Problem(`Name at least one profile of ${known.join(', ')}.`);
  return pairs.filter((pair) => ids.includes(profileId(pair)));
}

async function planExperiment(request: ClassifyRequest, context: Context) {
  const { only, test, testOnly, raw, by = 'source', human = true, seed } = request;
  const [file, testFile] = [nameOf(request.pairs), nameOf(test ?? request.pairs)];
  const { pairs: all, report } = await loadPairs(request, context);
  const testSource = test ? (await loadPairs({ pairs: test, raw }, context)).pairs : all;
  const others = test || testOnly ? selectProfiles(testSource, testOnly, testFile) : [];

  const heldBack = new Set(only ? [] : others);
  const chosen = selectProfiles(all, only, file).filter((pair) => !heldBack.has(pair));
  if (chosen.length === 0) throw new Problem('--test-only leaves nothing to train on; name fewer.');

  const field =
    request.field ?? (chosen.some((pair) => pair.field === 'abstract') ? 'abstract' : 'title');
  const skipped = skippedCounts(report);
  function inField(pairs: TextPair[], name: string): TextPair[] {
    const kept = pairs.filter((pair) => pair.field === field);
    if (kept.length === pairs.length) return kept;
    if (kept.length === 0)
      throw new Problem(`The pairs of ${name} have no ${field}s; set --field.`);
    const reason = `not ${field}s`;
    skipped[reason] = (skipped[reason] ?? 0) + pairs.length - kept.length;
    context.onNotice?.(`Left out ${pairs.length - kept.length} pairs that are ${reason}.`);
    return kept;
  }

  const testPairs = inField(others, testFile);
  const experiment = { pairs: inField(chosen, file), testPairs, by, withHuman: human, seed };
  return { experiment, skipped };
}

async function runExperiment(experiment: Experiment, request: ClassifyRequest, context: Context) {
  const { classifier, encoder, learner = encoder ? 'encoder' : 'ngrams' } = request;
  if (classifier) {
    const model = await openClassifier(classifier, context);
    const own = { ...model, classify: (texts: string[]) => model.classify(texts, context) };
    const mapping = new Map(Object.entries(request.labels ?? {}));
    return evaluateClassifier(experiment, own, mapping).finally(model.release);
  }
  if (learner === 'ngrams') return crossValidate(experiment, ngramLearner, context);

  const model = await openEncoder(encoder ?? DEFAULT_ENCODER, context);
  const linearHead = encoderLearner((texts) => model.embed(texts, context));
  return crossValidate(experiment, linearHead, context).finally(model.release);
}

/** Trains and tests a classifier that tells the sources of pairs apart, or tests the user's own. */
export async function classify(
  request: ClassifyRequest,
  context: Context,
): Promise<ClassifyResult> {
  if (request.labels && !request.classifier) {
    throw new Problem('--labels describes a classifier of your own; name it with --classifier.');
  }
  const { experiment, skipped } = await planExperiment(request, context);
  return { ...(await runExperiment(experiment, request, context)), skipped };
}

/** The labels of an ONNX classifier, which `labels` then maps to classes. */
export async function classifierLabels(
  { classifier }: { classifier: ModelInput },
  context: Context,
): Promise<string[]> {
  const model = await openClassifier(classifier, context);
  await model.release();
  return model.labels;
}
