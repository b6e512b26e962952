import { expect, test } from 'vitest';
import { resolveSettings } from '../../src/estimate/defaults.ts';

const EARLY = '2015-01:2021-12';

/** A corpus with this many documents in each month of some years, or in each year as a whole. */
function corpusOf({ from = 2018, to = 2025, perMonth = 15, yearsOnlyFrom = Infinity, ...rest }) {
  const totals = [];
  for (let year = from; year <= to; year++) {
    if (year >= yearsOnlyFrom) totals.push({ period: `${year}`, documents: 12 * perMonth });
    for (let month = 1; month <= 12 && year < yearsOnlyFrom; month++) {
      totals.push({ period: `${year}-${String(month).padStart(2, '0')}`, documents: perMonth });
    }
  }
  return { totals, hasRecords: true, ...rest };
}

const defaultsOf = (corpus, given = {}) => resolveSettings(given, { corpus: corpusOf(corpus) });

test.each([
  ['a small journal', {}, { method: 'abstracts', eta: 'paper', by: 'year', baseline: EARLY }],
  ['one that starts in 2020', { from: 2020 }, { method: 'abstracts', baseline: EARLY }],
  ['one that starts in 2023', { from: 2023 }, { method: 'abstracts', baseline: EARLY }],
  ['one that starts in 2022', { from: 2022 }, { baseline: '2015-01:2022-10' }],
  ['a large corpus', { perMonth: 500 }, { by: 'quarter' }],
  ['a very large one', { perMonth: 1500 }, { by: 'month' }],
  [
    'one without months in its last year',
    { from: 1990, perMonth: 1500, yearsOnlyFrom: 2025 },
    { by: 'year' },
  ],
  [
    'counts alone',
    { hasRecords: false },
    { method: 'calibrated', eta: 'calibrated', baseline: EARLY },
  ],
  [
    'two early years of counts',
    { hasRecords: false, from: 2020 },
    { method: 'paper', baseline: EARLY },
  ],
  [
    "a site's own choice",
    { preset: { by: 'month', baseline: '2019:2021' } },
    { by: 'month', baseline: '2019:2021' },
  ],
])('the defaults suit %s', (_, corpus, expected) => {
  expect(defaultsOf(corpus)).toMatchObject(expected);
});

test('they follow what was given', () => {
  expect(defaultsOf({}, { method: 'paper' })).toMatchObject({ eta: 'paper', words: 'books:10000' });
  expect(defaultsOf({}, { baseline: 'reference' }).method).toBe('abstracts');
  expect(defaultsOf({}, { field: 'title' }).method).toBe('calibrated');
  expect(defaultsOf({}, { bounds: { human: [0.5, 1] } }).method).toBe('abstracts');
  expect(defaultsOf({ from: 2020 }, { method: 'paper', by: 'month' }).baseline).toBe(EARLY);
  expect(defaultsOf({ from: 2023 }, { baselineCorpus: 'other' }).baseline).toBe(EARLY);
});

test('a comparison goes by year, and by one method for all', () => {
  const [large, counts] = [corpusOf({ perMonth: 1500 }), corpusOf({ hasRecords: false })];
  const among = (...compared) => resolveSettings({}, { corpus: large, compared });
  expect(among(large, large)).toMatchObject({ by: 'year', method: 'abstracts' });
  expect(among(large, counts).method).toBe('calibrated');
});
