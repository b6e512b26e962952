import { Problem } from '../../problem.ts';
import { Failure, fetchAnswer, inPool, Pace, retryAfter, type Answer } from '../../requests.ts';
import { parseJson } from '../../text/json.ts';

/** With doubling waits from half a second, a connection may be lost for 15 seconds. */
const ATTEMPTS = 6;
const FIRST_WAIT_MS = 500;
/** OpenAlex slows new accounts for up to five minutes. A longer wait means a spent allowance. */
const LONGEST_WAIT_MS = 6 * 60_000;
const TIMEOUT_MS = 90_000;
const REQUESTS_AT_ONCE = 3;

export interface ClientOptions {
  /** The service's name in messages. */
  label: string;
  url: string;
  requestsPerSecond: number;
  /** The user's own key, which is sent as `api_key` and never shown. */
  key?: string;
  /** Sent with every request. */
  parameters?: Record<string, string | undefined>;
  signal?: AbortSignal;
  /** Says why nothing is happening. */
  onWait?(message: string): void;
}

/** A reply with the status 200 that does not hold what was asked for. It is asked for again. */
export class BadReply extends Error {}

/** The service has answered that it will not do this request, so repeating it is of no use. */
export class Refused extends Problem {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Both services put their errors in JSON, sometimes under the status 200. */
function errorIn(text: string): { said: string; isDaySpent: boolean } {
  const body = text.length > 5000 ? null : (parseJson(text) as Record<string, unknown> | null);
  const said = body?.error ? [body.error, body.message].filter(Boolean).join(': ') : '';
  // OpenAlex's rate-limit message also mentions the daily budget, only to say that it is not
  // affected.
  return { said, isDaySpent: body?.reason === 'daily_budget' || /insufficient budget/i.test(said) };
}

/** Sends requests to one service at its rate, waits when told to, and repeats those that fail. */
export class ServiceClient {
  /** The headers of the latest good reply, in which a service may say what is left of its allowance. */
  headers = new Headers();

  private readonly pace: Pace;

  constructor(private readonly options: ClientOptions) {
    // Network jitter can bunch requests together, so they are spaced 20% wider than the limit
    // requires.
    this.pace = new Pace(1200 / options.requestsPerSecond);
  }

  /** @param read Turns the reply into a result, or throws `BadReply`. */
  async get<T>(
    path: string,
    parameters: Record<string, string | number | undefined>,
    read: (text: string) => T,
  ): Promise<T> {
    const { signal, onWait } = this.options;
    const url = this.address(path, parameters);
    return this.pace.retry(() => this.attempt(url, read), {
      firstWait: FIRST_WAIT_MS,
      stop: signal,
      onWait: (cause, wait) => onWait?.(`${cause}. Trying again in ${Math.ceil(wait / 1000)} s.`),
    });
  }

  /**
   * Does the work for a few items at once. After a failure, no further item is begun.
   * @param onResult Gets the results in the order of the items, up to the first that failed.
   */
  async forEach<T, R>(
    items: T[],
    work: (item: T) => Promise<R>,
    onResult?: (result: R) => void,
  ): Promise<void> {
    const results = new Map<number, R>();
    let delivered = 0;
    await inPool(items.entries(), { concurrency: REQUESTS_AT_ONCE }, async ([index, item]) => {
      results.set(index, await work(item));
      for (; results.has(delivered); results.delete(delivered++)) {
        onResult?.(results.get(delivered) as R);
      }
    });
  }

  private address(path: string, parameters: Record<string, string | number | undefined>): URL {
    const url = new URL(this.options.url);
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${path}`;
    const all = { ...parameters, ...this.options.parameters, api_key: this.options.key };
    for (const [name, value] of Object.entries(all)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return url;
  }

  private async attempt<T>(url: URL, read: (text: string) => T): Promise<T> {
    const { label, signal } = this.options;
    const answer = await fetchAnswer(url, {
      signal,
      timeout: TIMEOUT_MS,
      // The browser's cache would store the abstracts, and would repeat a faulty reply on a retry.
      cache: 'no-store',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    if (typeof answer === 'string') {
      const cause = `${label} cannot be reached`;
      throw new Failure(cause, new Problem(`${cause}; check the connection.`), ATTEMPTS);
    }
    try {
      this.checkStatus(answer);
      this.headers = answer.headers;
      return read(answer.text);
    } catch (error) {
      if (!(error instanceof BadReply)) throw error;
      const cause = `${label} ${this.quote(error.message)}`;
      const asked = retryAfter(answer.headers);
      const wait = asked && Math.min(asked, LONGEST_WAIT_MS);
      throw new Failure(cause, new Problem(`${cause}; try again later.`), ATTEMPTS, wait);
    }
  }

  private checkStatus({ status, headers, text }: Answer): void {
    const { label, key } = this.options;
    const { said, isDaySpent } = errorIn(text);
    if (status === 200 && !said) return;

    if (isDaySpent) {
      const sooner = key ? '' : ', or now with a free key of your own';
      throw new Problem(
        `Today's allowance at ${label} is spent; go on after midnight UTC${sooner}.`,
      );
    }
    if (status === 429 || /rate limit/i.test(said)) {
      const wait = retryAfter(headers) ?? 0;
      if (wait <= LONGEST_WAIT_MS) throw new BadReply('asks for a pause');
      throw new Problem(
        `${label} allows no more requests for now; go on in ${Math.ceil(wait / 60_000)} minutes.`,
      );
    }
    if (key && (status === 401 || (status < 500 && /api.?key/i.test(said)))) {
      throw new Problem(`${label} did not accept the key; correct it, or go on without one.`);
    }
    const answer = `answered ${status}${said ? ` (${said})` : ''}`;
    if (status === 200 || status === 408 || status >= 500) throw new BadReply(answer);
    throw new Refused(`${label} ${this.quote(answer)}; check what you asked for.`, status);
  }

  /** A service's own words, which may repeat the key. */
  private quote(text: string): string {
    const { key } = this.options;
    return (key ? text.replaceAll(key, '[key]') : text).replace(/[\p{Cc}\s]+/gu, ' ').slice(0, 300);
  }
}
