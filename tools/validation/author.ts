import { fitShrinkage } from '../training/shrinkage.ts';
import { expectedScore } from '../../src/documents/author/calibrated.ts';
import { calibratedScore, law } from '../../src/documents/author/detectors.ts';
import { whyNoStyle } from '../../src/documents/author/eligible.ts';
import {
  baselineOf,
  lawScore,
  lawSteps,
  PAPERS,
  type LawSteps,
} from '../../src/documents/author/law.ts';
import { neural, stylometric } from '../../src/documents/author/style-vector.ts';
import type { AuthorWeights } from '../../src/documents/author/weights.ts';
import type { Detector } from '../../src/documents/detector.ts';
import { FIELDS, type Field } from '../../src/documents/detectors/fields.ts';
import { llmDet } from '../../src/documents/detectors/llm-det.ts';
import { logRankRatio } from '../../src/documents/detectors/log-rank-ratio.ts';
import { zippy } from '../../src/documents/detectors/zippy.ts';
import { loadEncoder } from '../../src/inference/onnx/encoder.ts';
import { loadLanguageModel } from '../../src/inference/onnx/language-model.ts';
import { DEFAULT_ENCODER } from '../../src/inference/onnx/model-source.ts';
import { thresholdAtFalsePositiveRate } from '../../src/math/roc.ts';
import { nodeModelFiles } from '../../src/platform/node/model-files.ts';
import { Problem } from '../../src/problem.ts';
import { cleaned, isFor, readField, type Abstract } from '../training/clean-abstracts.ts';
import { sampleOf } from '../training/sample.ts';
import { readRevisions } from '../training/training-pairs.ts';
import { readAuthorWeights, readCases, searchTheta, type AuthorCase } from './author-data.ts';
import {
  detectorRow,
  inPercent,
  outOfFold,
  RATE,
  shareOf,
  withInterval,
  type Scored,
} from './author-figures.ts';
import type { Check, Figure } from './check.ts';
import type { Workspace } from './workspace.ts';

/** A few of them are too short for LAW. */
const NEURAL_CASES = 320;

/** As the model tests build it. They carry no types, so the type checker is not shown the path. */
async function distilgpt2Folder(): Promise<string> {
  const builder = await import(
    new URL('../../tests/models-real/distilgpt2.ts', import.meta.url).href
  );
  return builder.distilgpt2Folder();
}

/** Leaves out the cases that the detector refuses; each row states how many remain. */
async function scoreCases(detector: Detector, cases: AuthorCase[]): Promise<Scored[]> {
  const scored: Scored[] = [];
  for (const { author, history, human, machine } of cases) {
    const score = async (text: string) => (await detector.score({ text, history })).score;
    try {
      scored.push({ author, human: await score(human), machine: await score(machine) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }
  return scored;
}

/** Our detector alone, and less what the author's history leads one to expect. */
function ourRows({ scorer }: AuthorWeights, cases: AuthorCase[]): Figure[] {
  const scored = cases.map(({ author, history, human, machine }) => ({
    author,
    earlier: history.map((text) => scorer(text).score),
    human: scorer(human).score,
    machine: scorer(machine).score,
  }));
  const calibrated = outOfFold(scored, (rest) =>
    fitShrinkage(rest.map(({ earlier }) => earlier)),
  ).map(({ author, earlier, human, machine, fit }) => {
    const expected = expectedScore(earlier, fit);
    return { author, human: human - expected, machine: machine - expected };
  });
  return [
    ...detectorRow('calibrated score', calibrated, { atLeast: 65 }),
    ...detectorRow('Etascope, without the author', scored),
  ];
}

/** Abstracts from before 2022 that no weight was learnt from, each after six of its author's. */
async function falsePositivesIn(field: Field, weights: AuthorWeights, workspace: Workspace) {
  const { early } = await readField(workspace, field);
  const byAuthor = new Map<string, Abstract[]>();
  for (const row of early.sort((a, b) => a.date.localeCompare(b.date))) {
    byAuthor.set(row.authors[0], [...(byAuthor.get(row.authors[0]) ?? []), row]);
  }
  const cases = [...byAuthor].flatMap(([author, rows]) => {
    if (rows.length <= PAPERS.usual) return [];
    const works = rows.flatMap((row) =>
      cleaned(row.abstract).flatMap((text) => (whyNoStyle(text) ? [] : { row, text })),
    );
    return works.flatMap(({ row, text }, at) => {
      if (at < PAPERS.usual || isFor('training', row)) return [];
      return { author, text, history: works.slice(at - PAPERS.usual, at).map(({ text }) => text) };
    });
  });

  const threshold = thresholdAtFalsePositiveRate(
    weights.humans[PAPERS.usual]?.calibrated ?? [],
    RATE,
  );
  const detectors = { calibrated: calibratedScore(weights), law: law(weights) };
  const flags = [];
  for (const one of sampleOf(cases, 1000, ({ text }) => text)) {
    flags.push({
      author: one.author,
      calibrated: (await detectors.calibrated.score(one)).score > threshold,
      law: (await detectors.law.score(one)).score > weights.theta,
    });
  }
  return [
    {
      label: `${FIELDS[field].corpus} abstracts from before 2022`,
      value: flags.length,
      atLeast: 500,
    },
    ...withInterval(
      'false positives of the calibrated score',
      flags,
      (some) => shareOf(some, (one) => one.calibrated),
      { atMost: 5 },
    ),
    ...withInterval('false positives of LAW', flags, (some) => shareOf(some, (one) => one.law)),
  ];
}

async function lawAsPublished(weights: AuthorWeights, cases: AuthorCase[]): Promise<Figure[]> {
  const style = stylometric(weights);
  const steps: { author: string; human: LawSteps; machine: LawSteps }[] = [];
  for (const { author, history, human, machine } of cases) {
    const baseline = await baselineOf(history, style);
    steps.push({
      author,
      human: await lawSteps(baseline, style, human),
      machine: await lawSteps(baseline, style, machine),
    });
  }
  const fitted = outOfFold(steps, searchTheta);
  const scored = steps.map(({ author, human, machine }) => ({
    author,
    human: lawScore(human, 1),
    machine: lawScore(machine, 1),
  }));
  return [
    ...detectorRow('LAW, stylometric', scored),
    ...(['human', 'machine'] as const).flatMap((side) => [
      inPercent(
        `  step 1 alone, of ${side} texts`,
        shareOf(steps, (one) => one[side].excess > 1),
      ),
      inPercent(
        `  with θ by grid search, of ${side} texts`,
        shareOf(fitted, (one) => lawScore(one[side], 1) > one.fit),
      ),
    ]),
  ];
}

/** Every detector that needs no download, on human abstracts and their polished versions. */
export const authorCases: Check = {
  name: 'author-cases',
  needsData: true,
  async run(workspace) {
    const [weights, cases] = [await readAuthorWeights(), await readCases(workspace)];
    const { training } = await readRevisions(workspace);
    return [
      ...ourRows(weights, cases),
      ...(await lawAsPublished(weights, cases)),
      ...detectorRow('ZipPy', await scoreCases(zippy(), cases)),
      ...detectorRow('LLMDet', await scoreCases(llmDet(training), cases)),
      ...(await falsePositivesIn('computing', weights, workspace)),
      ...(await falsePositivesIn('mathematics', weights, workspace)),
    ];
  },
};

/** The detectors that run a neural model, on a fixed sample. */
export const authorCasesNeural: Check = {
  name: 'author-cases-neural',
  needsData: true,
  onlyByName: true,
  async run(workspace) {
    const weights = await readAuthorWeights();
    const cases = sampleOf(await readCases(workspace), NEURAL_CASES, ({ human }) => human);
    const encoder = await loadEncoder(nodeModelFiles(DEFAULT_ENCODER));
    const model = await loadLanguageModel(nodeModelFiles(await distilgpt2Folder()));
    const style = neural(DEFAULT_ENCODER, encoder, weights);
    const rows = {
      'LAW, neural': await scoreCases(law(weights, { style }), cases),
      'DetectLLM LRR': await scoreCases(logRankRatio(model), cases),
    };
    return Object.entries(rows).flatMap(([name, scored]) => [
      ...detectorRow(name, scored),
      { label: '  cases scored', value: scored.length, atLeast: 300 },
    ]);
  },
};
