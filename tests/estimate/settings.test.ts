import { expect, test } from 'vitest';
import { resolveSettings } from '../../src/estimate/defaults.ts';

test('defaults fill the gaps, and parsed settings parse to themselves', () => {
  const settings = resolveSettings({ method: 'paper', groups: ['a', 'a'], exclude: ['Via, OF'] });
  expect(settings).toMatchObject({ by: 'month', groups: ['a'], exclude: ['via', 'of'] });
  expect(resolveSettings(settings)).toEqual(settings);
});

test.each([
  [{ by: 'week' }, /"by" cannot be "week"; use month or quarter or year/],
  [{ baseline: '2021:2015' }, /"baseline".*earlier date first/],
  [{ words: 'books:0' }, /"words".*use books:N/],
  [{ minCount: 1.5 }, /"minCount".*whole number/],
  [{ bounds: { human: [0, 80] } }, /"bounds.human.1".*share from 0 to 1/],
  [null, /one JSON object/],
])('%j is refused with the fix', (input, message) => {
  expect(() => resolveSettings(input)).toThrow(message);
});
