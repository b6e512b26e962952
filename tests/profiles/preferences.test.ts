import { expect, test } from 'vitest';
import { comparePreferences, spreadOfWords } from '../../src/engine/preferences.ts';
import { overlap, placeLabels } from '../../src/app/models/preferences/place-labels.ts';
import { assembleProfile } from '../../src/counts/profile-counts.ts';
import { commonWordChanges } from '../../src/profiles/preferences/common-words.ts';
import { flatten, likeness } from '../../src/profiles/preferences/likeness.ts';
import { favourites, wordSpread } from '../../src/profiles/preferences/variation.ts';

/** Made-up profiles of 1,000 words a side in each fold. Each maps a fold to { word: [human, machine] }. */
function setOf(makers, folds = 20) {
  const words = Object.keys(makers[0](0));
  const each = [...Array(folds).keys()];
  const profiles = makers.map((make, p) => {
    const rows = each.flatMap((fold) =>
      words.map((word, w) => [w, fold, ...make(fold)[word], 0, 0]),
    );
    const names = ['word', 'fold', 'human', 'machine', 'kept', 'documents'];
    const columns = Object.fromEntries(names.map((name, c) => [name, rows.map((row) => row[c])]));
    const totals = each.map((fold) => ({
      fold,
      humanTokens: 1000,
      machineTokens: 1000,
      humanDocuments: p + 1,
      machineDocuments: p + 1,
    }));
    return assembleProfile({ id: `${p}` }, words.length, columns, [...rows.keys()], totals);
  });
  return { words, index: new Map(words.map((word, w) => [word, w])), profiles };
}

test('Eq. 7 has the interval of a mean over folds', () => {
  // Changes of −0.4 and −0.2 in turn: mean −0.3, standard error 0.1 / √19 = 0.02294.
  const [the] = commonWordChanges(setOf([(k) => ({ of: [9, 9], the: [50, k % 2 ? 30 : 40] })]));
  expect(the.word).toBe('the');
  expect(the.change).toBeCloseTo(-0.3, 9);
  expect([the.low, the.high]).toEqual([expect.closeTo(-0.348, 3), expect.closeTo(-0.252, 3)]);
});

test('on one human side, Eq. 8 to 10 use the plain frequencies', () => {
  // Sources 2, 4 and 6: mean 4, variance 4. The models alone: mean 5, variance 2.
  const spread = wordSpread(setOf([() => ({ via: [2, 4] }), () => ({ via: [2, 6] })]), 0, 0.002);
  expect(spread.mean).toBeCloseTo(0.005, 9);
  expect(spread.deviation).toBeCloseTo(Math.SQRT2 / 1000, 9);
  expect([spread.cv, spread.correctedCv]).toEqual([expect.closeTo(0.5), expect.closeTo(0.5)]);
});

test('on different human sides ratios are compared, and unseen words left out', async () => {
  const set = setOf([() => ({ via: [1, 2], no: [0, 0] }), () => ({ via: [5, 10], no: [0, 0] })]);
  const request = { profiles: set.profiles, words: ['via', 'no', 'qqqq'] };
  const spreads = await spreadOfWords({ profileSet: async () => set }, request);
  const doubled = expect.closeTo(0.006, 9);
  expect(spreads).toMatchObject([{ human: 0.003, models: [doubled, doubled] }]);
});

test('a topic, a burst in one text and one profile’s quirk are not preferences', () => {
  const profile = (first) => (k) => ({
    delve: [0, 1 + (k % 2)],
    notably: [2, 4],
    very: [4, 1],
    quark: first ? [30, 30] : [0, 0],
    burst: [0, k === 0 ? 90 : 0],
    quirk: [1, first ? 9 : 1],
  });
  const { favoured, avoided } = favourites(setOf([true, false, false].map(profile)));
  expect(favoured.map(({ word }) => word)).toEqual(['delve', 'notably']);
  expect(avoided.map(({ word }) => word)).toEqual(['very']);
});

test('a word is not listed as avoided for the variation of a profile that favours it', () => {
  const [avoids, favours] = [() => ({ composed: [20, 10] }), () => ({ composed: [1, 6] })];
  expect(favourites(setOf([avoids, avoids, favours]))).toEqual({ favoured: [], avoided: [] });
});

test('distances lose their sampling noise', () => {
  // A change of 0.5 with variance 0.4² / 19, against a steady 0.5 and against none.
  const set = setOf([(k) => ({ the: [10, k % 2 ? 11 : 19] }), () => ({ the: [10, 15] })]);
  const { distances } = likeness(set);
  expect(distances[0][1]).toBe(0);
  expect(distances[0][2]).toBeCloseTo(Math.sqrt(0.25 - 0.16 / 19), 9);
  expect(distances[1][2]).toBeCloseTo(0.5, 9);
});

test('a triangle lies flat, and a tetrahedron loses a third', () => {
  const {
    points: [a, b, c],
  } = flatten([
    [0, 3, 4],
    [3, 0, 5],
    [4, 5, 0],
  ]);
  const sides = [
    [a, b],
    [a, c],
    [b, c],
  ].map(([p, q]) => Math.hypot(p[0] - q[0], p[1] - q[1]));
  expect(sides).toEqual([3, 4, 5].map((side) => expect.closeTo(side, 6)));
  const corners = [0, 1, 2, 3];
  expect(flatten(corners.map((i) => corners.map((j) => Number(i !== j)))).shown).toBeCloseTo(2 / 3);
});

test('profiles in one fold get change ratios, but no interval, ranking or map', async () => {
  const set = setOf([() => ({ the: [50, 25] }), () => ({ the: [50, 40] })], 1);
  const found = await comparePreferences({ profileSet: async () => set }, set);
  expect(found).toMatchObject({ gauged: [], avoided: [], likeness: null });
  expect(found.changes[0]).toMatchObject({ change: -0.5, low: NaN });
});

test('labels of points in a heap all find separate places on a phone', () => {
  const points = Array.from({ length: 24 }, (_, i) => ({ x: 170 + i, y: 300, labelWidth: 120 }));
  const boxes = placeLabels(points, { width: 348, height: 600 });
  expect(boxes).not.toContain(null);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});

test('a profile that never met a word gives no frequency for it', async () => {
  const set = setOf([() => ({ via: [1, 2] }), () => ({ via: [0, 0] }), () => ({ via: [1, 0] })]);
  const request = { profiles: set.profiles, words: ['via'] };
  const [{ models, mean }] = await spreadOfWords({ profileSet: async () => set }, request);
  expect(models).toEqual([expect.closeTo(0.004 / 3, 9), NaN, 0]);
  expect(mean).toBeCloseTo(0.002 / 3, 9);
});
