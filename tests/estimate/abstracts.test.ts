import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scoreDistribution } from '../../src/engine/estimates.ts';
import { count } from '../../src/api/count.ts';
import { diagnose } from '../../src/engine/diagnostics.ts';
import { estimateCorpus, estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { validation } from '../../src/engine/validation.ts';
import { monthOf, periodOf } from '../../src/calendar/periods.ts';
import { countsCopy } from '../../src/counts/formats/frequency-copies.ts';
import { unpackValue } from '../../src/counts/formats/counts-cache.ts';
import { driftPerYear } from '../../src/estimate/methods/abstracts/back-test.ts';
import { PARAMETERS } from '../../src/estimate/methods/abstracts/parameters.ts';
import { poolPeriods } from '../../src/estimate/methods/abstracts/pools.ts';
import {
  overlappingCorpora,
  sampleKeys,
} from '../../src/estimate/methods/abstracts/style-model.ts';
import { headlineWords } from '../../src/report/wording/headline.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';

import { sum } from '../../src/math/vectors.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { asJsonLines, madeUpCorpus } from '../made-up.ts';

const node = nodePlatform({ pool: { size: 1 } });
const counted = async (rows) =>
  (await count({ files: new File([asJsonLines(rows)], 'made-up.jsonl') }, { platform: node }))
    .bytes;

/** Group B writes in the LLM style throughout, and grows from a tenth to a half. */
const shifting = [
  ...madeUpCorpus({ seed: 3, firstYear: 2021, lastYear: 2021, perMonth: 90, groups: ['A'] }),
  ...madeUpCorpus({ seed: 4, firstYear: 2024, perMonth: 50, groups: ['A'], share: () => 0 }),
  ...madeUpCorpus({
    seed: 5,
    firstYear: 2021,
    lastYear: 2021,
    perMonth: 10,
    groups: ['B'],
    share: () => 1,
  }),
  ...madeUpCorpus({ seed: 6, firstYear: 2024, perMonth: 50, groups: ['B'], share: () => 1 }),
];
const files = {
  rising: () => counted(madeUpCorpus({ firstYear: 2017, perMonth: 100 })),
  late: () => counted(madeUpCorpus({ seed: 2, firstYear: 2024, perMonth: 30 })),
  thin: () =>
    counted([
      ...madeUpCorpus({ firstYear: 2020, perMonth: 20 }),
      ...madeUpCorpus({ seed: 7, firstYear: 2025, lastYear: 2025, perMonth: 5 }),
    ]),
  shifting: () => counted(shifting),
  countsOnly: async () => countsCopy(await counted(madeUpCorpus({ perMonth: 1 })), 'old'),
};
const countsCache = node.bundledFile('cached-counts.bin').then(unpackValue);
const openLibrary = () =>
  new Library({
    ...node,
    countsCache: () => countsCache,
    database: () => Promise.reject(new Error('This method must not need DuckDB.')),
    corpusFile: async (id) => ({ name: id, bytes: await files[id]() }),
  });
const library = openLibrary();

const settingsOf = (given = {}) => resolveSettings({ method: 'abstracts', by: 'year', ...given });
const read = (corpus, given?) => estimateWithIntervals(library, corpus, settingsOf(given));
const shareIn2024 = async (given?) => (await read('rising', given)).headline.llm;

describe('the share of abstracts', () => {
  test('finds the shares of a model that has no profile, and 0 before it', async () => {
    const { periods, placebo, headline } = await read('rising');
    for (const [t, truth] of [0, 0, 0, 0, 0, 0, 0.2, 0.4].entries()) {
      expect(Math.abs(periods[t].llm - truth)).toBeLessThan(0.08);
      expect(periods[t].low).toBeLessThanOrEqual(truth);
      expect(periods[t].high).toBeGreaterThan(truth);
    }
    expect(headline.low).toBeGreaterThan(0.2);
    expect(placebo).toMatchObject({ first: monthOf(2022, 1), last: monthOf(2022, 10), low: 0 });
  });

  test('does not lead with a last year that has only begun to fill', async () => {
    expect((await read('thin')).headline.first).toBe(monthOf(2024, 1));
  });

  test('words its headline as a floor', async () => {
    const { headline } = await read('rising');
    const { before, figure, after, sequel } = headlineWords(headline, 'Made-up', settingsOf());
    expect(before + figure + after).toMatch(
      /^In 2024, about \d+% or more of Made-up abstracts bore .* \(95% interval \d+% to \d+%\)\.$/,
    );
    expect(sequel).toContain('floor');
  });

  test('claims no floor where the interval holds 0', async () => {
    const headline = { ...(await read('rising')).headline, llm: 0.26, low: 0, high: 0.55 };
    const { before, figure, after } = headlineWords(headline, 'Made-up', settingsOf());
    expect(before + figure + after).toBe(
      'In 2024, Made-up abstracts showed no clear sign of LLM style: the estimate is 26% (95% interval 0% to 55%).',
    );
  });

  test('gives a year the same share and interval whatever the period size', async () => {
    const [yearly, monthly] = [await read('rising'), await read('rising', { by: 'month' })];
    expect(monthly.headline).toEqual(yearly.headline);
    const [january, february] = monthly.periods.slice(-12);
    expect(january.pooled).toEqual({ first: monthOf(2024, 1), last: expect.any(Number) });
    expect(february.llm).toBe(january.llm);
  });

  test.each([
    { words: 'books:500' },
    { words: 'stopwords' },
    { minCount: 200 },
    { exclude: ['additionally', 'crucial', 'across', 'show'] },
    { profiles: ['Claude 2026/long'] },
  ])('follows the setting %j, and returns exactly', async (change) => {
    const usual = await read('rising');
    const changed = await read('rising', change);
    expect(changed.scores).not.toEqual(usual.scores);
    expect(await read('rising')).toEqual(usual);
  });

  test('reads a short list of words as the gap in the abstracts that have any', async () => {
    const { headline, warnings } = await read('rising', { words: 'list', list: ['crucial'] });
    expect(headline.llm).toBeGreaterThan(0.1);
    expect(headline.llm).toBeLessThan(await shareIn2024());
    expect(warnings.join()).toContain('Only its lower end holds');
    await expect(read('rising', { words: 'list', list: ['protein'] })).rejects.toThrow(
      'none of the style words',
    );
  });

  test('draws the picture from which the share can be read off', async () => {
    const picture = await scoreDistribution(library, 'rising', settingsOf(), '2024');
    const below = (bins) => sum(bins.slice(0, picture.edges.indexOf(picture.cut)));
    expect(below(picture.baseline)).toBeCloseTo(PARAMETERS.tail, 2);
    expect(1 - below(picture.period) / below(picture.baseline)).toBeCloseTo(await shareIn2024(), 9);
  });

  test('takes away a rise that only the mix of groups made', async () => {
    expect((await read('shifting')).headline.llm).toBeGreaterThan(0.3);
    expect((await read('shifting', { fixedMix: true })).headline.llm).toBeLessThan(0.1);
  });

  test('has driving words that add up to the share, and a range over other choices', async () => {
    const estimate = await estimateWithIntervals(library, 'rising', settingsOf());
    const { drivers, range } = await diagnose(library, 'rising', settingsOf());
    expect(drivers.total).toBeCloseTo(estimate.headline.llm, 9);
    expect(drivers.raising[0].ratio).toBeGreaterThan(1.2);
    expect(range.choices.length).toBeGreaterThan(5);
    expect(range.headline.high - range.headline.low).toBeLessThan(0.1);
  });

  test('gives a borrowed baseline a range and no single figure', async () => {
    const given = { baselineCorpus: 'rising' };
    const { headline } = await read('late', given);
    expect(headline.high - headline.low).toBeGreaterThan(0.6);
    const { before, sequel } = headlineWords(headline, 'Late', settingsOf(given));
    expect(before).toContain('No single figure');
    expect(sequel).toContain('from 2015 to 2021');
  });

  test.each([
    ['late', {}, 'fetching those years'],
    ['late', { baseline: 'reference' }, 'fetching those years'],
    ['countsOnly', {}, 'count the abstracts again'],
    ['rising', { field: 'title' }, 'cannot read titles'],
    ['rising', { groups: ['nowhere'] }, 'no group "nowhere"'],
  ])('refuses %s with %j', async (corpus, given, message) => {
    await expect(estimateCorpus(library, corpus, settingsOf(given))).rejects.toThrow(message);
  });

  test('is rated by the word-set search on rewrites that it has not seen', async () => {
    const profiles = ['GPT-3.5/revise', 'GPT-4.1/rewrite'];
    const { cells, standard } = await validation.sweep(library, 'rising', settingsOf({ profiles }));
    const errorOf = (words) => cells.find((cell) => cell.words === words).mixtures;
    expect(errorOf('books:10000')).toBeLessThan(errorOf('stopwords'));
    expect(standard.placebo).toBeLessThan(0.1);
  });
});

test('a training corpus is known by a part of its abstracts, and within a larger corpus', () => {
  const keys = (from, to) =>
    BigUint64Array.from({ length: to - from }, (_, i) => BigInt(from + i) * 0x9e3779b97f4a7c15n);
  const model = { observed: [{ corpus: 'seen', keys: sampleKeys(keys(0, 5000)) }] };
  expect(overlappingCorpora(model, keys(100, 400))).toEqual(['seen']);
  expect(overlappingCorpora(model, keys(0, 200_000))).toEqual(['seen']);
  expect(overlappingCorpora(model, keys(4950, 9000))).toEqual([]);
});

test('back-tests widen the drift where they miss by more than sampling, and narrow it otherwise', () => {
  const tests = (error) =>
    [2019, 2020, 2021].map((year) => ({ year, error, variance: 1e-4, horizon: 2 }));
  expect(driftPerYear([])).toBeCloseTo(PARAMETERS.priorDrift, 9);
  expect(driftPerYear(tests(0.3))).toBeGreaterThan(0.12);
  expect(driftPerYear(tests(0))).toBeLessThan(PARAMETERS.priorDrift);
});

test('pools keep every period once, in order, and on one side of ChatGPT', () => {
  const sizes = fc.array(fc.nat(400), { minLength: 1, maxLength: 50 });
  fc.assert(
    fc.property(sizes, (sizes) => {
      const periods = sizes.map((_, t) => periodOf(monthOf(2021, 1) + t, 'month'));
      const pools = poolPeriods(periods, sizes, monthOf(2021, 12));
      expect(pools.flat()).toEqual([...sizes.keys()]);
      for (const pool of pools) {
        expect(pool.includes(11) && pool.includes(12)).toBe(false);
        expect(pool.includes(21) && pool.includes(22)).toBe(false);
        const in2023 = sum(sizes.slice(24, 36));
        if (pool.includes(24) && in2023 >= PARAMETERS.smallestPool) {
          expect(sum(pool.map((t) => sizes[t]))).toBeGreaterThanOrEqual(PARAMETERS.smallestPool);
        }
      }
    }),
    { seed: 1 },
  );
});
