import { describe, expect, test } from 'vitest';
import { monthOf, parseRange } from '../../src/calendar/periods.ts';
import { timelineOf } from '../../src/counts/timeline.ts';
import { estimate } from '../../src/estimate/methods/estimators.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { pick, seeded } from '../random.ts';

// Made-up counts without sampling noise, so that the answer is known exactly.
const random = seeded(3);
const words = Array.from({ length: 30 }, (_, w) => `word${w}`);
const TOKENS = 1e6;
const profiles = ['2022-11', '2024-05'].map((released, p) => ({
  id: `Model ${p}/polish`,
  released,
  humanTokens: TOKENS,
  machineTokens: 2 * TOKENS,
  human: Float64Array.from(words, () => 100),
  machine: Float64Array.from(words, () => 200 * pick(random, [0.2, 0.7, 1, 1.5, 4])),
}));
const truthIn = (year) => ({ 2023: [0.8, 0.2, 0], 2024: [0.6, 0.1, 0.3] })[year] ?? [1, 0, 0];

const cells = Array.from({ length: 84 }, (_, i) => ({
  field: 'abstract',
  group: '',
  period: `${2018 + Math.floor(i / 12)}-${(i % 12) + 1}`,
  tokens: TOKENS,
  documents: 5000,
}));
const timeline = timelineOf(cells, { field: 'abstract', groups: [], by: 'month' });
const mixed = words.flatMap((_, w) =>
  timeline.periods.map(({ label }, t) => {
    const [human, ...shares] = truthIn(label.slice(0, 4));
    const ratio = shares.reduce((all, eta, p) => all + (eta * profiles[p].machine[w]) / 200, human);
    return (500 + ((w % 5) - 2) * t) * ratio;
  }),
);

function run(changes = {}, { size = words.length, counts = mixed } = {}) {
  const settings = resolveSettings({ method: 'paper', ...changes });
  const matrix = { ...timeline, words, counts: Float64Array.from(counts) };
  return estimate({
    matrix,
    profiles,
    words: [...words.keys()].slice(0, size),
    baseline: { kind: 'own', matrix, range: parseRange(settings.baseline) },
    settings,
  });
}
const etaIn = ({ periods }, label) => periods.find((period) => period.label === label).eta;

test('a known mixture on top of word trends is recovered in every month', () => {
  const { periods, headline, placebo, warnings } = run();
  expect(periods).toHaveLength(84);
  for (const { label, eta } of periods) {
    expect(eta).toEqual(truthIn(label.slice(0, 4)).map((share) => expect.closeTo(share, 6)));
  }
  expect(headline).toMatchObject({ ...parseRange('2024:2024'), llm: expect.closeTo(0.4, 6) });
  expect(placebo).toMatchObject({ ...parseRange('2022:2022-10'), llm: expect.closeTo(0, 6) });
  expect(warnings).toEqual([]);
});

test('bounds bind, but not in the placebo', () => {
  const result = run({ bounds: { 'Model 0/polish': [0.05, 1], 'Model 1/polish': [0, 0.1] } });
  expect(etaIn(result, '2022-03')[1]).toBe(0.05);
  expect(etaIn(result, '2024-03')[2]).toBe(0.1);
  expect(result.placebo.llm).toBeCloseTo(0, 6);
});

test('a model can be held at 0 until its release month', () => {
  const result = run({ holdBeforeRelease: true });
  expect(etaIn(result, '2024-04')[2]).toBe(0);
  expect(etaIn(result, '2024-05')[2]).toBeCloseTo(0.3, 6);
});

test('a word that the baseline never saw is left out', () => {
  const counts = mixed.map((count, i) => (i < 60 ? 0 : count));
  expect(run({}, { counts }).periods.at(-1)).toMatchObject({
    first: monthOf(2024, 12),
    wordsUsed: 29,
    llm: expect.closeTo(0.4, 6),
  });
});

describe('an impossible request gives a sentence that names the fix', () => {
  const tight = { human: [0, 0.5], 'Model 0/polish': [0, 0.1], 'Model 1/polish': [0, 0.1] };
  test.each([
    ['crossed bounds', { bounds: { human: [0.9, 0.1] } }, {}, /swap them/],
    [
      'high lower bounds',
      { bounds: { human: [0.9, 1], 'Model 0/polish': [0.2, 1] } },
      {},
      /110%.*reduce a lower bound/,
    ],
    ['low upper bounds', { bounds: tight }, {}, /70%.*raise an upper bound/],
    ['no model yet', { bounds: { human: [0, 0.5] }, holdBeforeRelease: true }, {}, /stop holding/],
    ['an empty word set', {}, { size: 0 }, /empty; choose a larger word list/],
    ['fewer words than profiles', {}, { size: 1 }, /1 word cannot tell 2 profiles apart; choose/],
    [
      'a short baseline',
      { method: 'calibrated', baseline: '2021-11:2021-12' },
      {},
      /2 whole periods.*widen the baseline/,
    ],
    ['a baseline without text', { baseline: '2001:2005' }, {}, /no whole period.*add early years/],
    ['words that never occur', {}, { counts: mixed.map(() => 0) }, /choose a larger word list/],
  ])('%s', (_, settings, input, fix) => {
    const attempt = () => run(settings, input);
    expect(attempt).toThrow(expect.objectContaining({ name: 'Problem' }));
    expect(attempt).toThrow(fix);
    expect(attempt).not.toThrow(/NaN|undefined|Infinity/);
  });
});
