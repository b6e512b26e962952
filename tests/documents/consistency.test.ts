import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadFullTexts } from '../../src/engine/consistency/score.ts';
import { describeScreening } from '../../src/cli/consistency-output.ts';
import { detectOrigins } from '../../src/documents/consistency/baseline-origin.ts';
import { resultsByYear } from '../../src/documents/consistency/by-year.ts';
import { heldOut, trainEnsemble } from '../../src/documents/consistency/ensemble.ts';
import { majority } from '../../src/documents/consistency/heads.ts';
import { askJudges, opinionIn } from '../../src/documents/consistency/judges.ts';
import { fifthOf, severityOf } from '../../src/documents/consistency/levels.ts';
import { originOf, withAnswers } from '../../src/documents/consistency/origin.ts';
import { yearTable } from '../../src/documents/consistency/report.ts';
import { scorePapers, usablePapers } from '../../src/documents/consistency/score-papers.ts';
import { screen } from '../../src/documents/consistency/screen.ts';
import { buildTrainingSet } from '../../src/documents/consistency/training-set.ts';
import { restsOfPaper, termReader } from '../../src/documents/consistency/wording.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { trainOnPapers } from '../../tools/training/consistency-weights.ts';
import { insertSentences } from '../../tools/training/inserted-sentences.ts';
import { testOnPapers } from '../../tools/validation/consistency.ts';
import { completion, startMockLlm } from '../mock-llm.ts';

// Made up. A sentence's vector counts its one-letter topics.
const TOPICS = [...'BCDEFGHIJK'];
async function embed(text) {
  const counts = TOPICS.map((topic) => text.split(' ').filter((word) => word === topic).length);
  return Float32Array.from(counts, (count) => count / Math.hypot(...counts));
}
const about = (...topics) =>
  topics.map((topic) => `This made up sentence is about ${topic} and nothing else.`).join(' ');
const paper = (topic, paragraphs, date = '') => ({
  ...{ title: topic, abstract: about(topic), authors: [] },
  ...{ paragraphs, date },
});
const { heads, sentenceModel } = JSON.parse(readFileSync('public/data/consistency.json', 'utf8'));
const score = (papers, options = {}) => scorePapers(papers, embed, sentenceModel, options);
const corpus = (copies = 1) =>
  score(
    TOPICS.slice(0, 8).map((t) =>
      paper(
        t,
        Array(copies)
          .fill([about(t, t, t), about(`${t} J`, `${t} K`, t)])
          .flat(),
      ),
    ),
  );
const points = (n) =>
  JSON.stringify(
    Object.fromEntries(
      ['perplexity', 'burstiness', 'personalization', 'flow', 'imperfections'].map((name, i) => [
        name,
        Number(i < n),
      ]),
    ),
  );

async function mock(reply) {
  const server = await startMockLlm(() => ({ body: completion(reply) }));
  onTestFinished(() => server.close());
  return server;
}

test('scores follow their formulas, and the stray sentence is found', async () => {
  const [{ paragraphs }] = await score([paper('B', [about('B', 'B', 'C'), about('B')])]);
  const { relevance, coherence, oddSentence } = paragraphs[0].scores;
  expect(relevance).toBeCloseTo(0.7 * (2 / Math.sqrt(5)) + 0.3 * (2 / 3));
  expect(coherence).toBeCloseTo(0.4 * 0.5 + 0.3 * 0.5 + 0.3 * (Math.SQRT2 / 3));
  expect(oddSentence).toBe(2);
  expect(paragraphs[1].scores).toBeNull();
});

test('levels have the published bounds, and a tie flags nothing', () => {
  expect([0, 0.2, 0.21, 3 / 5, 0.81, 1].map(fifthOf)).toEqual([0, 0, 1, 2, 4, 4]);
  expect([0.2, 0.6, 0.61].map(severityOf)).toEqual([4, 2, 1]);
  expect(majority([true, false])).toBe(false);
});

test('a paper without an abstract is skipped, with the reason', () => {
  const good = paper('B', [about('B', 'B')]);
  const { papers, skipped } = usablePapers([good, { ...good, abstract: ' ' }]);
  expect(papers).toEqual([good]);
  expect(skipped).toEqual([expect.stringContaining('no abstract')]);
});

test('the default heads flag a stray paragraph, and years count it', async () => {
  const [fine, stray] = [about('B', 'B', 'B'), about('C', 'D', 'C')];
  const papers = [paper('B', [fine], '2019'), paper('B', [fine, stray], '2024-03')];
  const screening = screen(await score(papers), heads, 'cautious');
  const of = new Map([[stray, originOf([opinionIn('A', points(3))])]]);
  expect(resultsByYear(screening.papers, { basis: 'model-labelled', of })).toMatchObject([
    { year: '2019', inconsistent: { value: 0 }, attributedToAi: null, levels: [1, 0, 0, 0, 0] },
    { year: '2024', origins: [1, 0, 0], levels: [0, 0, 1, 0, 0], severity: [0, 0, 0, 0, 1] },
  ]);
});

test('a classifier votes with its label "inconsistent"', async () => {
  const classifier = { labels: ['Inconsistent', 'fine'], classify: async () => [[0.9, 0.1]] };
  const scored = await score([paper('B', [about('B', 'B')])], { classifier });
  const { voters, papers } = screen(scored, heads, 'cautious');
  expect(voters).toHaveLength(6);
  expect(papers[0].paragraphs[0].finding.votes.at(-1)).toBe(true);
});

test('noise comes from other papers, and heads learn it without seeing the paper they test', async () => {
  const { rows, untouched } = await buildTrainingSet(await corpus(5), embed, sentenceModel, {
    percentile: 50,
  });
  const noisy = rows.filter(({ inconsistent }) => inconsistent);
  expect([rows.length, noisy.length]).toEqual([80, 40]);
  for (const { title, paragraph, inserted } of noisy) {
    expect(paragraph).toContain(inserted[1]);
    expect(inserted.join()).not.toContain(` ${title} `);
  }
  expect(trainEnsemble(rows, untouched).measured.balanced.accuracy.value).toBeGreaterThan(0.8);

  expect(() => trainEnsemble(rows.slice(0, 7), untouched)).toThrow(
    /too small.* 4 consistent and 3 inconsistent/,
  );

  const flipped = rows.map((row) => ({
    ...row,
    inconsistent: row.inconsistent !== (row.paper === '0'),
  }));
  const [before, after] = [rows, flipped].map((set) => heldOut(set, untouched).examples);
  expect(after[0].heads).toEqual(before[0].heads);
  expect(after[10].heads).not.toEqual(before[10].heads);
});

test('a model can write the noise', async () => {
  const { endpoint } = await mock(about('J', 'K'));
  const { rows } = await buildTrainingSet(await corpus(), embed, sentenceModel, {
    percentile: 50,
    writer: endpoint,
  });
  expect(rows[1].inserted).toEqual([about('J'), about('K')]);
});

test('three points are AI-like, the majority wins, and a reply without scores abstains', async () => {
  const replies = [`Let me think {briefly}. ${points(3)}`, points(2), points(5), 'I cannot say.'];
  const servers = await Promise.all(replies.map(mock));
  async function label(...judges) {
    const endpoints = judges.map((i) => servers[i].endpoint);
    const answers = [];
    await askJudges({
      texts: ['A text.'],
      judges: endpoints,
      onAnswer: (one) => answers.push(one),
    });
    return withAnswers({ of: new Map() }, answers).of.get('A text.').label;
  }
  expect(await label(0, 1, 2)).toBe('AI-like');
  expect(await label(0, 1, 3)).toBe('undecided');
  expect(await label(1, 3)).toBe('human-like');
  await expect(label(0, 1, 2, 3)).rejects.toThrow('at most 3');
  expect(servers[0].requests[0].body.messages.at(-1).content).toBe('A text.');
});

test('without judges, a score is ranked among human paragraphs of its length', async () => {
  const humansAt = (words, from) => Array.from({ length: 40 }, (_, i) => [words, from + i]);
  const humans = {
    source: 'made-up paragraphs',
    scores: [...humansAt(40, 0), ...humansAt(160, 30)],
  };
  async function label(words, score) {
    const text = 'word '.repeat(words);
    const detector = { name: 'toy', score: async () => ({ score }) };
    return (await detectOrigins([text], detector, [humans])).of.get(text).label;
  }
  expect(await label(40, 38)).toBe('AI-like');
  expect(await label(40, 37)).toBe('human-like');
  expect(await label(160, 38)).toBe('human-like');
  expect(await label(900, 99)).toBe('undecided');
});

test('results by year carry their caution, as a table and as text', async () => {
  const screening = screen(await corpus(), heads, 'cautious');
  const origins = { basis: 'baseline detector', of: new Map() };
  const years = resultsByYear(screening.papers, origins);
  const { columns, rows } = yearTable(years, 'The basis.');
  const note = columns.findIndex(({ label }) => label === 'note');
  expect(rows[0][note]).toMatch(/^False alarms alone flag most.*The basis\.$/);
  expect(describeScreening(screening, origins, years)).toContain('False alarms alone flag most');
});

test('the rest of a paper is its abstract and its other paragraphs', () => {
  const termsOf = termReader(['the', 'count', '']);
  expect([...termsOf('The moths counted')]).toEqual([
    ['the', 3],
    ['moth', 0],
    ['count', 2],
    ['the moth', 4],
    ['moth count', 4],
  ]);
  const [first, second] = restsOfPaper('Lamps', [['The moths', 'A moth'], ['The lamp']], termsOf);
  expect(['moth', 'the', 'lamp', 'violin'].map(first.uses)).toEqual([false, true, true, false]);
  expect(['moth', 'lamp'].map(second.uses)).toEqual([true, true]);
});

test('the fair test inserts one sentence of the same venue, and tells good weights from stale ones', async () => {
  const papers = TOPICS.map((t, at) => ({
    ...paper(t, [about(t, t, t), about(t, t), about(t, t, t, t)]),
    ...{ id: t, venue: at % 2, sampled: [0, 1, 2] },
  }));
  for (const { paper, untouched, altered, position } of await insertSentences(papers, embed, [
    '',
    '',
    '',
  ])) {
    expect(altered.sentences.toSpliced(position, 1)).toEqual(untouched.sentences);
    const donor = TOPICS.findIndex((topic) => altered.sentences[position] === about(topic));
    expect(TOPICS[donor]).not.toBe(paper);
    expect(donor % 2).toBe(TOPICS.indexOf(paper) % 2);
  }

  const trained = await trainOnPapers(papers.slice(0, 6), embed);
  const caught = async (weights) =>
    (await testOnPapers(papers.slice(6), embed, weights)).measured.cautious.caught.value;
  expect(await caught(trained)).toBeGreaterThan(0.6);
  const thresholds = { balanced: 1e9, cautious: 1e9 };
  expect(
    await caught({ ...trained, heads: trained.heads.map((head) => ({ ...head, thresholds })) }),
  ).toBe(0);
});

test('the command lists unreadable files and goes on', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'etascope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = ['short.md', 'missing.md', 'good.md'].map((name) => join(folder, name));
  writeFileSync(files[0], 'Hello.');
  writeFileSync(files[2], `# Good\n\nAbstract: ${about('B')}\n\n${about('B', 'B')}`);
  const { papers, skipped } = await loadFullTexts({ files }, { platform: nodePlatform() });
  expect(papers.map(({ title }) => title)).toEqual(['Good']);
  expect(skipped).toEqual([
    expect.stringContaining('missing.md'),
    expect.stringContaining('short.md'),
  ]);
});
