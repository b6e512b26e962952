import { expect, test } from 'vitest';
import { suitableView } from '../../src/estimate/defaults.ts';

test('a small journal is its own baseline if it has records', () => {
  const cells = ['2019', '2020', '2021', '2024'].map((period) => ({
    ...{ field: 'abstract', group: '', period },
    ...{ documents: 60, tokens: 9000 },
  }));
  expect(suitableView(cells, 'abstract', true).baseline).toBe('2015-01:2021-12');
  expect(suitableView(cells, 'abstract', false).baseline).toBe('reference');
  expect(suitableView(cells.slice(2), 'abstract', true).baseline).toBe('reference');
});
