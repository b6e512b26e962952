import { expect, test } from 'vitest';
import { Library } from '../../../src/engine/library.ts';
import { rankMovers, traceWords } from '../../../src/engine/word-trends.ts';
import { parseRange, periodOf } from '../../../src/calendar/periods.ts';
import { baselineFitter } from '../../../src/estimate/trends/baseline.ts';
import { findMovers } from '../../../src/estimate/trends/movers.ts';
import { wordSeries } from '../../../src/estimate/trends/word-series.ts';
import { nodePlatform } from '../../../src/platform/node/platform.ts';
import { changeRatios } from '../../../src/profiles/change-ratio.ts';
import { writeFrequencyFile } from '../../frequency-file.ts';

const platform = nodePlatform();
const years = (...list) => list.map((year) => periodOf(12 * year, 'year'));

test('the baseline is extended, and smoothing skips gaps and unknown counts', () => {
  const periods = years(2018, 2019, 2020, 2021, 2024);
  const points = wordSeries({
    periods,
    counts: [1, 2, 3, NaN, 50],
    totals: [100, 100, 100, 100, 100],
    fitter: baselineFitter(periods, parseRange('2018:2020')),
    smoothing: 3,
  });
  expect(points.map((point) => point.smoothed)).toEqual([0.015, 0.02, 0.025, NaN, 0.5]);
  expect(points[4].expected).toBeCloseTo(0.07, 12);
});

test('steady change outranks larger ratios that rest on few or erratic counts', () => {
  const series = {
    steady: [1000, 1000, 1000, 1000, 1000, 2000],
    erratic: [10, 900, 10, 900, 10, 1500],
    rare: [6, 6, 6, 6, 6, 18],
    falling: [1000, 1000, 1000, 1000, 1000, 400],
    fading: [900, 700, 500, 300, 100, 10],
    coined: [0, 0, 0, 0, 0, 500],
    2020: [100, 100, 100, 100, 100, 9000],
  };
  const matrix = {
    periods: years(2015, 2016, 2017, 2018, 2019, 2020),
    tokens: new Float64Array(6).fill(1e6),
    words: Object.keys(series),
    counts: Float64Array.from(Object.values(series).flat()),
  };
  const options = { baseline: parseRange('2015:2019'), period: parseRange('2020:2020'), limit: 9 };
  const names = (movers) => movers.map(({ word }) => word);

  const { risers, fallers } = findMovers(matrix, options);
  expect([names(risers), names(fallers)]).toEqual([['steady'], ['falling']]);
  expect(risers[0].ratio).toBeCloseTo(2);
  expect(risers[0].cautious).toBeLessThan(1.9);
  const withNew = findMovers(matrix, { ...options, newWords: true });
  expect(names(withNew.risers)).toEqual(['coined', 'steady']);
});

test('Eq. 7 allows for the length of each side, and has an interval', () => {
  const profile = { human: [20, 0], machine: [80, 3], humanTokens: 1000, machineTokens: 2000 };
  const set = { index: new Map(Object.entries({ via: 0, delve: 1 })), profiles: [profile] };
  const [via] = changeRatios(set, ['via']);
  expect(via.change).toBe(1);
  // Wilson's interval for 80 of 100 is 0.7112 to 0.8666.
  expect(via.low).toBeCloseTo(0.7112 / 0.2888 / 2 - 1, 2);
  expect(via.high).toBeCloseTo(0.8666 / 0.1334 / 2 - 1, 2);
  expect(changeRatios(set, ['delve'])[0]).toMatchObject({ change: Infinity, high: Infinity });
  expect(changeRatios(set, ['unseen'])[0].change).toBeNaN();
});

test.each([
  ['2024-01', '2015:2021', /add early years/],
  ['2024-01', 'reference', /not a range of dates/],
  ['', '2015:2021', /no dates/],
])('texts dated "%s" with baseline %s still have frequencies', async (period, baseline, note) => {
  const counts = {
    cells: [{ field: 'abstract', group: '', period, tokens: 100, documents: 10 }],
    words: ['via', 'rare'],
    cell: Int32Array.of(0, 0),
    word: Int32Array.of(0, 1),
    count: Float64Array.of(8, 1),
    documents: Float64Array.of(5, 1),
  };
  const library = new Library({
    ...platform,
    corpusFile: async (name) => ({
      name,
      bytes: await writeFrequencyFile(counts, { name }, { pruneBelow: 2 }),
    }),
  });
  library.profileSet = async () => ({ index: new Map(), profiles: [] });
  const source = { corpus: 'made-up', groups: [], by: 'month', field: 'abstract', baseline };
  const request = { ...source, sources: [source], words: ['via', 'rare'], smoothing: 1 };

  const { panels, notes } = await traceWords(library, { ...request, measure: 'documents' });
  expect(panels[0].series[0]).toMatchObject([{ frequency: 0.5, expected: NaN }]);
  expect(panels[1].notes[0]).toMatch(/fewer than 2 times/);
  expect(notes[0]).toMatch(note);
  expect((await rankMovers(library, source)).note).toMatch(note);
});
