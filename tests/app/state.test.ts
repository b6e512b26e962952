import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeParams, encodeParams, readParams } from '../../src/app/state/link-format.ts';
import { givenSchema } from '../../src/estimate/settings.ts';

test('any value survives a link', () => {
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('2024', 'true', '"a"', '%3A'),
  );
  const value = fc.oneof(text, fc.integer(), fc.boolean(), fc.array(text));
  fc.assert(
    fc.property(value, (x) => void expect(decodeParams(`#${encodeParams({ x })}`)).toEqual({ x })),
    { seed: 1, numRuns: 300 },
  );
});

test('a damaged setting gets its default and is named, and the others hold', () => {
  const { state, damaged } = readParams(givenSchema, decodeParams('#by=week&minCount=7'));
  expect(state).toMatchObject({ minCount: 7 });
  expect(state.by).toBeUndefined();
  expect(damaged).toEqual(['by']);
});
