import { expect, test } from 'vitest';
import { monthOf } from '../../src/calendar/periods.ts';
import { headlineWords } from '../../src/report/wording/headline.ts';
import { isRangeOnly } from '../../src/estimate/cautions.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';

const year = {
  first: monthOf(2024, 1),
  last: monthOf(2024, 12),
  llm: 0.3,
  eta: [0.7, 0.3],
  llmDocuments: 0.35,
};

function sentence(interval, given = {}) {
  const settings = resolveSettings(given);
  const headline = { ...year, ...interval, rangeOnly: isRangeOnly(interval, settings) };
  return Object.values(headlineWords(headline, 'Made-up', settings)).join('');
}

test('a figure comes with its interval', () => {
  expect(sentence({ low: 0.2, high: 0.45 })).toMatch(/^In 2024, about 30% .*20% to 45%.*35%/);
});

test('a share near the ceiling says so, and no end of its interval is called safe', () => {
  const capped = sentence({ low: 0.548, high: 1, nearCeiling: true });
  expect(capped).toMatch(/55% to 100%.*near the ceiling/);
  expect(capped).not.toMatch(/at least|safe/);
  expect(sentence({ low: 0.548, high: 0.9 })).not.toContain('ceiling');
});

test('a very wide interval takes the place of the figure, with its likely cause', () => {
  const wide = sentence({ low: 0, high: 0.9 }, { baseline: 'reference' });
  expect(wide).toMatch(/^In 2024, anywhere from 0% to 90% .* may be none.*borrowed/);
  expect(wide).not.toContain('30%');
  expect(sentence({ low: 0.1, high: 0.5 }, { baseline: 'reference' })).toMatch(
    /^In 2024, anywhere/,
  );
  expect(sentence({ low: 0.1, high: 0.5 })).toMatch(/^In 2024, about/);
});
