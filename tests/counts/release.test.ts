import { expect, test } from 'vitest';
import { grown } from '../../src/counts/packed/release.ts';

test('a grown array keeps its items, and the old one gives up its memory', () => {
  const old = Int32Array.of(3, 4);
  expect([...grown(old, 3).subarray(0, 3)]).toEqual([3, 4, 0]);
  expect(old.buffer.byteLength).toBe(0);
});
