import { expect, onTestFinished, test } from 'vitest';
import { findAuthor, rosterOf, splitAt } from '../../src/documents/author/authors.ts';
import { fitShrinkage } from '../../tools/training/shrinkage.ts';
import { expectedScore } from '../../src/documents/author/calibrated.ts';
import { calibratedScore, law } from '../../src/documents/author/detectors.ts';
import { EXAMPLE } from '../../src/documents/author/example.ts';
import { baselineOf, lawScore, lawSteps } from '../../src/documents/author/law.ts';
import { writeVersion } from '../../src/documents/author/llm-version.ts';
import { identify } from '../../src/documents/author/people.ts';
import { screen } from '../../src/documents/author/screen.ts';
import { signalsOf, summarise } from '../../src/documents/author/signals.ts';
import { neural, stylometric } from '../../src/documents/author/style-vector.ts';
import { readAuthorWeights } from '../../tools/validation/author-data.ts';
import { outOfFold } from '../../tools/validation/author-figures.ts';
import { ANSWERS, startMockLlm } from '../mock-llm.ts';

const weights = await readAuthorWeights();
const texts = EXAMPLE.map(({ abstract }) => abstract);
const roster = rosterOf(EXAMPLE);
const options = {
  style: stylometric(weights),
  cutOff: '2023-01',
  papers: 6,
  part: 'abstract',
  versionOf: async () => undefined,
};

test('both steps of LAW equal values worked out on paper', async () => {
  const style = {
    name: 'toy',
    llmMove: [0, 1],
    of: async (text) => Float64Array.from(JSON.parse(text)),
  };
  const baseline = await baselineOf(['[0,0]', '[2,0]', '[-2,0]', '[4,0]'], style);
  expect(baseline).toMatchObject({ changes: [1, 2, 3], average: 2, deviation: 1 });

  // The mean is (1, 0), so the delta vector is (−3, 4).
  const steps = await lawSteps(baseline, style, '[-2,4]');
  expect(steps).toMatchObject({ change: 5, excess: 3, cosine: 0.8 });
  expect((await lawSteps(baseline, style, '[-2,4]', '[2,0]')).cosine).toBe(-0.6);
  expect(lawScore(steps, 2)).toBe(0.8);
  expect(lawScore(steps, 3)).toBeLessThan(-1);
});

test("an author's mean counts for more with more papers", () => {
  const shrinkage = fitShrinkage([
    [-1, 1],
    [3, 5],
  ]);
  expect(shrinkage).toEqual({ centre: 2, varianceRatio: 2 / 7 });
  expect(expectedScore([3, 3], { centre: 1, varianceRatio: 2 })).toBe(2);
  expect(expectedScore(Array(6).fill(3), { centre: 1, varianceRatio: 2 })).toBe(2.5);
});

test.each([
  [
    [
      'Zoë M. Author',
      'Author, Zoe',
      'Author ZM',
      'Z. Author',
      'AUTHOR, ZOE M',
      'Author Z.M.',
      'Zoe Author',
    ],
    1,
  ],
  [['Alpha van Author', 'van Author, A.'], 1],
  [['Alpha Author', 'Aleph Author', 'A. Author', 'Author, A'], 3],
  [['A. B. Author', 'A. C. Author'], 2],
  [['Xiao Author', 'Xiao-Ming Author'], 2],
  [['Xiaoming Author', 'Xiao-Ming Author', 'Author, Xiao-ming', 'X.-M. Author'], 1],
  [['Xiao-Ming Author', 'Xiao Ming Author', 'Author XM'], 1],
  [['Xiao-Ming Author', 'Xiao-Qing Author', 'X.-M. Author'], 2],
  [['Xiao-Ming Author', 'X.-Q. Author'], 2],
  [['Author A', 'Author B', 'Author'], 3],
  [['H. Vera Author', 'Hai Author', 'He Author', 'Author, Han', 'H. Author'], 5],
  [['H. Vera Author', 'Hai Author'], 2],
  [['H. Vera Author', 'Author HV', 'H. Author'], 1],
  [['Author, ABC', 'Al Author', 'Ai Author'], 3],
  [['Zoe M. Author', 'Zack Author', 'Z. M. Author'], 3],
  [['Zoe M. Author', 'Zoe K. Author', 'Zoe Author'], 3],
  [['Xiao Author', 'Xiao Ming Author', 'Xiao (Vera) Author'], 3],
  [['Jian-An Author', 'Jia-Nan Author', 'Jianan Author'], 3],
  [['王, 伟', '王, 伟明'], 2],
])('the made-up names %j are %i people', (names, people) => {
  const mentions = names.map((spelling) => ({ spelling }));
  expect(new Set(mentions.map(identify(mentions))).size).toBe(people);
});

test('a paper dated by year is history only once the year is over', () => {
  const author = {
    works: [{ date: '2021' }, { date: '2022' }, { date: '2022-05-31' }, { date: '2022-06' }],
  };
  expect(splitAt(author, '2022-06').earlier.map(({ date }) => date)).toEqual([
    '2021',
    '2022-05-31',
  ]);
});

test('screening gives a signal on the polished paper only, at the rate asked for', async () => {
  const screening = await screen(roster.authors, weights, options);
  const signals = signalsOf(screening, { k: 1, theta: weights.theta, rate: 0.031 });
  expect(screening.passedOver).toBe(1);
  expect(signals.authors[0].later.map((paper) => paper.calibratedSignal)).toEqual([false, true]);
  expect(signals.falsePositiveRates.calibrated.value).toBeCloseTo(0.031, 2);
  expect(summarise(signals)[0]).toContain(
    'set to flag 3.1% (2.1% to 4.5%) of 785 human ACL abstracts',
  );

  const signal = await calibratedScore(weights).score({
    text: texts[7],
    history: texts.slice(0, 6),
  });
  expect(signal.score).toBe(signals.authors[0].later[1].score);
});

test('no false-positive rate is claimed for settings that were not measured', async () => {
  const encoder = { embed: async (parts) => parts.map((part) => Float32Array.of(part.length, 1)) };
  const style = neural('toy', encoder, weights);
  await expect(screen(roster.authors, weights, { ...options, style })).rejects.toThrow(
    'No LLM direction',
  );
  const screening = await screen(roster.authors, weights, {
    ...options,
    style,
    versionOf: async () => texts[7],
  });
  expect(signalsOf(screening, { k: 1, theta: 0, rate: 0.05 }).falsePositiveRates.law).toBeNull();
});

test('too little history, a short text and a missing abstract each say so', async () => {
  await expect(screen([findAuthor(roster, 'author, b.')], weights, options)).rejects.toThrow(
    'Author B has 1 paper before 2023-01',
  );
  await expect(law(weights).score({ text: texts[0], history: [texts[1]] })).rejects.toThrow(
    'too little history',
  );
  await expect(law(weights).score({ text: 'Short.', history: texts })).rejects.toThrow('too short');
  const { leftOut } = rosterOf([{ ...EXAMPLE[0], abstract: '', paragraphs: texts }]);
  expect(Object.keys(leftOut)).toEqual([expect.stringContaining('no abstract')]);
});

test('the model writes a version, and a refusal is not taken for one', async () => {
  const server = await startMockLlm((body, n) =>
    n === 0 ? ANSWERS.good(body) : ANSWERS.refusal(),
  );
  onTestFinished(server.close);
  expect(await writeVersion(server.endpoint, EXAMPLE[0], 'abstract')).toContain('buses');
  await expect(writeVersion(server.endpoint, EXAMPLE[0], 'abstract')).rejects.toThrow('refused');
});

test('a paper counts once, however many of its authors are examined', async () => {
  const shared = EXAMPLE.filter(({ authors }) => authors[0] === 'Author A').map((paper) => ({
    ...paper,
    authors: ['Author A', 'Author C'],
  }));
  const screening = await screen(rosterOf(shared).authors, weights, options);
  const [sentence] = summarise(signalsOf(screening, { k: 1, theta: 0, rate: 0.1 }));
  expect(sentence).toMatch(
    /a signal on 1 of 2 later papers.*would give about 0\.4 on average.*up to 2 /,
  );
});

test('a fold is fitted on the other authors only', () => {
  const cases = Array.from({ length: 200 }, (_, i) => ({ author: `Author ${i % 100}` }));
  for (const { author, fit } of outOfFold(cases, (rest) => rest.map(({ author }) => author))) {
    expect(fit).not.toContain(author);
    expect(fit.length).toBeGreaterThan(100);
  }
});
