import * as v from 'valibot';
import type { Reply } from '../../inference/llm/chat.ts';
import { completeAll, type UnderWay } from '../../inference/llm/complete-all.ts';
import { checkEndpoint, type Endpoint } from '../../inference/llm/endpoint.ts';
import { explain, Problem } from '../../problem.ts';
import type { WorkOptions } from '../../progress.ts';
import { formatCounted } from '../../text/format.ts';
import { parseJson } from '../../text/json.ts';
import { CRITERIA, planJudging, type JudgePlan } from './judge-requests.ts';
import type { JudgeAnswer, Opinion } from './origin.ts';

export const MOST_JUDGES = 3;
const AI_LIKE_POINTS = 3;
const NO_SCORES = 'its reply had no five scores';

const point = v.pipe(
  v.union([v.number(), v.boolean(), v.pipe(v.string(), v.decimal())]),
  v.transform(Number),
  v.minValue(0),
  v.maxValue(1),
);
const Points = v.object(v.entriesFromList(Object.keys(CRITERIA), point));

/** Reads the last JSON object of a reply, since reasoning comes before it. */
function pointsIn(reply: string) {
  const json = reply.match(/\{[^{}]*\}/g)?.at(-1) ?? '';
  const parsed = v.safeParse(Points, parseJson(json.toLowerCase()));
  return parsed.success ? parsed.output : null;
}

export function opinionIn(by: string, reply: string): Opinion {
  const given = pointsIn(reply);
  if (!given) return { by, aiLike: null, evidence: NO_SCORES };

  const earned = Object.entries(given).filter(([, points]) => points > 0);
  const total = Number(earned.reduce((sum, [, points]) => sum + points, 0).toFixed(2));
  const names = earned.length > 0 ? ` (${earned.map(([name]) => name).join(', ')})` : '';
  return { by, aiLike: total >= AI_LIKE_POINTS, evidence: `${total} of 5${names}` };
}

export function checkJudges(judges: Endpoint[]): void {
  if (judges.length > MOST_JUDGES) throw new Problem(`Name at most ${MOST_JUDGES} judges.`);
  judges.forEach(checkEndpoint);
}

/** By the request's id. */
export type JudgeReplies = ReadonlyMap<string, Reply>;

/** Of several replies to one request, the last stands. */
export const mergeReplies = (...sets: Iterable<[string, Reply]>[]): JudgeReplies =>
  new Map(sets.flatMap((set) => [...set]));

export interface JudgeRequest {
  texts: string[];
  judges: Endpoint[];
  /** Earlier replies. A judge is not asked again about a text on which it gave scores. */
  known?: JudgeReplies;
  /** With it, cancelling awaits the replies on their way, and a later run does not send them again. */
  underWay?: UnderWay;
  /** Receives each answer or failure as it arrives. */
  onAnswer?: (answer: JudgeAnswer) => void;
  /** Receives each reply to keep: its points alone, since a judge's reasoning may quote the paper. */
  onReply?: (id: string, reply: Reply) => void | Promise<void>;
}

/** What these judges, and no others, have said. */
export const answersOf = (plans: JudgePlan[], known: JudgeReplies): JudgeAnswer[] =>
  plans.flatMap(({ endpoint, judge, requests }) =>
    requests.flatMap(({ id, text }) => {
      const reply = known.get(id);
      return reply ? { ...opinionIn(endpoint.model, reply.text), judge, text } : [];
    }),
  );

/** For each judge, the requests that it has yet to answer with scores. */
export const unanswered = (plans: JudgePlan[], known: JudgeReplies = new Map()): JudgePlan[] =>
  plans.map((plan) => ({
    ...plan,
    requests: plan.requests.filter(({ id }) => !pointsIn(known.get(id)?.text ?? '')),
  }));

/**
 * Sends each text, and nothing else of its paper, to every judge. A judge that fails does not stop
 * the others.
 * @returns A warning for each judge that left a text without a usable answer.
 */
export async function askJudges(
  request: JudgeRequest,
  { signal, onProgress }: WorkOptions = {},
): Promise<string[]> {
  checkJudges(request.judges);
  const plans = unanswered(planJudging(request.texts, request.judges), request.known);
  const total = plans.reduce((count, { requests }) => count + requests.length, 0);
  let done = 0;
  const report = (detail?: string) =>
    onProgress?.({ label: 'Asking the judges', done, total, unit: 'requests', detail });

  async function ask({ endpoint, judge, requests }: JudgePlan): Promise<string[]> {
    const by = endpoint.model;
    const texts = Object.fromEntries(requests.map(({ id, text }) => [id, text]));
    let [missing, cause] = [requests.length, ''];
    function record(id: string, opinion: Opinion) {
      if (opinion.aiLike === null) cause = opinion.evidence;
      else missing--;
      request.onAnswer?.({ ...opinion, judge, text: texts[id] });
      done++;
      report();
    }

    const stopped = await completeAll(endpoint, requests, {
      concurrency: 3,
      ...(request.underWay ? { stop: signal, underWay: request.underWay } : { signal }),
      onReply: (id, { text, finishReason }) => {
        record(id, opinionIn(by, text));
        return request.onReply?.(id, { text: JSON.stringify(pointsIn(text)), finishReason });
      },
      faultOf: (_, { text }) => (opinionIn(by, text).aiLike === null ? NO_SCORES : undefined),
      onDelay: (message) => report(message && `${by}: ${message}`),
      onFailure: (id, evidence) => record(id, { by, aiLike: null, evidence }),
    }).catch((error: unknown) => (cause = explain(error)));

    if (missing === 0) return stopped ? [stopped] : [];
    return [
      `The judge ${by} gave no usable answer for ${missing} of ${formatCounted(requests.length, 'paragraph')}: ${cause.replace(/\.$/, '')}.`,
    ];
  }

  const warnings = await Promise.all(plans.map(ask));
  signal?.throwIfAborted();
  return warnings.flat();
}
