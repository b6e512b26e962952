import { WorkerClient } from './worker-client.ts';

/** The life of the analysis worker. It holds nothing that the page cannot give to its successor. */
class AnalysisWorker {
  /** It stopped, so some answers may be missing until `askAgain`. */
  crashed = $state(false);
  /** Goes up when answers may no longer hold, which makes every query ask again. */
  revision = $state(0);

  private readonly held: Record<string, Blob> = {};

  readonly client = new WorkerClient('analysis', {
    keepsState: true,
    cooperative: true,
    onStart: () => this.introduce(),
    onCrash: () => (this.crashed = true),
  });

  /** Lets the worker read a corpus that is not in the browser's storage. */
  hold(id: string, file: Blob): void {
    this.held[id] = file;
    this.client.api.hold(id, file).catch(() => {});
  }

  askAgain = (): void => {
    this.crashed = false;
    this.revision++;
  };

  /** Stops the worker to free its memory, unless it is busy. The next query starts a new one. */
  rest(): void {
    if (this.client.isIdle) this.client.stop();
  }

  /** Resolves once the worker has had nothing to do for this long. */
  async idle(ms: number): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, ms / 4));
    while (this.client.idleMs < ms);
  }

  /** A crash has a notice of its own, so these calls need not report it. */
  private introduce(): void {
    this.client.api.connect(document.baseURI).catch(() => {});
    for (const [id, file] of Object.entries(this.held)) this.hold(id, file);
  }
}

export const analysisWorker = new AnalysisWorker();
