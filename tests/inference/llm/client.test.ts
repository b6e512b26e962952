import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { complete, describeMoment } from '../../../src/inference/llm/client.ts';
import { completeAll } from '../../../src/inference/llm/complete-all.ts';
import {
  checkEndpoint,
  completionsUrl,
  presetEndpoint,
} from '../../../src/inference/llm/endpoint.ts';
import { retryAfter } from '../../../src/requests.ts';
import { ANSWERS, completion, failing, MOCK_KEY, startMockLlm } from '../../mock-llm.ts';

const requests = Array.from({ length: 20 }, (_, i) => ({
  id: `r${i}`,
  messages: [{ role: 'user', content: `Text ${i}` }],
}));
const { messages } = requests[0];

async function serve(answer?) {
  const server = await startMockLlm(answer);
  onTestFinished(server.close);
  return server;
}

async function run({ endpoint }, options = {}) {
  const [replies, failures] = [new Map(), new Map()];
  await completeAll(endpoint, requests, {
    concurrency: 3,
    firstWait: 1,
    onReply: (id, reply) => void replies.set(id, reply),
    onFailure: (id, message) => failures.set(id, message),
    ...options,
  });
  return { replies, failures };
}

test('an address is taken as people paste it, but never with room for a key', () => {
  for (const base of [
    'https://a.test/v1',
    ' https://a.test/v1/ ',
    'https://a.test/v1/chat/completions/',
  ]) {
    expect(completionsUrl(base).href).toBe('https://a.test/v1/chat/completions');
  }
  for (const base of ['', 'a.test', 'https://a.test/v1?key=k', 'https://me:k@a.test']) {
    expect(completionsUrl(base)).toBeNull();
  }
  const endpoint = { ...presetEndpoint('openai'), model: 'm' };
  expect(() => checkEndpoint(endpoint)).toThrow('Enter your OpenAI API key');
  expect(() => checkEndpoint({ ...endpoint, key: 'a…b' })).toThrow('paste it again');
});

test('Retry-After is read as seconds or as a date', () => {
  const now = Date.UTC(2025, 0, 1);
  const read = (value, more = {}) =>
    retryAfter(new Headers({ 'retry-after': value, ...more }), now);
  expect(read('120')).toBe(120_000);
  expect(read('Wed, 01 Jan 2025 00:00:30 GMT')).toBe(30_000);
  expect(read('Wed, 01 Jan 2025 00:00:30 GMT', { date: 'Wed, 01 Jan 2025 00:00:20 GMT' })).toBe(
    10_000,
  );
  expect(read('Tue, 31 Dec 2024 00:00:00 GMT')).toBe(0);
  expect(read('soon')).toBeNull();
});

test.each([
  { 'retry-after': '1' },
  { 'retry-after': 'Wed, 01 Jan 2025 00:00:01 GMT', date: 'Wed, 01 Jan 2025 00:00:00 GMT' },
])('a 429 with %o holds back the whole run', async (headers) => {
  const server = await serve((_, n) =>
    n === 0 ? failing(429, '', headers) : delay(n < 3 ? 300 : 0),
  );
  expect((await run(server)).replies.size).toBe(20);
  expect(server.requests).toHaveLength(21);
  expect(server.requests[3].at - server.requests[0].at).toBeGreaterThanOrEqual(1000);
});

test('a run keeps to its concurrency, retries a 500, and goes on past a text that always fails', async () => {
  const server = await serve((body, n) =>
    n === 1 || body.messages[0].content === 'Text 7' ? ANSWERS.broken() : delay(20),
  );
  const { replies, failures } = await run(server);
  expect(server.mostAtOnce).toBeOneOf([2, 3]);
  expect(replies.size).toBe(19);
  expect(replies.get('r1')).toEqual({ text: '{"text":"Text 1"}', finishReason: 'stop' });
  expect([...failures]).toEqual([['r7', expect.stringContaining('500: Made-up failure')]]);
});

test.each([
  [failing(401), /did not accept the API key/, 1],
  [failing(404, 'Pull it first'), /no such model.*404: Pull it first/, 1],
  [{ status: 404, body: '404 page not found' }, /404: 404 page not found/, 1],
  [{ status: 400, body: { detail: 'Too long' } }, /400: Too long/, 8],
  [failing(402, 'Top up'), /no credit left \(402: Top up/, 1],
  [{ body: { error: { code: 401, message: 'No such user' } } }, /did not accept the API key/, 1],
  [failing(429, 'insufficient_quota'), /no credit/, 1],
  [ANSWERS.limited(), /keeps limiting.*429: Slow down/, 8],
  [failing(400, 'Unknown model'), /8 requests in a row.*Unknown model/, 8],
  [{ body: '<html>' }, /no chat completion/, 8],
])('a hopeless run ends early (%#)', async (answer, message, sent) => {
  const server = await serve(() => answer);
  await expect(run(server, { concurrency: 1 })).rejects.toThrow(message);
  expect(server.requests).toHaveLength(sent);
});

test('a key that the server echoes reaches no message or reply', async () => {
  const server = await serve((_, n) =>
    n ? { body: completion(MOCK_KEY) } : failing(400, `Bad ${MOCK_KEY}`),
  );
  const refused = await complete({ ...server.endpoint, key: 'mistyped' }, messages).catch(String);
  expect(refused).toContain('401');
  expect(refused).not.toContain('mistyped');
  await expect(complete(server.endpoint, messages)).rejects.toThrow(/Bad \[key\]$/);
  expect((await complete(server.endpoint, messages)).text).toBe('[key]');
});

test('stopping keeps every reply that was paid for', async () => {
  const stop = new AbortController();
  const server = await serve((_, n) => delay(20, void (n === 4 && stop.abort())));
  const { replies } = await run(server, { stop: stop.signal });
  expect(replies.size).toBe(server.requests.length);
  expect(replies.size).toBeOneOf([5, 6, 7]);
});

test('aborting gives up a request that hangs', async () => {
  const drop = new AbortController();
  const server = await serve(() => new Promise(() => drop.abort()));
  expect((await run(server, { signal: drop.signal })).replies.size).toBe(0);
});

test.each([
  failing(402, 'In flight', { 'retry-after': '0' }),
  { body: { error: { code: 429, message: 'Failed', metadata: { raw: 'In flight' } } } },
  { body: { choices: [{ finish_reason: 'error', error: { code: 502, message: 'In flight' } }] } },
])("OpenRouter's passing errors are retried, and the user is told (%#)", async (answer) => {
  const server = await serve((_, n) => (n === 0 ? answer : undefined));
  const onDelay = vi.fn();
  const reply = await complete(server.endpoint, messages, { firstWait: 1, onDelay });
  expect(reply.text).toContain('Text 0');
  expect(onDelay.mock.calls).toEqual([[expect.stringMatching(/In flight.*trying again at \d/)]]);
});

test('a wait that ends on another day names the day', () => {
  const now = new Date(2025, 0, 1, 9).getTime();
  expect(describeMoment(now + 60_000, now)).toBe('at 09:01:00');
  expect(describeMoment(now + 86_400_000, now)).toMatch(/^on Thursday,? 2 January 2025 at 09:00/);
});

test('a hanging server is reported, retried with more time, and then given up', async () => {
  const server = await serve(() => new Promise(() => {}));
  const onDelay = vi.fn();
  await expect(run(server, { concurrency: 1, timeout: 50, onDelay })).rejects.toThrow(
    /did not answer within 0.15 seconds, even on a retry/,
  );
  expect(onDelay.mock.calls.flat()).toEqual([
    expect.stringContaining('has not answered yet'),
    expect.stringMatching(/within 0.05 seconds; trying again/),
    expect.stringContaining('times out after 0.15 seconds'),
  ]);
});

test.each([
  [() => true, /8 requests in a row gave no usable reply \(refusal/, 8],
  [(id) => !['r4', 'r9', 'r14'].includes(id), /16 of the last 19 requests/, 19],
])(
  'unusable replies are kept, and stop the run with their cause (%#)',
  async (bad, cause, sent) => {
    const server = await serve();
    const onReply = vi.fn();
    const faultOf = (id) => (bad(id) ? 'refusal' : undefined);
    await expect(run(server, { concurrency: 1, faultOf, onReply })).rejects.toThrow(cause);
    expect([server.requests.length, onReply.mock.calls.length]).toEqual([sent, sent]);
  },
);

test.each(['<think>Hm.</think>\n', '<thought>Hm.</thought>', 'Hm.\n</think>\n\n'])(
  'the reasoning %j is no part of a reply',
  async (reasoning) => {
    const server = await serve(() => ({ body: completion(`${reasoning}An answer.`) }));
    expect((await complete(server.endpoint, messages)).text).toBe('An answer.');
  },
);

test('in a browser, an unreachable local server brings advice on Chrome and Safari', async () => {
  const server = await serve();
  server.close();
  vi.stubGlobal('location', {});
  onTestFinished(() => void vi.unstubAllGlobals());
  await expect(run(server)).rejects.toThrow(/Chrome.*local network.*Safari blocks/);
});
