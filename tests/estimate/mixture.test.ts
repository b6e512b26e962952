import { probit } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../src/estimate/methods/abstracts/cells.ts';
import { Effects } from '../../src/estimate/methods/abstracts/effects.ts';
import { FINE, fineBin, rebin } from '../../src/estimate/methods/abstracts/histogram.ts';
import { EDGES, Mixture } from '../../src/estimate/methods/abstracts/mixture.ts';
import { seeded } from '../random.ts';

const random = seeded(1);
const normal = () => probit(random());
/** Real edits differ in how far they move a score. */
const around = (shift) => shift * (0.5 + random());

function histogram(size, scoreOf) {
  const fine = new Float64Array(FINE.bins);
  for (let i = 0; i < size; i++) fine[fineBin(scoreOf(i))]++;
  return fine;
}

describe('the mixture', () => {
  const mixture = new Mixture(histogram(50_000, normal), 1);
  const sample = (size, share, shift) =>
    rebin(
      histogram(size, (i) => normal() + (i < share * size ? around(shift) : 0)),
      EDGES,
    );

  test.each([
    [0, 0],
    [0.3, 3],
    [0.3, 5],
    [0.8, 3],
    [1, 4],
  ])('finds a share of %d that is shifted by about %d', (share, shift) => {
    expect(Math.abs(mixture.fit(sample(20_000, share, shift)).share - share)).toBeLessThan(0.03);
  });

  test('has an interval that holds the truth in about 19 of 20 small samples', () => {
    const held = Array.from({ length: 200 }, () => {
      const counts = rebin(
        histogram(150, () => normal() + (random() < 0.3 ? around(2.5) : 0)),
        EDGES,
      );
      const { low, high } = mixture.interval(counts, mixture.fit(counts));
      return low <= 0.3 && high >= 0.3;
    });
    expect(held.filter(Boolean).length).toBeGreaterThan(180);
  });

  test('divides a large sample into lighter and heavier changes, and not a small one', () => {
    const heavierOf = (counts) => mixture.heavier(counts, mixture.fit(counts));
    expect(heavierOf(sample(5000, 0.5, 6))).toBeCloseTo(0.5, 1);
    expect(heavierOf(sample(5000, 0.5, 1.5))).toBeCloseTo(0, 1);
    expect(heavierOf(sample(30, 0.5, 2.5))).toBeNull();
  });
});

describe('the levels of groups', () => {
  // Groups 0 and 1 have 2,000 early abstracts each, group 2 has five, and group 3 has none.
  const codes = Uint32Array.of(0, 1, 2, 3);
  const early = Float64Array.of(2000, 2000, 5, 0);
  const sums = { sizes: early, totals: early.map((size, g) => size * [0.2, 0.4, 1.5, 0][g]) };
  const prior = { noise: 1, corpus: { sd: 0.2, low: 0.3, high: 0.5 }, group: 0.13 };
  const cells = cellsOf([{ levels: ['a', 'b', 'c', 'd'], codes }]);
  const effects = new Effects(sums, cells, true, prior);
  const only = (cell) => early.map((_, other) => Number(other === cell));
  const [large, small, absent] = [0, 2, 3];

  test('are their own where they have many abstracts, and near their corpus where they have few', () => {
    expect(effects.byCell[large]).toBeCloseTo(0.2, 1);
    expect(effects.byCell[absent]).toBeCloseTo(0.3, 1);
    expect(effects.byCell[small]).toBeGreaterThan(effects.byCell[absent]);
    expect(effects.byCell[small]).toBeLessThan(0.45);
  });

  test('are least sure for a group that joins later, which may be of another field', () => {
    const own = (record) => effects.reach(only(record), 0).own;
    expect(own(large)).toBeLessThan(0.06);
    expect(own(absent)).toBeGreaterThan(0.45);
  });

  test("are the reference's, with its long upper tail, where there are no early years", () => {
    const none = new Effects(
      { sizes: new Float64Array(4), totals: new Float64Array(4) },
      cells,
      false,
      prior,
    );
    expect(none.byCell[large]).toBe(0);
    expect(none.reach(only(large), 0)).toEqual({ own: 0, shared: [0.3, 0.5] });
  });
});
