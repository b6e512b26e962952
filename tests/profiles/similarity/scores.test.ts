import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bertScore } from '../../../src/profiles/similarity/bert-score.ts';
import { meanScore } from '../../../src/profiles/similarity/mean-score.ts';
import { rouge, rougeTokens } from '../../../src/profiles/similarity/rouge.ts';

test('ROUGE splits at every character outside a-z and 0-9', () => {
  expect(rougeTokens("Naïve GPT-3.5's x_1")).toEqual(['na', 've', 'gpt', '3', '5', 's', 'x', '1']);
});

test('ROUGE clips repeats, and ROUGE-L minds the order', () => {
  const { rouge1, rouge2, rougeL } = rouge('the cat sat on the mat', 'on the the the cat sat now');
  expect(rouge1).toMatchObject({ precision: 5 / 7, recall: 5 / 6 });
  expect(rouge1.f1).toBeCloseTo(10 / 13, 12);
  expect(rouge2).toMatchObject({ precision: 3 / 6, recall: 3 / 5 });
  expect(rougeL).toMatchObject({ precision: 3 / 7, recall: 3 / 6 });
});

test('a text without tokens or bigrams scores 0', () => {
  expect(rouge('数学', 'words').rougeL).toEqual({ precision: 0, recall: 0, f1: 0 });
  expect(rouge('one', 'one').rouge2.f1).toBe(0);
});

test('ROUGE-L agrees with the recursive definition', () => {
  const longest = ([a, ...as], [b, ...bs]) => {
    if (!a || !b) return 0;
    return a === b
      ? 1 + longest(as, bs)
      : Math.max(longest(as, [b, ...bs]), longest([a, ...as], bs));
  };
  const words = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1, maxLength: 7 });
  const agrees = (a, b) =>
    rouge(a.join(' '), b.join(' ')).rougeL.recall === longest(a, b) / a.length;
  fc.assert(fc.property(words, words, agrees), { seed: 1 });
});

test('BERTScore lets a special token be matched, but does not average it', () => {
  const text = (...vectors) => ({
    vectors: vectors.map((vector) => Float32Array.from(vector)),
    special: vectors.map((_, i) => i === 0),
  });
  const score = bertScore(text([0, 0, 1], [2, 0, 0]), text([0, 1, 0], [3, 4, 0], [0, 0, 5]));
  expect(score.recall).toBeCloseTo(0.6);
  expect(score.precision).toBeCloseTo(0.8);
  expect(bertScore(text([1, 0]), text([1, 0], [1, 0])).f1).toBe(0);
});

test("the interval is Student's, and needs five pairs", () => {
  // 0.5 ± qt(0.975, 4) * sd / sqrt(5), where qt is 2.776445 and sd is 0.158114.
  expect(meanScore([0.3, 0.4, 0.5, 0.6, 0.7]).high).toBeCloseTo(0.69632, 5);
  expect(meanScore([0.3, 0.5])).toEqual({ pairs: 2, mean: 0.4, low: null, high: null });
});
