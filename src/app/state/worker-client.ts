import { wrap, type Remote } from 'comlink';
import type { CallbackMessage, FieldPath, ServiceHost } from '../../../workers/protocol.ts';
import serviceUrl from '../../../workers/service.ts?worker&url';
import type { Service, ServiceName } from '../../../workers/services.ts';
import type { Context } from '../../engine/context.ts';
import { startWorker } from '../../platform/browser/start-worker.ts';
import { Problem } from '../../problem.ts';
import { release } from '../offline/release.svelte.ts';
import type { Work } from './work.ts';

/** Where a function takes a `Context`, the page gives the `Work` of a query or task. */
type Arguments<Values> = { [I in keyof Values]: Values[I] extends Context ? Work : Values[I] };

/** A service's functions as the page calls them. */
export type Calls<Api> = {
  [Name in keyof Api]: Api[Name] extends (...values: infer Values) => infer Result
    ? (...values: Arguments<Values>) => Promise<Awaited<Result>>
    : never;
};

interface Options {
  /** The worker holds something that later calls need, so it does not end when it is idle. */
  keepsState?: boolean;
  /** Cancelling only aborts the call's signal. Otherwise it ends the worker, which acts at once. */
  cooperative?: boolean;
  /** Called for each new worker, so that what it must know is sent before its first call. */
  onStart?(): void;
  onCrash?(): void;
}

type Fields = Record<string, unknown>;

interface PendingCall {
  values: unknown[];
  reject(reason: unknown): void;
}

/** An idle worker ends after this long, which frees its memory and its models. */
const IDLE_MS = 10_000;

const isPlain = (value: unknown): value is Fields => value?.constructor === Object;

/** Takes the callbacks and the signal out of a call's arguments, since they cannot be sent. */
function separate(values: unknown[]) {
  const callbacks: FieldPath[] = [];
  const contextAt = values.findIndex((v) => isPlain(v) && v.signal instanceof AbortSignal);
  const data = values.map((value, at) => {
    if (!isPlain(value)) return value;
    const fields = Object.keys(value).filter((field) => typeof value[field] === 'function');
    callbacks.push(...fields.map((field): FieldPath => [at, field]));
    if (at === contextAt) fields.push('signal');
    if (fields.length === 0) return value;
    return { ...value, ...Object.fromEntries(fields.map((field) => [field, undefined])) };
  });
  return { data, callbacks, contextAt, signal: (values[contextAt] as Work | undefined)?.signal };
}

/** Calls a service of workers/services.ts in a worker, which starts when it is needed. */
export class WorkerClient<Name extends ServiceName> {
  /**
   * The service's functions, as in `client.api.detect(request, work)`. A function among an
   * argument's fields is called here whenever the worker calls it, and returns nothing there.
   * A call rejects with an AbortError when it is cancelled, and with a Problem on a crash.
   */
  readonly api = new Proxy({} as Calls<Service<Name>>, {
    get:
      (_, method: string) =>
      (...values: unknown[]) =>
        this.call(method, values),
  });

  private current: { worker: Worker; host: Remote<ServiceHost> } | null = null;
  private readonly pending = new Map<number, PendingCall>();
  private lastId = 0;
  private lastAnswer = 0;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly service: Name,
    private readonly options: Options = {},
  ) {}

  get isIdle(): boolean {
    return this.pending.size === 0;
  }

  /** How long the worker has had nothing to do. */
  get idleMs(): number {
    return this.isIdle ? performance.now() - this.lastAnswer : 0;
  }

  /** Ends the worker and every call that it has not answered. */
  stop(reason: unknown = new DOMException('The work was cancelled.', 'AbortError')): void {
    this.current?.worker.terminate();
    this.current = null;
    for (const { reject } of this.pending.values()) reject(reason);
  }

  private async call(method: string, values: unknown[]): Promise<unknown> {
    const { data, signal, ...places } = separate(values);
    signal?.throwIfAborted();
    clearTimeout(this.idleTimer);
    const { host } = this.current ?? this.start();
    const id = ++this.lastId;
    const cancel = () => (this.options.cooperative ? void host.abort(id) : this.stop());
    signal?.addEventListener('abort', cancel);

    try {
      return await new Promise((resolve, reject) => {
        this.pending.set(id, { values, reject });
        host.run({ id, method, base: document.baseURI, ...places }, ...data).then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.pending.delete(id);
      this.lastAnswer = performance.now();
      if (this.pending.size === 0 && !this.options.keepsState) {
        clearTimeout(this.idleTimer);
        this.idleTimer = setTimeout(() => this.stop(), IDLE_MS);
      }
    }
  }

  private start() {
    const worker = startWorker(serviceUrl, this.service);
    worker.addEventListener('message', ({ data }: MessageEvent<CallbackMessage>) => {
      const argument = this.pending.get(data.call)?.values[data.path[0]] as Fields | undefined;
      if (argument) Reflect.apply(argument[data.path[1]] as () => void, argument, data.values);
    });
    worker.addEventListener('error', () => {
      if (this.current?.worker !== worker) return;
      this.stop(new Problem('The background worker stopped; nothing was changed, so try again.'));
      this.options.onCrash?.();
      // Its code may have left the server with an earlier release.
      void release.check();
    });

    const started = (this.current = { worker, host: wrap<ServiceHost>(worker) });
    this.options.onStart?.();
    return started;
  }
}
