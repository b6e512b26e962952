import delay from 'delay';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { anySignal } from './any-signal.ts';
import type { Problem } from './problem.ts';

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

/** Sends one request and reads all of its answer, within `timeout` milliseconds. */
export async function fetchAnswer(
  url: URL,
  { signal, timeout, ...init }: RequestInit & { timeout: number },
): Promise<Answer | 'timed out' | 'unreachable'> {
  signal?.throwIfAborted();
  const request = new AbortController();
  const drop = () => request.abort();
  const timer = setTimeout(drop, timeout);
  signal?.addEventListener('abort', drop);
  try {
    const response = await fetch(url, { ...init, signal: request.signal });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    signal?.throwIfAborted();
    return request.signal.aborted ? 'timed out' : 'unreachable';
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', drop);
  }
}

/** Retry-After in milliseconds, from seconds or an HTTP date. Null if it is neither. */
export function retryAfter(headers: Headers, now = Date.now()): number | null {
  const value = headers.get('retry-after')?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(value)) return 1000 * Number(value);
  // The server's clock, where it shows it, since ours may be off.
  const wait = Date.parse(value) - (Date.parse(headers.get('date') ?? '') || now);
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

/** What went wrong with one attempt. The user reads its message while the next attempt waits. */
export class Failure extends Error {
  /**
   * @param problem Thrown once the request has been tried `attempts` times.
   * @param wait The milliseconds that the server asked for, if it did.
   */
  constructor(
    message: string,
    readonly problem: Problem,
    readonly attempts: number,
    readonly wait: number | null = null,
  ) {
    super(message);
  }
}

interface RetryOptions {
  /** In milliseconds, where the server names no wait. It doubles with each attempt. */
  firstWait: number;
  /** Ends the waiting, but not an attempt that is under way. */
  stop?: AbortSignal;
  onWait(cause: string, milliseconds: number): void;
}

/** The requests to one server share this, so that a limit met by one holds back all. */
export class Pace {
  /** When the next request may be sent. */
  until = 0;
  private readonly inTurn = pLimit(1);

  /** @param spacing The least time between two requests, in milliseconds. */
  constructor(private readonly spacing = 0) {}

  /** Makes an attempt when its turn comes, and another for as long as it throws a `Failure`. */
  retry<T>(attempt: () => Promise<T>, { firstWait, stop, onWait }: RetryOptions): Promise<T> {
    // p-retry is not given the signal, since it would discard a reply that arrives after the stop.
    return pRetry(() => this.inTurn(() => this.ready(stop)).then(attempt), {
      retries: Infinity,
      // The waiting is done in `ready`, where it holds back the other requests too.
      minTimeout: 0,
      onFailedAttempt: ({ error, attemptNumber }) => {
        if (!(error instanceof Failure)) throw stop?.aborted ? stop.reason : error;
        if (attemptNumber >= error.attempts) throw error.problem;
        const wait = error.wait ?? firstWait * 2 ** (attemptNumber - 1);
        this.until = Math.max(this.until, Date.now() + wait);
        onWait(error.message, wait);
      },
    });
  }

  private async ready(signal?: AbortSignal): Promise<void> {
    // The clock is read every minute, because timers stand still while a computer sleeps.
    while (Date.now() < this.until) {
      await delay(Math.min(this.until - Date.now(), 60_000), { signal });
    }
    signal?.throwIfAborted();
    this.until = Date.now() + this.spacing;
  }
}

/**
 * Does the work for a few items at once, and begins no more after an error or one of the `stops`.
 * It ends only when no work is under way, and rejects with the first error unless a stop came first.
 * @param work Its `stop` aborts when no more items will be begun.
 */
export async function inPool<T>(
  items: Iterable<T>,
  { concurrency, stops = [] }: { concurrency: number; stops?: (AbortSignal | undefined)[] },
  work: (item: T, stop: AbortSignal) => Promise<void>,
): Promise<void> {
  const broken = new AbortController();
  const stop = anySignal([broken.signal, ...stops]);
  await pLimit(concurrency).map(items, async (item) => {
    if (!stop.aborted) await work(item, stop).catch((error) => stop.aborted || broken.abort(error));
  });
  broken.signal.throwIfAborted();
}
