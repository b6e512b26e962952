import { explain, withoutFlags } from '../../problem.ts';
import type { Progress } from '../../progress.ts';
import { isCancelled, type Work } from './work.ts';

const isComposite = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || value?.constructor === Object;

/** Arrays and plain objects are compared by content, and all else, such as a File, by identity. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isComposite(a) || !isComposite(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** How many tasks are running. The offline copy waits for them. */
let runningTasks = 0;
export const isAnyTaskRunning = (): boolean => runningTasks > 0;

/** Work that the user starts, with its progress, a way to cancel it, and its result or problem. */
export class Task<Result> {
  progress: Progress | null = $state.raw(null);
  /** When the work that `progress` names began, by `performance.now`. */
  since = 0;

  private running: AbortController | null = $state.raw(null);
  private finished: { inputs: unknown; result: Result } | null = $state.raw(null);
  private failed: { inputs: unknown; problem: string } | null = $state.raw(null);

  /**
   * @param inputs All that the result depends on. The result is withheld while they differ from
   *   those it was made from. They must be replaced, not changed in place.
   */
  constructor(private readonly inputs: () => unknown = () => null) {}

  get busy(): boolean {
    return this.running !== null;
  }

  /** The last result, if it belongs to the present inputs. Cancelling or failing does not lose it. */
  get result(): Result | null {
    return this.finished && !this.outdated ? this.finished.result : null;
  }

  /** There is a result, but for other inputs. It returns if they do. */
  get outdated(): boolean {
    return this.finished !== null && !isSame(this.finished.inputs, this.inputs());
  }

  get problem(): string | null {
    return this.failed && isSame(this.failed.inputs, this.inputs()) ? this.failed.problem : null;
  }

  /** Cancels any earlier run. Resolves with the result, or with null if there is none. */
  async run(start: (work: Work) => Promise<Result>): Promise<Result | null> {
    this.cancel();
    const control = new AbortController();
    const inputs = this.inputs();
    const isCurrent = () => this.running === control;
    [this.running, this.failed, this.since] = [control, null, performance.now()];

    runningTasks++;
    try {
      const result = await start({
        signal: control.signal,
        onProgress: (progress) => {
          if (!isCurrent()) return;
          if (this.progress && this.progress.label !== progress.label)
            this.since = performance.now();
          this.progress = progress;
        },
      });
      if (!isCurrent()) return null;
      this.finished = { inputs, result };
      return result;
    } catch (error) {
      if (isCurrent() && !isCancelled(error))
        this.failed = { inputs, problem: withoutFlags(explain(error)) };
      return null;
    } finally {
      runningTasks--;
      if (isCurrent()) [this.running, this.progress] = [null, null];
    }
  }

  cancel = (): void => {
    this.running?.abort();
    [this.running, this.progress] = [null, null];
  };

  /** Cancels the work, and forgets its result and problem. */
  clear = (): void => {
    this.cancel();
    [this.finished, this.failed] = [null, null];
  };
}
