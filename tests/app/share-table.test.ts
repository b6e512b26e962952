import { expect, test } from 'vitest';
import { shareTable } from '../../src/report/figures/estimate/share-table.ts';
import { periodOf } from '../../src/calendar/periods.ts';
import { parseSettings } from '../../src/estimate/settings.ts';

const period = {
  ...periodOf(12 * 2024, 'month'),
  ...{ documents: 40, llm: 0.3, low: 0.1, high: 0.5, llmDocuments: 0.3, explained: 1 },
  pooled: periodOf(12 * 2024, 'year'),
};

function rowUnder(settings) {
  const data = { periods: [period], layers: [], pinned: [], range: [] };
  const { columns, rows } = shareTable(data, parseSettings({ method: 'abstracts', ...settings }));
  return Object.fromEntries(columns.map(({ label }, c) => [label, rows[0][c]]));
}

test('the share of abstracts claims no fit, and names its pool', () => {
  expect(rowUnder({})).toEqual({
    Period: '2024-01',
    Documents: 40,
    'LLM-style share': 0.3,
    '95% low': 0.1,
    '95% high': 0.5,
    'Read together with': '2024',
  });
});

test('with a borrowed baseline it gives the interval alone', () => {
  expect(rowUnder({ baselineCorpus: 'other' })).not.toHaveProperty('LLM-style share');
});
