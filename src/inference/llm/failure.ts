import { Problem } from '../../problem.ts';
import { Failure, retryAfter, type Answer } from '../../requests.ts';
import { parseJson } from '../../text/json.ts';
import { errorCodeIn, errorIn } from './chat.ts';
import { isLocal, LOCAL_ACCESS } from './endpoint.ts';

/** A failure of one request, after which others may still succeed. */
export class RequestFailed extends Problem {}

export class TimedOut extends RequestFailed {}

const EXPLANATION_LENGTH = 400;

/** A failure that no other text would escape, so it ends the run. */
const fatal = (cause: string, fix: string, attempts = 1) =>
  new Failure(cause, new Problem(`${cause}; ${fix}.`), attempts);

export function unreachable(url: URL): Failure {
  const cause = `${url.host} is unreachable`;
  if (!('location' in globalThis)) {
    return fatal(cause, 'check the address, and that the server is running', 2);
  }
  const fix = isLocal(url)
    ? `check that the server is running and allows this page's origin. ${LOCAL_ACCESS}`
    : 'check the address, key and connection, or use a batch file';
  return fatal(`${cause} or does not let web pages call it`, fix, 2);
}

export function timedOut(url: URL, milliseconds: number): Failure {
  const cause = `${url.host} did not answer within ${milliseconds / 1000} seconds`;
  return new Failure(cause, new TimedOut(cause), 2, 0);
}

/** Why an answer holds no reply. The text must have had the key taken out. */
export function refused({ host }: URL, { status: httpStatus, headers, text }: Answer): Failure {
  const body = parseJson(text);
  // OpenRouter sends 200 before the model has answered, and then puts the real status in the body.
  const status = (httpStatus === 200 && errorCodeIn(body)) || httpStatus;
  const plainText = /^\s*[<{[]/.test(text) ? '' : text;
  const explanation = (errorIn(body) || plainText).replace(/\s+/g, ' ').trim();
  const said = explanation.slice(0, EXPLANATION_LENGTH);
  const quoted = said ? `(${status}: ${said})` : `(${status})`;
  const wait = retryAfter(headers);

  // A refused key is not quoted, because servers echo parts of it.
  if (status === 401) {
    return fatal(`${host} did not accept the API key (401)`, 'check it and try again');
  }
  if (status === 404)
    return fatal(`${host} knows no such model or address ${quoted}`, 'check both');

  // OpenRouter answers 402 while requests in flight fill the budget, which passes.
  const budgetInUse = status === 402 && (wait !== null || text.includes('in_flight_budget'));
  if (!budgetInUse && (status === 402 || (status === 429 && text.includes('insufficient_quota')))) {
    return fatal(`Your account at ${host} has no credit left ${quoted}`, 'add some and try again');
  }
  if (status === 429 || budgetInUse) {
    // With doubling waits, eight attempts outlast a limit per minute.
    const error = new Problem(
      `${host} keeps limiting requests ${quoted}; send fewer at once, or later.`,
    );
    return new Failure(`${host} is limiting requests ${quoted}`, error, 8, wait);
  }

  const cause = `${host} answered ${status}: ${said || 'no chat completion'}`;
  const attempts = status >= 500 || status === 408 ? 4 : 1;
  return new Failure(cause, new RequestFailed(cause), attempts, wait);
}
