import { expect, test } from 'vitest';
import { Library } from '../../src/engine/library.ts';
import { adoptCorpus } from '../../src/engine/own-corpora.ts';
import { validation } from '../../src/engine/validation.ts';
import { countFiles } from '../counting.ts';
import { writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { dealFolds, drawRecipes, mix, train } from '../../src/estimate/validate/held-out.ts';
import { scoreOf } from '../../src/estimate/validate/trials.ts';
import { finish } from '../../src/math/steps.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { foldOf } from '../../src/profiles/folds.ts';
import { tokenize } from '../../src/text/tokenize.ts';
import { asJsonLines, MADE_UP_PROFILE, madeUpCorpus, madeUpPairs } from '../made-up.ts';

const pairs = madeUpPairs({ size: 600 });
const library = new Library(
  nodePlatform({
    async profileFiles() {
      const rows = countProfiles([...pairs, ...madeUpPairs({ size: 1, model: 'Tiny' })]);
      return [
        {
          name: 'profiles',
          bytes: await writeProfileFile(await library.platform.database(), rows),
        },
      ];
    },
  }),
);

async function adopt(options) {
  const file = new File([asJsonLines(madeUpCorpus(options))], 'made-up.jsonl');
  const { bytes } = await countFiles([file], {
    provenance: { name: 'Made up' },
    pool: { size: 1 },
  });
  return (await adoptCorpus(library, { name: 'Made up', bytes })).id;
}
const corpus = await adopt({ lastYear: 2023, perMonth: 40 });
const settings = (changes = {}) => resolveSettings({ profiles: [MADE_UP_PROFILE], ...changes });

test('a score is the mean error, bias, coverage and half-width', () => {
  const trials = [
    { truth: 0.5, llm: 0.25, low: 0.125, high: 0.375 },
    { truth: 0, llm: 0.125, low: 0, high: 0.5 },
  ];
  expect(scoreOf(trials)).toEqual({
    trials: 2,
    error: 0.1875,
    bias: -0.0625,
    coverage: 0.5,
    halfWidth: 0.1875,
  });
  expect(scoreOf([{ truth: 0, llm: 0, low: null, high: null }]).coverage).toBeNull();
});

test('a mixture has the counts of held-out texts, each on one side only', async () => {
  const set = await library.profileSet('abstract');
  const profiles = set.profiles.filter(({ id }) => id === MADE_UP_PROFILE);
  const folds = dealFolds(1);
  const [trained, heldOut] = [folds.slice(0, 10), folds.slice(10)];
  const recipes = drawRecipes(heldOut, 'key');
  const training = finish(train(profiles, trained));
  const { matrix, baseline, truths } = mix(
    { vocabulary: set.words, profiles },
    training,
    0,
    recipes,
  );

  const tokensOf = (side, folds) =>
    pairs.filter(({ id }) => folds.includes(foldOf(id))).flatMap((pair) => tokenize(pair[side]));
  const uses = (tokens) => tokens.filter((token) => token === 'via').length;
  const via = set.words.indexOf('via');
  expect(baseline.counts[via]).toBe(uses(tokensOf('human', trained)));
  expect(recipes.map(({ machine }) => machine.length)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);

  for (const [t, recipe] of recipes.entries()) {
    expect([...recipe.human, ...recipe.machine].sort()).toEqual(heldOut.toSorted());
    const machine = tokensOf('machine', recipe.machine);
    const all = [...tokensOf('human', recipe.human), ...machine];
    expect(matrix.counts[via * recipes.length + t]).toBe(uses(all));
    expect(truths[t].truth).toBeCloseTo(machine.length / all.length, 10);
  }
});

test('both methods recover known shares, whatever the bounds, and the seed fixes the draw', async () => {
  const found = await validation.knownMixtures(library, settings());
  expect(scoreOf(found.calibrated).error).toBeLessThan(0.03);
  expect(scoreOf(found.calibrated).coverage).toBeGreaterThan(0.8);
  expect(scoreOf(found.paper).error).toBeLessThan(0.08);

  const bounded = settings({ bounds: { human: [0.9, 1] } });
  expect(await validation.knownMixtures(library, bounded)).toEqual(found);
  expect(await validation.knownMixtures(library, settings({ seed: 2 }))).not.toEqual(found);
});

test('a profile too small to split is named', async () => {
  const tiny = settings({ profiles: [MADE_UP_PROFILE, 'Tiny/polish'] });
  await expect(validation.knownMixtures(library, tiny)).rejects.toThrow(/Tiny\/polish has too few/);
});

test.each(['2018:2021', '2018:2023'])(
  'placebo periods are clean and outside baseline %s',
  async (baseline) => {
    const runs = await validation.cleanPeriods(library, corpus, settings({ baseline }));
    expect(
      runs.map(({ trials }) => [trials.calibrated[0].label, trials.paper.at(-1).label]),
    ).toEqual(['2022-01', '2021-01', '2020-01', '2019-01'].map((first) => [first, '2022-10']));
    for (const { baseline, trials } of runs) expect(baseline.last + 1).toBe(trials.paper[0].first);
    expect(scoreOf(runs[0].trials.calibrated).error).toBeLessThan(0.03);
  },
);

test('the placebo shows LLM style that came early', async () => {
  const early = await adopt({
    lastYear: 2022,
    perMonth: 40,
    share: (year) => (year === 2022 ? 0.3 : 0),
  });
  const [{ trials }] = await validation.cleanPeriods(library, early, settings());
  expect(scoreOf(trials.calibrated).error).toBeCloseTo(0.3, 1);
  expect(scoreOf(trials.calibrated).coverage).toBe(0);
});

test.each(['calibrated', 'paper'])(
  'the %s sweep picks the least error and rates it anew',
  async (method) => {
    const progress = [];
    const { cells, best } = await validation.sweep(library, corpus, settings({ method }), {
      onProgress: ({ done }) => progress.push(done),
    });
    const [winner] = cells.toSorted((a, b) => a.error - b.error);
    expect(best).toMatchObject({ words: winner.words, minCount: winner.minCount });
    expect(best.words).not.toBe('stopwords');
    expect(best.mixtures).not.toBe(winner.mixtures);
    expect(best.error).toBe(best.mixtures + best.placebo);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  },
);

test('without clean periods there is no placebo, and the sweep goes by mixtures', async () => {
  const late = await adopt({ firstYear: 2024, perMonth: 5 });
  const borrowed = settings({ baseline: 'reference' });
  expect(await validation.cleanPeriods(library, late, borrowed)).toEqual([]);
  const { best, hasPlacebo } = await validation.sweep(library, late, borrowed);
  expect([hasPlacebo, best.placebo, best.error]).toEqual([false, null, best.mixtures]);
});

test('a sweep can be given up', async () => {
  const control = new AbortController();
  const work = { signal: control.signal, onProgress: () => control.abort() };
  const sweep = validation.sweep(library, corpus, settings(), work);
  await expect(sweep).rejects.toMatchObject({ name: 'AbortError' });
});
