import type { ScoredBatch } from '../../../engine/consistency/score.ts';
import type { TrainingRequest } from '../../../engine/consistency/train.ts';
import type { LoadedPapers, PaperInput } from '../../../engine/papers.ts';
import type { Ensemble } from '../../../documents/consistency/ensemble.ts';
import type { ThresholdMode } from '../../../documents/consistency/heads.ts';
import { askJudges } from '../../../documents/consistency/judges.ts';
import { withAnswers, type JudgeAnswer } from '../../../documents/consistency/origin.ts';
import { falsePositiveNote } from '../../../documents/consistency/report.ts';
import { flaggedTexts, screen } from '../../../documents/consistency/screen.ts';
import type { TrainingSet } from '../../../documents/consistency/training-set.ts';
import type { Endpoint } from '../../../inference/llm/endpoint.ts';
import type { ModelSource } from '../../../inference/onnx/model-source.ts';
import { Task } from '../../state/task.svelte.ts';
import { WorkerClient } from '../../state/worker-client.ts';

/** The papers and their results. They are never stored. */
class ConsistencySession {
  text = $state('');
  encoder: ModelSource | null = $state.raw(null);
  classifier: ModelSource | null = $state.raw(null);
  mode: ThresholdMode = $state('cautious');
  /** The dates that the user corrected, by the paper's position. */
  dates: Record<number, string | undefined> = $state({});
  /** Every answer of every judge. They are paid for, so they outlast the papers. */
  answers: JudgeAnswer[] = $state.raw([]);

  readonly reading = new Task<LoadedPapers>();
  readonly checking = new Task<ScoredBatch & { read: LoadedPapers; source: ModelSource }>();
  readonly judging = new Task<string[]>();
  readonly building = new Task<TrainingSet>();
  readonly training = new Task<Ensemble>();
  private readonly tasks = [
    this.reading,
    this.checking,
    this.judging,
    this.building,
    this.training,
  ];
  private readonly worker = new WorkerClient('consistency');
  /** The off-topic sentences that each model has written, by paragraph. */
  private readonly written: Record<string, Record<string, string[]>> = {};

  readonly busy = $derived(this.tasks.some(({ busy }) => busy));
  readonly result = $derived.by(() => {
    const batch = this.checking.result;
    if (!batch) return null;
    const ensemble = this.training.result ?? batch.ensemble;
    const papers = batch.papers.map((paper, at) => ({
      ...paper,
      date: this.dates[at] ?? paper.date,
    }));
    const screening = screen(papers, ensemble.heads, this.mode);
    const flagged = flaggedTexts(screening.papers);
    const answers = this.answers.filter(({ text }) => batch.origins.of.has(text));
    return {
      screening,
      flagged,
      origins: withAnswers(batch.origins, answers),
      note: falsePositiveNote(ensemble, this.mode, batch),
    };
  });

  /** Earlier results stay until the new papers have theirs. */
  async read(files: PaperInput[]) {
    const read = await this.reading.run((work) => this.worker.api.loadFullTexts({ files }, work));
    if (read?.papers.length === 1) await this.check();
  }

  async check() {
    const { encoder, classifier } = this;
    const read = this.reading.result;
    if (!read || !encoder) return;
    const request = { files: read.papers, encoder, classifier: classifier ?? undefined };
    const isSamePapers = read === this.checking.result?.read;
    await this.checking.run(async (work) => {
      const batch = await this.worker.api.scoreConsistency(request, work);
      for (const task of [this.judging, this.building, this.training]) task.clear();
      if (!isSamePapers) this.dates = {};
      return { ...batch, read, source: encoder };
    });
  }

  /** The requests need no computing, so they are sent from the page. */
  judge(texts: string[], judges: Endpoint[]) {
    this.judging.clear();
    const onAnswer = (answer: JudgeAnswer) => (this.answers = [...this.answers, answer]);
    return this.judging.run((work) =>
      askJudges({ texts, judges, known: this.answers, onAnswer }, work),
    );
  }

  build({ percentile, writer }: TrainingRequest) {
    const batch = this.checking.result;
    if (!batch) return;
    const written = (this.written[`${writer?.model} ${writer?.baseUrl}`] ??= {});
    const onWritten = (paragraph: string, sentences: string[]) => (written[paragraph] = sentences);
    const request = {
      papers: batch.papers,
      ensemble: batch.ensemble,
      encoder: batch.source,
      percentile,
      writer,
    };
    return this.building.run((work) =>
      this.worker.api.buildConsistencySet({ ...request, written, onWritten }, work),
    );
  }

  train(set: TrainingSet) {
    const batch = this.checking.result;
    if (!batch) return;
    const request = { set, ensemble: batch.ensemble, encoder: batch.encoder };
    return this.training.run((work) => this.worker.api.trainConsistency(request, work));
  }
}

export const session = new ConsistencySession();
