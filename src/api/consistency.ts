import { resultsByYear, type YearResult } from '../documents/consistency/by-year.ts';
import type { ThresholdMode } from '../documents/consistency/heads.ts';
import { askJudges, checkJudges } from '../documents/consistency/judges.ts';
import {
  withAnswers,
  type JudgeAnswer,
  type Origin,
  type Origins,
} from '../documents/consistency/origin.ts';
import * as report from '../documents/consistency/report.ts';
import { flaggedTexts, screen, type Screening } from '../documents/consistency/screen.ts';
import type { TrainingSet } from '../documents/consistency/training-set.ts';
import type { Endpoint } from '../inference/llm/endpoint.ts';
import { formatCounted } from '../text/format.ts';
import {
  embedWith,
  scoreConsistency,
  type EmbeddingContext,
  type ScoreRequest,
} from '../engine/consistency/score.ts';
import {
  buildConsistencySet,
  trainConsistency,
  type TrainingRequest,
} from '../engine/consistency/train.ts';

export interface ConsistencyRequest extends ScoreRequest, TrainingRequest {
  /** How readily to flag: cautious (the default) or balanced. */
  thresholds?: ThresholdMode;
  /** Up to three LLM judges of the flagged paragraphs' origin. */
  judge?: Endpoint[];
  /** Adds a training set, built from these papers, to the result. */
  trainingSet?: boolean;
  /** Votes with heads that are trained on that set. */
  train?: boolean;
}

export interface ConsistencyResult extends Screening {
  originBasis: Origins['basis'];
  /** Of each flagged paragraph. */
  origins: (Origin & { text: string })[];
  years: YearResult[];
  yearsNote: string;
  /** For each file or paper that could not be checked, the reason. */
  skipped: string[];
  notes: string[];
  /** Of judges that failed. Where none answered, the detector's origin stands. */
  warnings: string[];
  trainingSet?: TrainingSet;
}

/** Checks papers' paragraphs against their abstracts, and for coherence. */
export async function consistency(
  request: ConsistencyRequest,
  given: EmbeddingContext,
): Promise<ConsistencyResult> {
  const { thresholds = 'cautious', judge: judges = [], writer } = request;
  checkJudges(judges);
  const context = { ...given, embed: embedWith(request, given) };
  const batch = await scoreConsistency(request, context);
  for (const reason of batch.skipped) context.onNotice?.(`Skipped: ${reason}`);

  let { ensemble } = batch;
  let set: TrainingSet | undefined;
  if (request.trainingSet || request.train) {
    if (writer) context.onNotice?.(`Sending the low-scoring paragraphs to ${writer.baseUrl}.`);
    set = await buildConsistencySet({ ...request, papers: batch.papers, ensemble }, context);
    if (request.train) ensemble = await trainConsistency({ ...batch, set }, context);
  }

  const screening = screen(batch.papers, ensemble.heads, thresholds);
  const flagged = flaggedTexts(screening.papers);
  for (const { baseUrl } of judges) {
    const what = formatCounted(flagged.length, 'flagged paragraph');
    context.onNotice?.(`Sending ${what} to ${baseUrl}.`);
  }
  const answers: JudgeAnswer[] = [];
  const onAnswer = (answer: JudgeAnswer) => answers.push(answer);
  const warnings = await askJudges({ texts: flagged, judges, onAnswer }, context);
  for (const warning of warnings) context.onNotice?.(warning);
  const origins = withAnswers(batch.origins, answers);

  return {
    ...screening,
    originBasis: origins.basis,
    origins: flagged.flatMap((text) => {
      const origin = origins.of.get(text);
      return origin ? { text, ...origin } : [];
    }),
    years: resultsByYear(screening.papers, origins),
    yearsNote: report.YEAR_CAUTION,
    skipped: batch.skipped,
    notes: [
      report.falsePositiveNote(ensemble, thresholds, batch),
      report.originNote(origins),
      report.CAUTION,
    ],
    warnings,
    ...(request.trainingSet ? { trainingSet: set } : {}),
  };
}
