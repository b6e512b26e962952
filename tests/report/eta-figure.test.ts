import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { unpackValue } from '../../src/counts/formats/counts-cache.ts';
import { releaseMonth } from '../../src/estimate/bounds.ts';
import { DEFAULT_PROFILES, resolveSettings } from '../../src/estimate/defaults.ts';
import { etaSettings } from '../../src/estimate/settings.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { etaFigure } from '../../src/report/figures/estimate/figures.ts';

const platform = nodePlatform();
const countsCache = () => platform.bundledFile('cached-counts.bin').then(unpackValue);
const library = new Library({ ...platform, countsCache });
const infos = await library.profileInfos();
const profiles = DEFAULT_PROFILES.map((id) => infos.find((info) => info.id === id));

const requests = fc.record({
  eta: fc.constantFrom('paper', 'calibrated'),
  holdBeforeRelease: fc.boolean(),
  bounds: fc.dictionary(
    fc.constantFrom(...DEFAULT_PROFILES),
    fc.constantFrom([0, 0.05], [0.02, 0.1]),
  ),
});

test('each layer that is drawn is the fit’s own η, and lies within its bounds', async () => {
  const property = fc.asyncProperty(requests, async (given) => {
    const settings = resolveSettings({
      ...given,
      method: 'abstracts',
      by: 'year',
      words: 'books:2000',
    });
    const estimate = await estimateWithIntervals(library, 'arxiv-cs', etaSettings(settings));
    const { legend, chart } = etaFigure(estimate, settings, profiles, { stack: 'profile' });

    for (const [p, profile] of profiles.entries()) {
      const { colour } = legend(400).find(
        ({ label }) => label === `${profile.model}, ${profile.prompt}`,
      );
      const { data, channels } = chart(400).marks.find((mark) => mark?.fill === colour);
      const drawn = data.filter(({ period }) => !period.rangeOnly);
      expect(drawn.length).toBeGreaterThan(0);

      for (const point of drawn) {
        const height = channels.y2.value(point) - channels.y1.value(point);
        const isHeld = given.holdBeforeRelease && point.period.last < releaseMonth(profile);
        const [lower, upper] = isHeld ? [0, 0] : (given.bounds[profile.id] ?? [0, 1]);
        expect(height).toBeCloseTo(point.period.eta[p + 1], 9);
        expect(height).toBeGreaterThan(lower - 1e-9);
        expect(height).toBeLessThan(upper + 1e-9);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
});
