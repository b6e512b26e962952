import { describe, expect, test } from 'vitest';
import { scoreDistribution } from '../../src/engine/estimates.ts';
import { count } from '../../src/api/count.ts';
import { diagnose } from '../../src/engine/diagnostics.ts';
import { estimateCorpus, estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { validation } from '../../src/engine/validation.ts';
import { monthOf } from '../../src/calendar/periods.ts';
import { countsCopy } from '../../src/counts/formats/frequency-copies.ts';
import { unpackValue } from '../../src/counts/formats/counts-cache.ts';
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

/** Only group B takes up the LLM style, and it grows from a tenth to a half. */
const shifting = [
  ...madeUpCorpus({ seed: 3, firstYear: 2021, lastYear: 2021, perMonth: 90, groups: ['A'] }),
  ...madeUpCorpus({ seed: 4, firstYear: 2024, perMonth: 50, groups: ['A'], share: () => 0 }),
  ...madeUpCorpus({
    seed: 5,
    firstYear: 2021,
    lastYear: 2021,
    perMonth: 10,
    groups: ['B'],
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
  young: () =>
    counted([
      ...madeUpCorpus({ firstYear: 2019, perMonth: 40, groups: ['old'] }),
      ...madeUpCorpus({ seed: 9, firstYear: 2024, perMonth: 20, groups: ['young'] }),
    ]),
  flat: () =>
    counted(madeUpCorpus({ firstYear: 2023, lastYear: 2025, perMonth: 80, share: () => 0.3 })),
  tiny: () => counted(madeUpCorpus({ firstYear: 2023, perMonth: 3, share: () => 0.3 })),
  fading: () =>
    counted(
      madeUpCorpus({
        firstYear: 2020,
        perMonth: 30,
        share: (year) => (year === 2023 ? 0.6 : 0.1 * Number(year > 2023)),
      }),
    ),
  falling: () =>
    counted(
      madeUpCorpus({ firstYear: 2019, perMonth: 60, share: (year) => (year === 2022 ? 0 : 0.3) }),
    ),
  partlyDated: () =>
    counted(
      madeUpCorpus({ firstYear: 2018, perMonth: 30 }).map((row, i) =>
        i % 4 === 0 ? row : { ...row, date: row.date.slice(0, 4) },
      ),
    ),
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

  test('gives its figure and interval, and says once that light edits are not counted', async () => {
    const { headline } = await read('rising');
    const { before, figure, after, sequel } = headlineWords(headline, 'Made-up', settingsOf());
    expect(before + figure + after).toMatch(
      /^In 2024, about \d+% of the abstracts in “Made-up” bore .* \(95% interval \d+% to \d+%\)\.$/,
    );
    expect(sequel).toBe('Edits so light that they leave the style as it was are not counted.');
  });

  test('claims no LLM style where the interval holds 0', async () => {
    const headline = { ...(await read('rising')).headline, llm: 0.26, low: 0, high: 0.55 };
    const { before, figure, after } = headlineWords(headline, 'Made-up', settingsOf());
    expect(before + figure + after).toBe(
      'In 2024, the abstracts in “Made-up” showed no clear sign of LLM style: the estimate is 26% (95% interval 0% to 55%).',
    );
  });

  test('gives a year the same share and interval whatever the period size', async () => {
    const [yearly, monthly] = [await read('rising'), await read('rising', { by: 'month' })];
    expect(monthly.headline).toEqual(yearly.headline);
    expect(new Set(monthly.periods.slice(-12).map(({ llm }) => llm)).size).toBeGreaterThan(6);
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

  test('warns of a short list of words, and refuses one without style words', async () => {
    const { warnings } = await read('rising', {
      words: 'list',
      list: ['crucial', 'across', 'show'],
    });
    expect(warnings.join()).toContain('only the lower end of an interval holds');
    await expect(read('rising', { words: 'list', list: ['protein'] })).rejects.toThrow(
      'none of the style words',
    );
  });

  test('draws the scores that it read', async () => {
    const { edges, baseline, period, share } = await scoreDistribution(
      library,
      'rising',
      settingsOf(),
      '2024',
    );
    const high = (bins) => sum(bins.slice(edges.indexOf(2)));
    expect([sum(baseline), sum(period)]).toEqual([expect.closeTo(1, 9), expect.closeTo(1, 9)]);
    expect(share).toBe(await shareIn2024());
    expect(high(baseline)).toBeLessThan(0.05);
    expect(high(period)).toBeGreaterThan(0.3);
  });

  test('tells heavier changes from lighter ones only where the scores can', async () => {
    const { headline, periods } = await read('rising');
    expect(headline.heavier).toBeGreaterThan(0.2);
    expect(headline.heavier).toBeLessThanOrEqual(headline.llm);
    expect(headline.meanScore.low).toBeGreaterThan(0.5);
    expect(periods[0].heavier).toBeUndefined();
    expect((await read('thin', { by: 'month' })).periods.at(-1).heavier).toBeUndefined();
  });

  test('gives a group without early abstracts a figure, from the level of its corpus', async () => {
    const { headline } = await read('young', { groups: ['young'] });
    expect(headline.rangeOnly).toBe(false);
    expect([headline.low < 0.4, headline.high > 0.4]).toEqual([true, true]);
  });

  test('does not read years far before the baseline, and says so', async () => {
    const { periods, warnings } = await read('rising', { baseline: '2021:2021' });
    expect(periods[0].label).toBe('2019');
    expect(warnings.join()).toContain('Not read: 2017 to 2018');
  });

  test('has a placebo that shows a baseline that lies too high', async () => {
    const { placebo, warnings } = await read('falling');
    expect(placebo.llm).toBe(0);
    expect(placebo.meanScore.high).toBeLessThan(0);
    expect(warnings.join()).toContain('score lower than the baseline predicts');
  });

  test.each([
    ['rising', {}, { direction: 'rising', since: 2023 }],
    ['rising', { years: '2023:2024' }, { direction: 'rising', since: 2023 }],
    ['flat', {}, { direction: 'unclear', isSteady: true }],
    ['flat', { years: '2024:2024' }, { direction: 'unclear', years: null }],
    ['fading', {}, { direction: 'falling', since: 2023 }],
    ['tiny', {}, { direction: 'unclear', isSteady: false }],
  ])('says whether it is rising in %s with %j', async (corpus, given, trend) => {
    expect((await read(corpus, given)).trend).toMatchObject(trend);
  });

  test('takes no placebo from the few abstracts of 2022 that have a month', async () => {
    const { placebo } = await read('partlyDated');
    expect(placebo).toMatchObject({ first: monthOf(2021, 1), last: monthOf(2021, 12), low: 0 });
  });

  test('can weigh the groups as they were in the baseline', async () => {
    expect((await read('shifting')).headline.llm).toBeCloseTo(0.5, 1);
    expect((await read('shifting', { fixedMix: true })).headline.llm).toBeCloseTo(0.1, 1);
  });

  test('has driving words that add up to the share, and a range over other choices', async () => {
    const estimate = await estimateWithIntervals(library, 'rising', settingsOf());
    const { drivers, range } = await diagnose(library, 'rising', settingsOf());
    expect(drivers.total).toBeCloseTo(estimate.headline.llm, 9);
    expect(drivers.raising[0].ratio).toBeGreaterThan(1.2);
    expect(range.choices).toEqual(
      expect.arrayContaining([
        'Baseline of 2019 to 2021',
        'Counting heavier edits only (from 1.5 standard deviations)',
      ]),
    );
    expect(range.headline.high - range.headline.low).toBeLessThan(0.1);
  });

  test('leads with the range where there are no early years, and says how to narrow it', async () => {
    const { headline, baseline, placebo } = await read('late');
    expect([headline.rangeOnly, baseline, placebo]).toEqual([true, null, null]);
    const { before, sequel } = headlineWords(headline, 'Late', settingsOf());
    expect(before).toBe('In 2024, anywhere from ');
    expect(sequel).toContain('from 2015 to 2021');
  });

  test.each([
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
