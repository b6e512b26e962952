import { expect, onTestFinished, test } from 'vitest';
import { planJudging } from '../../src/documents/consistency/judge-requests.ts';
import { answersOf, askJudges } from '../../src/documents/consistency/judges.ts';
import { withAnswers } from '../../src/documents/consistency/origin.ts';
import { UnderWay } from '../../src/inference/llm/complete-all.ts';
import { completion, startMockLlm } from '../mock-llm.ts';

const POINTS = { perplexity: 1, burstiness: 1, personalization: 1, flow: 0, imperfections: 0 };
const good = () => ({ body: completion(JSON.stringify(POINTS)) });
const texts = Array.from({ length: 30 }, (_, at) => `Made-up paragraph ${at}.`);

async function judge(answer) {
  const server = await startMockLlm(answer);
  onTestFinished(() => server.close());
  return server;
}

const endpointsOf = (servers) => servers.map(({ endpoint }) => endpoint);

async function ask(servers, known = new Map(), { underWay, ...options } = {}) {
  const request = { texts, judges: endpointsOf(servers), known, underWay };
  const onReply = (id, reply) => void known.set(id, reply);
  return { warnings: await askJudges({ ...request, onReply }, options), known };
}

function originsOf(servers, known) {
  const answers = answersOf(planJudging(texts, endpointsOf(servers)), known);
  return [...withAnswers({ of: new Map() }, answers).of.values()];
}
const labelsOf = (servers, known) => originsOf(servers, known).map(({ label }) => label);

test('a judge with a wrong key is named, and the other’s answers are kept and not asked for again', async () => {
  const refusing = () => ({ status: 401, body: { error: { message: 'Wrong key' } } });
  const servers = [await judge(good), await judge(refusing)];
  const { warnings, known } = await ask(servers);
  expect(warnings).toEqual([expect.stringMatching(/no usable answer for 30 of 30.*key/)]);
  expect(labelsOf(servers, known)).toEqual(Array(30).fill('AI-like'));

  await ask(servers, known);
  expect(servers[0].requests).toHaveLength(30);
  expect(labelsOf(servers, known)).toEqual(Array(30).fill('AI-like'));
});

test('a judge that never gives scores is stopped early, and overwrites nothing', async () => {
  const chatty = await judge(() => ({ body: completion('I would rather not say.') }));
  const first = await judge(good);
  const { known } = await ask([first]);
  const { warnings } = await ask([chatty], known);
  expect(warnings).toEqual([expect.stringMatching(/Stopped to save your money.*no five scores/)]);
  expect(chatty.requests.length).toBeLessThan(12);
  expect(labelsOf([first, chatty], known)).toEqual(Array(30).fill('AI-like'));
});

test('Cancel keeps the answers that have arrived, and a second run sends only the rest', async () => {
  const server = await judge(good);
  const [control, known] = [new AbortController(), new Map()];
  const onProgress = ({ done }) => done === 10 && control.abort();
  await expect(ask([server], known, { signal: control.signal, onProgress })).rejects.toThrow();
  const kept = answersOf(planJudging(texts, [server.endpoint]), known).map(({ text }) => text);
  expect(kept.length).toBeGreaterThanOrEqual(10);

  await ask([server], known);
  const sent = server.requests.map(({ body }) => body.messages[1].content);
  expect(sent.filter((text) => kept.includes(text))).toHaveLength(kept.length);
  expect(labelsOf([server], known)).toHaveLength(30);
});

test('a judge that is removed or replaced has no vote, and regains it unpaid', async () => {
  const none = JSON.stringify({ ...POINTS, perplexity: 0 });
  const [strict, lenient] = [await judge(good), await judge(() => ({ body: completion(none) }))];
  const { known } = await ask([strict, lenient]);
  expect(labelsOf([strict, lenient], known)).toEqual(Array(30).fill('undecided'));
  expect(labelsOf([lenient], known)).toEqual(Array(30).fill('human-like'));
  expect(labelsOf([{ endpoint: { ...strict.endpoint, model: 'made-up-2' } }], known)).toEqual([]);
  await ask([strict], known);
  expect(strict.requests).toHaveLength(30);
});

test.each([
  (url) => `${url}/`,
  (url) => ` ${url}// `,
  (url) => `${url}/chat/completions/`,
  (url) => url.replace('http', 'HTTP'),
])('another spelling of an address is the same judge (%#)', async (respell) => {
  const server = await judge(good);
  const { baseUrl, model } = server.endpoint;
  const same = { endpoint: { ...server.endpoint, baseUrl: respell(baseUrl), model: `${model} ` } };
  const { known } = await ask([server, same]);
  await ask([same], known);
  expect(server.requests).toHaveLength(30);
  expect(originsOf([server, same], known)[0].opinions).toHaveLength(1);
});

test('what is kept of a reply does not quote the paragraph', async () => {
  const quoting = ({ messages }) => ({
    body: completion(`"${messages[1].content}" is bland. ${JSON.stringify(POINTS)}`),
  });
  const { known } = await ask([await judge(quoting)]);
  expect(known.size).toBe(30);
  expect(JSON.stringify([...known])).not.toContain('Made-up');
});

test.each([
  ['arrive', good, 30],
  ['fail', () => ({ status: 500, body: {} }), 33],
])(
  'Cancel and Resume send again only what is lost, if the held replies %s',
  async (_, late, sent) => {
    const held = [];
    const server = await judge((_, n) => (n < 3 ? new Promise((end) => held.push(end)) : good()));
    const [known, underWay] = [new Map(), new UnderWay()];
    const cancelled = [];
    for (let run = 0; run < 2; run++) {
      const control = new AbortController();
      cancelled.push(ask([server], known, { underWay, signal: control.signal }).catch(() => {}));
      await expect.poll(() => held.length).toBe(3);
      control.abort();
    }
    const resumed = ask([server], known, { underWay });
    for (const end of held) end(late());
    await Promise.all([resumed, ...cancelled]);
    expect(server.requests).toHaveLength(sent);
    expect(labelsOf([server], known)).toHaveLength(30);
    expect(underWay.size).toBe(0);
  },
);
