import type { ScoredBatch } from '../../../engine/consistency/score.ts';
import type { TrainingRequest } from '../../../engine/consistency/train.ts';
import type { PaperInput } from '../../../engine/papers.ts';
import type { Ensemble } from '../../../documents/consistency/ensemble.ts';
import { EXAMPLE_PAPER } from '../../../documents/consistency/example.ts';
import type { ThresholdMode } from '../../../documents/consistency/heads.ts';
import { withAnswers } from '../../../documents/consistency/origin.ts';
import { falsePositiveNote } from '../../../documents/consistency/report.ts';
import { flaggedTexts, screen } from '../../../documents/consistency/screen.ts';
import type { TrainingSet } from '../../../documents/consistency/training-set.ts';
import { endpointKey } from '../../../inference/llm/endpoint.ts';
import type { ModelSource } from '../../../inference/onnx/model-source.ts';
import { Problem } from '../../../problem.ts';
import { Task } from '../../state/task.svelte.ts';
import type { Work } from '../../state/work.ts';
import { WorkerClient } from '../../state/worker-client.ts';
import { PaperReview } from '../review/paper-review.svelte.ts';
import { bundledExample } from './bundled-example.ts';
import { JudgePanel } from './judge-panel.svelte.ts';

interface Checked extends ScoredBatch {
  review: PaperReview;
  /** The review's `selection` at the time. */
  selection: string;
  /** For each scored paper, its position in the review. */
  positions: number[];
  /** Null for the example's bundled scores. */
  source: ModelSource | null;
}

/** The papers and their results. They are never stored. */
class ConsistencySession {
  text = $state('');
  encoder: ModelSource | null = $state.raw(null);
  classifier: ModelSource | null = $state.raw(null);
  mode: ThresholdMode = $state('cautious');

  readonly reading = new Task<{ review: PaperReview; skipped: string[] }>();
  readonly checking = new Task<Checked>();
  readonly building = new Task<TrainingSet>();
  readonly training = new Task<Ensemble>();
  readonly panel: JudgePanel = new JudgePanel(() =>
    this.screened ? flaggedTexts(this.screened.screening.papers) : [],
  );
  private readonly tasks = [
    this.reading,
    this.checking,
    this.panel.asking,
    this.building,
    this.training,
  ];
  private readonly worker = new WorkerClient('consistency');
  /** The off-topic sentences that each model has written, by paragraph. */
  private readonly written: Record<string, Record<string, string[]>> = {};

  readonly busy = $derived(this.tasks.some(({ busy }) => busy));

  /** The last check, with titles and years as now corrected. It is withheld while other paragraphs are ticked. */
  private readonly batch = $derived.by(() => {
    const checked = this.checking.result;
    if (!checked || checked.selection !== checked.review.selection) return null;
    const papers = checked.papers.map((paper, at) => {
      const { id, title, date } = checked.review.described(checked.positions[at]);
      return { ...paper, id, title: title || paper.title, date };
    });
    return { ...checked, papers };
  });

  private readonly screened = $derived.by(() => {
    const { batch, mode } = this;
    if (!batch) return null;
    const ensemble = this.training.result ?? batch.ensemble;
    return {
      screening: screen(batch.papers, ensemble.heads, mode),
      origins: batch.origins,
      note: falsePositiveNote(ensemble, mode, batch),
    };
  });

  readonly result = $derived(
    this.screened && {
      ...this.screened,
      origins: withAnswers(this.screened.origins, this.panel.answers),
    },
  );

  /** Earlier results stay until the new papers have theirs. */
  read(files: PaperInput[]) {
    return this.reading.run(async (work) => {
      const { papers, skipped } = await this.worker.api.loadFullTexts({ files }, work);
      return { review: new PaperReview(papers), skipped };
    });
  }

  async tryExample() {
    this.text = EXAMPLE_PAPER;
    const read = await this.read([{ pasted: EXAMPLE_PAPER }]);
    if (!read) return;
    if (this.encoder) await this.check();
    else
      await this.score(read.review, null, async () => ({
        ...(await bundledExample()),
        positions: [0],
      }));
  }

  async check() {
    const { encoder, classifier } = this;
    const review = this.reading.result?.review;
    if (!review || !encoder) return;
    // A paper with too few ticked paragraphs is not scored, so each carries its position as its id,
    // by which the results are matched to the papers.
    const files = review.corrected().map((paper, at) => ({ ...paper, id: String(at) }));
    const request = { files, encoder, classifier: classifier ?? undefined };
    await this.score(review, encoder, async (work) => {
      const batch = await this.worker.api.scoreConsistency(request, work);
      return { ...batch, positions: batch.papers.map(({ id }) => Number(id)) };
    });
  }

  private score(
    review: PaperReview,
    source: ModelSource | null,
    run: (work: Work) => Promise<ScoredBatch & Pick<Checked, 'positions'>>,
  ) {
    const { selection } = review;
    return this.checking.run(async (work) => {
      const batch = await run(work);
      for (const task of [this.panel.asking, this.building, this.training]) task.clear();
      return { ...batch, review, selection, source };
    });
  }

  build({ percentile, writer }: TrainingRequest) {
    const { batch } = this;
    if (!batch) return;
    const { papers, ensemble, source: encoder } = batch;
    const written = writer ? (this.written[endpointKey(writer)] ??= {}) : {};
    const onWritten = (paragraph: string, sentences: string[]) => (written[paragraph] = sentences);
    return this.building.run(async (work) => {
      if (!encoder) {
        throw new Problem(
          'A training set needs a sentence encoder; choose one above, and check the paper with it.',
        );
      }
      const request = { papers, ensemble, encoder, percentile, writer, written, onWritten };
      return this.worker.api.buildConsistencySet(request, work);
    });
  }

  train(set: TrainingSet) {
    const batch = this.checking.result;
    if (!batch) return;
    const request = { set, ensemble: batch.ensemble, encoder: batch.encoder };
    return this.training.run((work) => this.worker.api.trainConsistency(request, work));
  }
}

export const session = new ConsistencySession();
