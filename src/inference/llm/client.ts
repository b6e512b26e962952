import { fetchAnswer, Pace } from '../../requests.ts';
import { parseJson } from '../../text/json.ts';
import { replyIn, type Message, type Reply } from './chat.ts';
import { checkEndpoint, PRESETS, type Endpoint } from './endpoint.ts';
import { refused, timedOut, unreachable } from './failure.ts';

/** Shorter keys are placeholders such as "ollama", which an honest reply may contain. */
const SECRET_LENGTH = 12;
/** The user hears of a silent server after this part of the time-out. */
const SILENCE = 1 / 9;
/** How much longer requests may take once one has timed out. */
const TIMEOUT_GROWTH = 3;

/** What the requests of one run share. */
export class RunPace extends Pace {
  /**
   * After one timeout all requests get more time, since retrying a slow model means paying for it
   * twice.
   */
  timedOut = false;
}

export interface CompleteOptions {
  /** Drops the request at once. */
  signal?: AbortSignal;
  /** Sends nothing further, but awaits a reply that is on its way, since it is paid for. */
  stop?: AbortSignal;
  /** Gets a sentence on why the request is delayed, and what happens next. */
  onDelay?: (message: string) => void;
  /** In milliseconds, until the first time-out. */
  timeout?: number;
  /** In milliseconds, where the server names no wait. It doubles with each attempt. */
  firstWait?: number;
  pace?: RunPace;
}

/** A time of day, with its date unless that is today. */
export function describeMoment(time: number, now = Date.now()): string {
  const moment = new Date(time);
  const clock = `at ${moment.toLocaleTimeString('en-GB')}`;
  if (moment.toDateString() === new Date(now).toDateString()) return clock;
  return `on ${moment.toLocaleDateString('en-GB', { dateStyle: 'full' })} ${clock}`;
}

/** One chat completion from an OpenAI-compatible endpoint, with a time-out and retries. */
export async function complete(
  endpoint: Endpoint,
  messages: Message[],
  options: CompleteOptions = {},
): Promise<Reply> {
  const { signal, stop = signal, onDelay, timeout = 90_000, firstWait = 1000 } = options;
  const { pace = new RunPace() } = options;
  const url = checkEndpoint(endpoint);
  const key = endpoint.key.trim();

  async function attempt(): Promise<Reply> {
    const limit = pace.timedOut ? TIMEOUT_GROWTH * timeout : timeout;
    const silent = `${url.host} has not answered yet; a request times out after ${limit / 1000} seconds.`;
    const timer = setTimeout(() => Date.now() >= pace.until && onDelay?.(silent), SILENCE * limit);
    const answer = await fetchAnswer(url, {
      method: 'POST',
      // Any further header could fail a provider's CORS check.
      headers: {
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
        ...PRESETS[endpoint.provider].headers,
      },
      body: JSON.stringify({ model: endpoint.model.trim(), messages }),
      // The texts go to the address that the user was shown, and to no other.
      redirect: 'error',
      signal,
      timeout: limit,
    }).finally(() => clearTimeout(timer));

    if (answer === 'unreachable') throw unreachable(url);
    if (answer === 'timed out') {
      pace.timedOut = true;
      throw timedOut(url, limit);
    }
    const text = key.length < SECRET_LENGTH ? answer.text : answer.text.replaceAll(key, '[key]');
    const reply = answer.status === 200 && replyIn(parseJson(text));
    if (!reply) throw refused(url, { ...answer, text });
    return reply;
  }

  const onWait = (cause: string) =>
    onDelay?.(`${cause}; trying again ${describeMoment(pace.until)}.`);
  return pace.retry(attempt, { firstWait, stop, onWait });
}
