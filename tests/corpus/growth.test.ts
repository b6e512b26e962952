import { expect, test } from 'vitest';
import { growsFasterThanSize, handle, madeUpFamily, measureMemory, type Family } from './growth.ts';

const isSuperlinear = (family: Family) => growsFasterThanSize((size) => handle(family, size));

test('the measure tells quadratic work from linear', async () => {
  const trim = (pattern) => async (size) => void `${' '.repeat(size / 2)}x`.replace(pattern, '');
  expect(await growsFasterThanSize(trim(/\s+$/))).toBe(true);
  expect(await growsFasterThanSize(trim(/^\s+/))).toBe(false);
});

test('reading and cleaning take time in proportion to size', async () => {
  const families: Family[] = [
    ...[' ', '\n', '\t', ','].flatMap((piece): Family[] => [
      { kind: 'file', before: '', piece, after: 'date,abstract\n2024,Owls.\n' },
      { kind: 'file', before: 'date,abstract\n2024,', piece, after: 'Owls.\n' },
      { kind: 'text', before: '<p>', piece, after: 'Abstract: Owls.' },
    ]),
    ...Array.from({ length: 120 }, (_, seed) => madeUpFamily(seed)),
  ];
  const slow = [];
  for (const family of families) if (await isSuperlinear(family)) slow.push(family);
  expect(slow).toEqual([]);
}, 120_000);

test("the measure of memory sees a case's own, whatever this process holds", async () => {
  const held = Buffer.alloc(300 * 2 ** 20, 1);
  expect((await measureMemory('200 MB')).megabytes).toBeGreaterThan(150);
  expect((await measureMemory('nothing')).megabytes).toBeLessThan(50);
  expect(held.at(-1)).toBe(1);
});

test('a megabyte of blank lines yields no rows and takes little memory', async () => {
  const { result, megabytes } = await measureMemory('blank lines');
  expect(result).toEqual([{ date: '2024', abstract: 'Owls.' }]);
  expect(megabytes).toBeLessThan(150);
});
