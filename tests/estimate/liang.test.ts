import { expect, test } from 'vitest';
import { estimateLiang, trainLiang } from '../../tools/validation/liang.ts';

/** Sentences of which a share has the one telling word. */
const sentences = (size, share) =>
  Array.from({ length: size }, (_, i) => (i < size * share ? 'we delve delve' : 'we look'));
const model = trainLiang(sentences(100, 0.05), sentences(100, 1 - 0.05));

test('a word in every sentence, or in too few, is left out', () => {
  const human = [...sentences(100, 0.1), ...Array(4).fill('we rare')];
  const machine = [...sentences(100, 0.9), ...Array(9).fill('we rare')];
  expect([...trainLiang(human, machine).weights.keys()]).toEqual(['delve', 'look']);
});

test('it maximises the likelihood, with the binomial interval', () => {
  // Two words double the evidence: Q/P is 19² or 19⁻², so α = (362 f − 1) / 360 for a share f.
  const { alpha, low, high } = estimateLiang(model, sentences(10_000, 0.2));
  expect(alpha).toBeCloseTo((362 * 0.2 - 1) / 360, 8);
  expect((high - low) / 2).toBeCloseTo(1.96 * Math.sqrt((0.2 * 0.8) / 10_000), 3);
  expect(estimateLiang(model, sentences(10_000, 0.2))).toEqual({ alpha, low, high });
});

test('it reaches both bounds, and names what is missing', () => {
  expect(estimateLiang(model, sentences(50, 0))).toEqual({ alpha: 0, low: 0, high: 0 });
  expect(estimateLiang(model, sentences(50, 1)).alpha).toBe(1);
  expect(() => estimateLiang(model, [])).toThrow('no sentences');
  expect(() => trainLiang(['a'], ['b'])).toThrow('larger profiles');
});
