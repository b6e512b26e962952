import { describe, expect, test } from 'vitest';
import {
  checkSizeAndReleases,
  checkGroupMix,
  findDrivers,
  rangeOverChoices,
} from '../../src/engine/diagnostics.ts';
import { estimateCorpus, prepareEstimate } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { adoptCorpus } from '../../src/engine/own-corpora.ts';
import { countFiles } from '../counting.ts';
import { writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import { mixFinding, sizeFinding } from '../../src/report/wording/findings.ts';
import { ETA_METHODS, METHOD_NAMES } from '../../src/estimate/methods/descriptions.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { asJsonLines, MADE_UP_PROFILE, madeUpCorpus, madeUpPairs } from '../made-up.ts';

const library = new Library(
  nodePlatform({
    async profileFiles() {
      const rows = countProfiles([...madeUpPairs(), ...madeUpPairs({ seed: 3, model: 'Other' })]);
      const bytes = await writeProfileFile(await library.platform.database(), rows);
      return [{ name: 'profiles', bytes }];
    },
  }),
);

async function adopt(records) {
  const file = new File([asJsonLines(records)], 'made-up.jsonl');
  const options = { provenance: { name: 'Made up' }, pool: { size: 1 } };
  const { bytes } = await countFiles([file], { ...options, screen: false });
  return (await adoptCorpus(library, { name: 'Made up', bytes })).id;
}

const settings = (changes = {}) =>
  resolveSettings({ words: 'all', profiles: [MADE_UP_PROFILE], ...changes });

const rising = await adopt(madeUpCorpus());

/** Nobody changes style, but the group that always wrote like the LLM grows from 10% to 50%. */
const shifting = await adopt([
  ...madeUpCorpus({ seed: 4, lastYear: 2022, perMonth: 18, groups: ['plain'], share: () => 0 }),
  ...madeUpCorpus({ seed: 5, lastYear: 2022, perMonth: 2, groups: ['ornate'], share: () => 1 }),
  ...madeUpCorpus({ seed: 6, firstYear: 2023, groups: ['plain'], share: () => 0 }),
  ...madeUpCorpus({ seed: 7, firstYear: 2023, groups: ['ornate'], share: () => 1 }),
]);

describe.each(METHOD_NAMES)('with the %s method', (method) => {
  test("the words' parts add up to the share, and the strongest can be excluded", async () => {
    const own = settings({ method });
    const { headline, periods } = await estimateCorpus(library, rising, own);
    const { raising, total } = await findDrivers(library, rising, own);
    expect(total).toBeCloseTo(headline.llm, 1);
    expect(raising.map(({ adds }) => adds)).toEqual(
      raising.map(({ adds }) => adds).sort((a, b) => b - a),
    );

    const earlier = periods.find(({ label }) => label === '2023-05');
    expect((await findDrivers(library, rising, own, '2023-05')).total).toBeCloseTo(earlier.llm, 1);

    const without = await findDrivers(library, rising, { ...own, exclude: [raising[0].word] });
    expect(without.raising.map(({ word }) => word)).not.toContain(raising[0].word);
  });

  test('the range holds what each choice reads when it is run by itself', async () => {
    const own = settings({ method, profiles: [MADE_UP_PROFILE, 'Other/polish'] });
    const range = await rangeOverChoices(library, rising, own);
    const alone = await estimateCorpus(library, rising, settings({ method }));

    expect(range.readings[range.choices.indexOf('Without Other')]).toBeCloseTo(
      alone.headline.llm,
      6,
    );
    expect(range.headline.high).toBeGreaterThan(range.headline.low);
    alone.periods.forEach(({ llm }, t) => {
      expect(range.periods[t].low).toBeLessThanOrEqual(llm + 1e-6);
      expect(range.periods[t].high).toBeGreaterThanOrEqual(llm - 1e-6);
    });
  });
});

// The share of abstracts needs more abstracts than these, and has this test with its own.
describe.each(ETA_METHODS)('with the %s method', (method) => {
  test('a trend that is only a change of groups vanishes at the fixed mix, and a true one stays', async () => {
    const own = settings({ method });
    const findingFor = async (corpus) => {
      const mix = await checkGroupMix(library, corpus, own);
      const { headline } = await estimateCorpus(library, corpus, own);
      return { ...mix, ...mixFinding(mix, headline) };
    };

    const shifted = await findingFor(shifting);
    expect(shifted.moved).toBeCloseTo(0.4, 2);
    expect(shifted.actual).toBeGreaterThan(0.25);
    expect(shifted.fixed).toBeLessThan(0.07);
    expect(shifted.answer).toBe('Most of it');
    expect((await findingFor(rising)).answer).toBe('No');
  });
});

test('a fixed mix shrinks a period to its effective size, and copes with groups that come and go', async () => {
  const record = (category, date, abstract) => ({ category, date, abstract });
  const words = (word, count) => `${word} `.repeat(count).trim();
  const corpus = await adopt([
    record('A', '2020-01', words('study', 90)),
    record('B', '2020-01', words('show', 30)),
    record('A', '2023-01', words('study', 40)),
    record('B', '2023-01', words('show', 120)),
    record('B', '2024-01', words('show', 50)),
    record('new', '2024-01', words('use', 60)),
    record('new', '2025-01', words('use', 70)),
  ]);
  const { matrix } = await prepareEstimate(library, corpus, settings({ fixedMix: true }));
  const frequencies = (word) =>
    [...matrix.tokens].map(
      (tokens, t) => matrix.counts[3 * matrix.words.indexOf(word) + t] / tokens,
    );
  const near = (values) => values.map((value) => expect.closeTo(value, 9));

  expect(matrix.periods.map(({ label }) => label)).toEqual(['2020-01', '2023-01', '2024-01']);
  expect([...matrix.tokens]).toEqual(near([120, 1 / (0.75 ** 2 / 40 + 0.25 ** 2 / 120), 50]));
  expect(frequencies('study')).toEqual(near([0.75, 0.75, 0]));
  expect(frequencies('show')).toEqual(near([0.25, 0.25, 1]));
  expect(frequencies('use')).toEqual([0, 0, 0]);
});

test('the period size that is suggested for a small corpus is large enough', async () => {
  const small = await adopt(madeUpCorpus({ firstYear: 2019, perMonth: 60 }));
  const { size: monthly } = await checkSizeAndReleases(library, small, settings());
  expect(sizeFinding(monthly, settings())).toMatchObject({
    answer: 'Each month’s figure is rough',
    caution: true,
  });
  expect(monthly.needed).toBeGreaterThan(60);

  const { size: longer } = await checkSizeAndReleases(
    library,
    small,
    settings({ by: monthly.suitable }),
  );
  expect(sizeFinding(longer, settings()).answer).toBe('Yes');
});

test('work that is abandoned ends without an answer', async () => {
  const control = new AbortController();
  const range = rangeOverChoices(library, rising, settings(), { signal: control.signal });
  control.abort();
  await expect(range).rejects.toMatchObject({ name: 'AbortError' });
});

test('the hold does not hide how far chance moves the paper’s method', async () => {
  const corpus = await adopt(madeUpCorpus({ perMonth: 10 }));
  const marginUnder = async (changes) =>
    (await checkSizeAndReleases(library, corpus, settings({ method: 'paper', ...changes }))).size
      .margin;

  const free = await marginUnder({});
  expect(free).toBeGreaterThan(0.01);
  expect(await marginUnder({ holdBeforeRelease: true })).toBe(free);
  expect(await marginUnder({ bounds: { human: [1, 1] } })).toBe(free);
});
