import { CAUTION } from '../documents/detector.ts';
import { scoreBatch, type DetectionReport } from '../documents/detectors/batch.ts';
import { parseField } from '../documents/detectors/fields.ts';
import { expectScorable } from '../documents/detectors/passages.ts';
import type { DetectorSpec } from '../documents/detectors/specs.ts';
import { textsOf, type ScoredPart } from '../documents/detectors/texts.ts';
import type { Pair } from '../documents/detectors/training-pairs.ts';
import { modelSource, type ModelInput } from '../inference/onnx/model-source.ts';
import { Problem } from '../problem.ts';
import type { Context } from '../engine/context.ts';
import { detectorResources } from '../engine/detector-resources.ts';
import { isPasted, loadPapers, type PaperInput } from '../engine/papers.ts';
import { loadTrainingPairs, type PairsInput } from '../engine/training-pairs.ts';

export interface DetectRequest {
  /** Papers, or tables of abstracts. */
  files: PaperInput[];
  /** What to score. The default is each paragraph. */
  part?: ScoredPart;
  /** Adds LLMDet, and gives ZipPy its prelude. */
  pairs?: PairsInput;
  /** Adds DetectLLM, with this language model. */
  lrr?: ModelInput;
  /** Adds this ONNX classifier. */
  classifier?: ModelInput;
  /** The classifier's label for machine text. */
  label?: string;
  /** Ranks scores among the bundled human texts of this field, or these, in place of all four. */
  field?: string | string[];
  /** Known-human texts, on which false positives are measured in place of the bundled ones. */
  human?: PaperInput[];
  /** Runs exactly these, in this order, in place of those that the other options ask for. */
  detectors?: DetectorSpec[];
}

export interface DetectResult extends DetectionReport {
  caution: string;
  /** Files that could not be read, and pairs that were left out. */
  warnings: string[];
}

function specsOf({ lrr, classifier, label }: DetectRequest, pairs?: Pair[]): DetectorSpec[] {
  if (label && !classifier) throw new Problem('--label belongs to a classifier; add --classifier.');
  const specs: DetectorSpec[] = [{ kind: 'zippy', pairs }];
  if (lrr) specs.push({ kind: 'lrr', model: modelSource(lrr) });
  if (pairs) specs.push({ kind: 'llmdet', pairs });
  if (classifier) specs.push({ kind: 'classifier', model: modelSource(classifier), label });
  // Last, so that the others keep their places in the JSON.
  return [...specs, { kind: 'etascope' }];
}

/** The largest text file, in bytes, that is read as if it had been pasted. */
const LONGEST_EXCERPT = 5000;

/** A short file of plain text is read as if it had been pasted. */
async function excerptIn(input: PaperInput, part: ScoredPart, { platform }: Context) {
  const { excerptOf, PASTED_TITLE } = await import('../documents/detectors/pasted.ts');
  if (isPasted(input)) return excerptOf(input.pasted, part);
  if (typeof input !== 'string' && !('size' in input)) return undefined;

  const source = await platform.open(input).catch(() => null);
  if (!source || !/\.txt$/i.test(source.name) || source.size > LONGEST_EXCERPT) return undefined;
  const text = new TextDecoder().decode(await source.slice(0).arrayBuffer());
  // The file readers handle tagged exports, such as RIS, and text that is not UTF-8.
  const excerpt = /^[A-Z%][A-Z\d]{1,3} +-? ?\S|\ufffd/mu.test(text)
    ? undefined
    : excerptOf(text, part);
  return (
    excerpt && { ...excerpt, title: excerpt.title === PASTED_TITLE ? source.name : excerpt.title }
  );
}

async function loadTexts(files: PaperInput[], part: ScoredPart, context: Context) {
  const inputs = await Promise.all(
    files.map(async (file) => (await excerptIn(file, part, context)) ?? file),
  );
  const { papers, skipped } = await loadPapers({ files: inputs }, context);
  return { texts: papers.flatMap((paper) => textsOf(paper, part)), skipped };
}

/** Scores single texts, each with its evidence and the share of human texts that score as high. */
export async function detect(request: DetectRequest, context: Context): Promise<DetectResult> {
  const { files, part = 'paragraphs', human = [] } = request;
  const fields = [request.field ?? []].flat().map(parseField);
  const { pairs, warnings } = await loadTrainingPairs(request.pairs, context);
  const specs = request.detectors ?? specsOf(request, pairs);
  for (const file of files) if (isPasted(file)) expectScorable(file.pasted);
  const { texts, skipped } = await loadTexts(files, part, context);
  const known = human.length > 0 ? await loadTexts(human, part, context) : undefined;
  const humans = known?.texts.map(({ text }) => text);

  const batch = { texts, specs, fields, humans, pairs };
  const report = await scoreBatch(batch, detectorResources(context.platform), context);
  const outcomes = report.texts.flatMap(({ outcomes }) => outcomes);
  if (!outcomes.some(({ signal }) => signal)) throw new Problem(outcomes[0].note);
  return {
    caution: CAUTION,
    ...report,
    warnings: [...warnings, ...skipped, ...(known?.skipped ?? [])],
  };
}
