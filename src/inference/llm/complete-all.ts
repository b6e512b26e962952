import { Problem } from '../../problem.ts';
import { inPool } from '../../requests.ts';
import type { ChatRequest, Reply } from './chat.ts';
import { complete, RunPace, type CompleteOptions } from './client.ts';
import { endpointKey, type Endpoint } from './endpoint.ts';
import { RequestFailed, TimedOut } from './failure.ts';

/** A run stops when `wasted` of the `last` requests gave nothing usable. */
const STOPPING_RULES = [
  { wasted: 8, last: 8 },
  { wasted: 16, last: 20 },
];

/**
 * The requests in flight. A stopped run leaves them here, so that the next run awaits them and does
 * not send them again.
 */
export class UnderWay extends Map<string, Promise<Reply>> {}

const STILL_AWAITED =
  'Waiting for the replies that were on their way at Cancel, so that they are not paid for twice.';

export interface RunOptions extends Omit<CompleteOptions, 'pace'> {
  concurrency: number;
  /** Shared between runs. A request that an earlier run still awaits is sent only if that fails. */
  underWay?: UnderWay;
  /** Awaited before the next request, so that replies are stored as they come. */
  onReply: (id: string, reply: Reply) => void | Promise<void>;
  onFailure: (id: string, message: string) => void;
  /** Why a reply is of no use, if it is of none. Too many such replies stop the run. */
  faultOf?: (id: string, reply: Reply) => string | undefined;
  /** Also gets an empty string when the delay is over. */
  onDelay?: CompleteOptions['onDelay'];
}

/** What one request came to. It has no `fault` if its reply was usable. */
interface Outcome {
  fault?: string;
  failed?: boolean;
}

function stopIfWasteful(outcomes: Outcome[]): void {
  for (const { wasted, last } of STOPPING_RULES) {
    const recent = outcomes.slice(-last);
    const faults = recent.filter(({ fault }) => fault);
    if (faults.length < wasted) continue;

    const count = ({ fault }: Outcome) => faults.filter((other) => other.fault === fault).length;
    const [commonest] = faults.sort((a, b) => count(b) - count(a));
    const many =
      wasted === recent.length
        ? `${wasted} requests in a row`
        : `${wasted} of the last ${recent.length} requests`;
    throw new Problem(
      commonest.failed
        ? `${many} failed (${commonest.fault}); check the model and key, or try later.`
        : `Stopped to save your money: ${many} gave no usable reply (${commonest.fault}); change the prompt or the model.`,
    );
  }
}

/**
 * Sends the requests, a few at a time. It resolves when all are done or after `stop` or `signal`,
 * and rejects when going on is pointless; either way only once nothing is in flight.
 */
export async function completeAll(
  endpoint: Endpoint,
  requests: ChatRequest[],
  { concurrency, onReply, onFailure, faultOf, underWay = new UnderWay(), ...options }: RunOptions,
): Promise<void> {
  const pace = new RunPace();
  const outcomes: Outcome[] = [];
  const stops = [options.signal, options.stop];
  // This is a copy, since a reply may arrive and be removed from `underWay` before this run reaches
  // its request.
  const inherited = new Map(underWay);

  async function obtain({ id, messages }: ChatRequest, stop: AbortSignal): Promise<Reply> {
    const key = `${id} ${endpointKey(endpoint)}`;
    if (inherited.has(key) && underWay.has(key)) options.onDelay?.(STILL_AWAITED);
    const paid = inherited.has(key) && (await inherited.get(key)?.catch(() => undefined));
    // If this run was stopped while it waited, it must not send the request. The next run will.
    if (!paid) stop.throwIfAborted();
    const sent = paid
      ? Promise.resolve(paid)
      : complete(endpoint, messages, { ...options, stop, pace });
    underWay.set(key, sent);
    try {
      const reply = await sent;
      if (Date.now() >= pace.until) options.onDelay?.('');
      await onReply(id, reply);
      return reply;
    } finally {
      if (underWay.get(key) === sent) underWay.delete(key);
    }
  }

  await inPool(requests, { concurrency, stops }, async (request, stop) => {
    const { id } = request;
    try {
      const reply = await obtain(request, stop);
      outcomes.push({ fault: faultOf?.(id, reply) });
    } catch (error) {
      if (!(error instanceof RequestFailed)) throw error;
      onFailure(id, error.message);
      // One text may be too much for a model, but a server that answers nothing else is down.
      if (error instanceof TimedOut && (outcomes.at(-1)?.failed ?? true)) {
        throw new Problem(`${error.message}, even on a retry; check the server, or try later.`);
      }
      outcomes.push({ fault: error.message, failed: true });
    }
    stopIfWasteful(outcomes);
  });
}
