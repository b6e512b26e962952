import { expect, test } from 'vitest';
import { checkSizeAndReleases } from '../../src/engine/diagnostics.ts';
import { estimateCorpus } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { ceilingFlags } from '../../src/estimate/bounds.ts';
import { otherChoices } from '../../src/estimate/diagnostics/choices.ts';
import { modelsFinding } from '../../src/report/wording/findings.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';

// The bundled counts of arxiv-cs, on few words so that the fits are quick.
const library = new Library(nodePlatform());
const settings = (changes) =>
  resolveSettings({ method: 'calibrated', by: 'year', words: 'books:3000', ...changes });
const run = (changes) => estimateCorpus(library, 'arxiv-cs', settings(changes));

test.each([
  [1, 1, { atBound: true, nearCeiling: true }],
  [0.996, 1, { atBound: false, nearCeiling: true }],
  [0.94, 1, { atBound: false, nearCeiling: false }],
  [0.49, 0.5, { atBound: false, nearCeiling: true }],
  [0, 0, { atBound: false, nearCeiling: false }],
])('a total of %f under a ceiling of %f', (total, ceiling, flags) => {
  const bounds = { lower: Float64Array.of(0, 0), upper: Float64Array.of(1, ceiling) };
  expect(ceilingFlags(Float64Array.of(1 - total, total), bounds)).toEqual(flags);
});

test('a headline at the ceiling is flagged and warned of', async () => {
  const { headline, warnings } = await run({ profiles: ['GPT-4.1/polish'] });
  expect(headline.nearCeiling).toBe(true);
  expect(warnings.join()).toMatch(/near its upper bound/);
}, 30_000);

test('the other choices include each profile alone, free of the release dates', async () => {
  const held = settings({ holdBeforeRelease: true });
  const { profiles } = await library.profileSet('abstract');
  const alone = otherChoices(held, profiles)
    .map((choice) => choice.settings)
    .filter((choice) => choice.profiles.length === 1);
  expect(alone.map((choice) => choice.profiles[0]).sort()).toEqual(held.profiles.toSorted());
  expect(alone.filter((choice) => choice.holdBeforeRelease)).toEqual([]);
});

test('a model that is held gets no share before its release, and is still not told apart', async () => {
  const held = settings({ holdBeforeRelease: true });
  const estimate = await run(held);
  const claude = estimate.profiles.indexOf('Claude 2026/short') + 1;
  const years = estimate.periods.filter(({ eta }) => eta[claude] + eta[claude + 1] > 0);
  expect(years.map(({ label }) => label)).toEqual(['2026']);

  const { releases } = await checkSizeAndReleases(library, 'arxiv-cs', held);
  expect(modelsFinding(estimate, releases)).toMatchObject({
    answer: 'No',
    detail: expect.stringMatching(/GPT-4.1 gets \d+% of 2024/),
  });
  const answerTo = (tested) =>
    modelsFinding({ ...estimate, alike: [] }, { anachronisms: [], tested }).answer;
  expect([answerTo(true), answerTo(false)]).toEqual(['Yes', 'Not known']);
});

test('the months of a small group are marked where the profiles explain little', async () => {
  const { periods } = await run({ by: 'month', groups: ['cs.LG'] });
  const marked = (year) => periods.filter(({ label, poorFit }) => label >= year && poorFit);
  expect(marked('2026-04')).toHaveLength(4);
  expect(marked('2024').filter(({ label }) => label < '2025')).toEqual([]);
  for (const { llm, explained, poorFit } of periods.filter(({ label }) => label >= '2022')) {
    if (llm >= 0.1) expect(poorFit).toBe(explained < 1 / 3);
  }
}, 30_000);
