import { explain, withoutFlags } from '../../problem.ts';
import type { Progress } from '../../progress.ts';
import { canonicalJson } from './canonical-json.ts';
import type { Work } from './work.ts';

export type Ask<Request, Value> = (request: Request, work: Work) => Promise<Value>;

interface Outcome<Request, Value> {
  key: string;
  request: Request | null;
  value: Value | null;
  problem: string | null;
}

export interface QueryOptions {
  /** Slow work waits until its request has been the same for this long. */
  delayMs?: number;
}

/** Identifies a request. A change in `revision` asks again, though the request is the same. */
export const queryKey = (request: unknown, revision?: number): string =>
  canonicalJson([request, revision]);

/**
 * An answer that follows its request, which is plain JSON, or null to ask nothing. One request is
 * worked on at a time; a newer one aborts it, and only the newest is answered. Components create
 * one with `createQuery`.
 */
export class Query<Request, Value> {
  progress: Progress | null = $state.raw(null);

  private outcome: Outcome<Request, Value> | null = $state.raw(null);
  private running: { key: string; control: AbortController } | null = null;
  private waiting: string | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** @param keyOf Gives the `queryKey` of the present request. */
  constructor(
    private readonly keyOf: () => string,
    private readonly ask: Ask<Request, Value>,
    private readonly options: QueryOptions = {},
  ) {}

  /** Whether the present request has yet to be answered. */
  get busy(): boolean {
    return this.outcome?.key !== this.keyOf();
  }

  /** The last answer. It stays while the next is due, so show it with `answered`. */
  get value(): Value | null {
    return this.outcome?.value ?? null;
  }

  /** The request that `value` answers. */
  get answered(): Request | null {
    return this.outcome?.request ?? null;
  }

  /** The answer to the present request, or null while there is none. */
  get current(): Value | null {
    return this.busy ? null : this.value;
  }

  get problem(): string | null {
    return this.busy ? null : (this.outcome?.problem ?? null);
  }

  /**
   * Catches up with the request.
   * @param mayStart If false, work on the present request goes on, but none is started.
   */
  update(mayStart = true): void {
    const [key, running] = [this.keyOf(), this.running];
    if (running?.key === key && !running.control.signal.aborted) return;
    this.stop();
    if (!mayStart || !this.busy) return;

    const submit = () => {
      this.waiting = key;
      if (!this.running) void this.work();
    };
    if (this.options.delayMs) this.timer = setTimeout(submit, this.options.delayMs);
    else submit();
  }

  /** Makes a failed request due again, since its cause may have been mended. */
  forgetProblem(): void {
    if (this.outcome?.problem) this.outcome = null;
  }

  stop(): void {
    clearTimeout(this.timer);
    this.waiting = null;
    this.running?.control.abort();
  }

  private async work(): Promise<void> {
    while (this.waiting !== null) {
      const [key, control] = [this.waiting, new AbortController()];
      const { signal } = control;
      [this.running, this.waiting] = [{ key, control }, null];
      // Parsing gives a copy that a worker can be sent.
      const [request] = JSON.parse(key) as [Request | null];
      const onProgress = (progress: Progress) => void (this.progress = progress);

      let outcome: Outcome<Request, Value>;
      try {
        const value = request === null ? null : await this.ask(request, { signal, onProgress });
        outcome = { key, request, value, problem: null };
      } catch (error) {
        outcome = { key, request: null, value: null, problem: withoutFlags(explain(error)) };
      }
      if (!signal.aborted) this.outcome = outcome;
      this.progress = null;
    }
    this.running = null;
  }
}
