import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateWithIntervals, prepareEstimate } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { countFiles } from '../counting.ts';
import { writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { intervalFinder } from '../../src/estimate/methods/calibrated/intervals.ts';
import { estimate } from '../../src/estimate/methods/estimators.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import {
  asJsonLines,
  MADE_UP_PROFILE,
  madeUpCorpus,
  madeUpPairs,
  madeUpShare,
} from '../made-up.ts';

const abstracts = (options) => madeUpPairs(options).map((pair) => ({ ...pair, field: 'abstract' }));
const pairs = abstracts({ size: 600 });
const profiles = [
  ...pairs,
  ...pairs.map((pair) => ({ ...pair, model: 'Twin' })),
  ...abstracts({ seed: 5, size: 25, model: 'Small' }),
  ...abstracts({ seed: 6, size: 2, model: 'Tiny' }),
  ...pairs.map((pair) => ({ ...pair, model: 'Idle', machine: pair.human })),
  ...pairs.map((pair, i) => ({ ...pair, model: 'Unpaired', [i % 2 ? 'human' : 'machine']: null })),
];

const records = madeUpCorpus({ perMonth: 60 });
const corpora = {
  plain: records,
  // From 2022 on, every fourth abstract is about a new topic.
  topical: records.map((record, i) =>
    record.date >= '2022' && i % 4 === 0
      ? { ...record, abstract: record.abstract.replace(/\.$/, ' llm covid.') }
      : record,
  ),
};

const library = new Library(
  nodePlatform({
    async corpusFile(name) {
      const file = new File([asJsonLines(corpora[name])], `${name}.jsonl`);
      return { name, ...(await countFiles([file], { provenance: { name }, pool: { size: 1 } })) };
    },
    async profileFiles() {
      const bytes = await writeProfileFile(
        await library.platform.database(),
        countProfiles(profiles),
      );
      return [{ name: 'profiles', bytes }];
    },
  }),
);

const settings = (changes) =>
  resolveSettings({ by: 'year', words: 'all', profiles: [MADE_UP_PROFILE], ...changes });
const run = (changes, corpus = 'plain') =>
  estimateWithIntervals(library, corpus, settings(changes));
const inYear = ({ periods }, year) => periods.find(({ label }) => label === year);

describe.each([
  ['a paired profile', {}, 0.15],
  ['an unpaired profile', { profiles: ['Unpaired/polish'] }, 0.15],
  ['the reference baseline', { baseline: 'reference' }, 0.15],
  // Its 25 pairs leave its strength uncertain, which widens the interval from 0.131 to 0.154.
  ['a small profile added', { profiles: [MADE_UP_PROFILE, 'Small/polish'] }, 0.16],
])('with %s', (_, changes, widest) => {
  test('the true share lies in a narrow interval', async () => {
    const result = await run(changes);
    for (const year of [2022, 2023, 2024]) {
      const { llm, low, high } = inYear(result, String(year));
      expect(Math.abs(llm - madeUpShare(year))).toBeLessThan(0.03);
      expect(low).toBeLessThanOrEqual(madeUpShare(year));
      expect(high).toBeGreaterThanOrEqual(madeUpShare(year));
      expect(high - low).toBeLessThan(widest);
    }
  });
});

test('new topic words hardly move the estimate', async () => {
  const [plain, topical] = [await run({}), await run({}, 'topical')];
  expect(inYear(topical, '2024').llm).toBeCloseTo(inYear(plain, '2024').llm, 2);
  expect(inYear(topical, '2022').llm).toBeLessThan(0.02);
});

test('identical models are reported as alike, each with an interval down to 0', async () => {
  const result = await run({ profiles: [MADE_UP_PROFILE, 'Twin/polish'] });
  expect(result.alike).toEqual([['Made-up LLM', 'Twin']]);
  const [first, second, together] = inYear(result, '2024').byModel;
  expect([first.low, second.low]).toEqual([0, 0]);
  expect(together.low).toBeGreaterThan(0.3);
});

test('a profile that changes nothing gives the whole range, and a tiny one is refused', async () => {
  expect(inYear(await run({ profiles: ['Idle/polish'] }), '2024')).toMatchObject({
    llm: expect.closeTo(0, 6),
    low: 0,
    high: 1,
  });
  await expect(run({ profiles: ['Tiny/polish'] })).rejects.toThrow(/too few texts.*add texts/);
});

test('a binding bound holds, and is warned of', async () => {
  const result = await run({ bounds: { [MADE_UP_PROFILE]: [0, 0.1] } });
  expect(inYear(result, '2024')).toMatchObject({
    llm: expect.closeTo(0.1, 9),
    high: expect.closeTo(0.1, 9),
    atBound: true,
  });
  expect(result.warnings.join()).toMatch(/upper bound/);
});

test('a word set gives the same estimate whichever sets came before it', async () => {
  const input = await prepareEstimate(library, 'plain', settings({}));
  fc.assert(
    fc.property(fc.subarray(input.words, { minLength: 5 }), (words) => {
      const [moved, fresh] = [library.fits, undefined].map((cache) =>
        estimate({ ...input, words, cache }),
      );
      expect(moved.headline.llm).toBeCloseTo(fresh.headline.llm, 8);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('away from the bounds, an interval is the estimate ± 1.96 standard errors', () => {
  // Two independent profiles with standard errors 0.02 and 0.05, at 0.3 and 0.2.
  const problem = {
    gram: Float64Array.of(0, 0, 0, 0, 2500, 0, 0, 0, 400),
    moment: Float64Array.of(0, 750, 80),
    lower: new Float64Array(3),
    upper: new Float64Array(3).fill(1),
  };
  const intervalOf = intervalFinder({
    eta: Float64Array.of(0.5, 0.3, 0.2),
    intervalObjective: () => problem,
  });
  const around = (centre, error) => ({
    low: expect.closeTo(centre - 1.96 * error, 3),
    high: expect.closeTo(centre + 1.96 * error, 3),
  });
  expect(intervalOf([1])).toEqual(around(0.3, 0.02));
  expect(intervalOf([1, 2])).toEqual(around(0.5, Math.hypot(0.02, 0.05)));
});

test.each([1, 1.3, 3])('a reading of %f has the interval of one at the ceiling', (reading) => {
  // One profile, with a standard error of 0.1.
  const problem = {
    gram: Float64Array.of(0, 0, 0, 100),
    moment: Float64Array.of(0, 100 * reading),
    lower: new Float64Array(2),
    upper: new Float64Array(2).fill(1),
  };
  const intervalOf = intervalFinder({
    eta: Float64Array.of(0, 1),
    intervalObjective: () => problem,
  });
  expect(intervalOf([1])).toEqual({ low: expect.closeTo(1 - 0.196, 3), high: 1 });
});

test('a lower bound that decides a share is warned of', async () => {
  const { warnings } = await run({ bounds: { [MADE_UP_PROFILE]: [0.3, 1] } });
  expect(warnings.join()).toMatch(/2018 to 2023, a bound that you set/);
});

test('with no period after the baseline, the headline still pools its whole year', async () => {
  const { headline, periods } = await run({ by: 'month', baseline: '2018:2024' });
  const december = periods.at(-1);
  expect(headline.llm).not.toBe(december.llm);
  expect(headline.high - headline.low).toBeLessThan(december.high - december.low);
});
