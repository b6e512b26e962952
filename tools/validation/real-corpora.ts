import { estimateCorpus, estimateWithIntervals } from '../../src/engine/estimates.ts';
import type { PeriodSize } from '../../src/calendar/periods.ts';
import { Library } from '../../src/engine/library.ts';
import { profileId } from '../../src/counts/formats/profile-file.ts';
import { estimateLiang, trainLiang } from './liang.ts';
import type { Estimate } from '../../src/estimate/result.ts';
import { DEFAULT_PROFILES, resolveSettings } from '../../src/estimate/defaults.ts';
import { mean } from '../../src/math/vectors.ts';
import { openSource } from '../../src/platform/node/files.ts';
import { nodePlatform, readCatalogue } from '../../src/platform/node/platform.ts';
import { collectPairs } from '../../src/profiles/collect-pairs.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { coverage, meanHalfWidth, percent, points, type Trial } from './accuracy.ts';
import type { Check, Figure } from './check.ts';
import type { Workspace } from './workspace.ts';

const PLACEBO_TARGETS = { 'arxiv-cs': 1, 'arxiv-math-ap': 2.5 };

/** The bundled counts and profiles, as the app uses them. */
const library = new Library(nodePlatform());
const estimateOf = (corpus: string, settings = {}) =>
  estimateCorpus(library, corpus, resolveSettings(settings));
const intervalsOf = (corpus: string, settings = {}) =>
  estimateWithIntervals(library, corpus, resolveSettings(settings));

/** The shortest periods that each corpus's dates allow, which make the hardest test. */
export const FINEST_PERIODS: Record<string, PeriodSize> = {
  'arxiv-cs': 'month',
  'arxiv-math-ap': 'quarter',
  'acl-anthology': 'year',
  'pubmed-cancer': 'year',
};

const placeboOf = ({ placebo }: Estimate) => 100 * (placebo?.llm ?? NaN);
const meanIn = ({ periods }: Estimate, year: string) =>
  100 * mean(periods.filter(({ label }) => label.startsWith(year)).map(({ llm }) => llm));
const asClean = ({ llm, low, high }: Estimate['periods'][number]): Trial => ({
  truth: 0,
  value: llm,
  low,
  high,
});

async function liangPlacebo(workspace: Workspace, corpus: string): Promise<number> {
  const { pairs } = await collectPairs(await openSource(workspace.data('pairs.parquet')), {});
  const own = pairs.filter((pair) => DEFAULT_PROFILES.includes(profileId(pair)));
  const [human, machine] = (['human', 'machine'] as const).map((side) =>
    [...new Set(own.map((pair) => pair[side] ?? ''))].flatMap((text) => splitSentences(text)),
  );
  const model = trainLiang(human, machine);

  const rows = await workspace.rows<{ date: string; abstract: string }>(
    `corpora/${corpus}.parquet`,
  );
  const months = Array.from({ length: 10 }, (_, i) => `2022-${String(i + 1).padStart(2, '0')}`);
  const sentencesOf = (month: string) =>
    rows.filter(({ date }) => date === month).flatMap((row) => splitSentences(row.abstract));
  return 100 * mean(months.map((month) => estimateLiang(model, sentencesOf(month)).alpha));
}

export const placebo: Check = {
  name: 'placebo',
  needsData: true,
  async run(workspace) {
    const figures: Figure[] = [];
    for (const [corpus, atMost] of Object.entries(PLACEBO_TARGETS)) {
      figures.push(
        percent(`${corpus}, calibrated`, placeboOf(await estimateOf(corpus)), { atMost }),
        percent(`${corpus}, paper`, placeboOf(await estimateOf(corpus, { method: 'paper' }))),
        percent(`${corpus}, Liang`, await liangPlacebo(workspace, corpus)),
      );
    }

    // The Claude profiles' originals come from these very months, which could flatter the placebo.
    const profiles = DEFAULT_PROFILES.filter((id) => !id.startsWith('Claude'));
    const year = (await intervalsOf('arxiv-cs', { by: 'year' })).periods.find(
      ({ label }) => label === '2024',
    );
    return [
      ...figures,
      percent(
        'arxiv-cs, calibrated, without the Claude profiles',
        placeboOf(await estimateOf('arxiv-cs', { profiles })),
      ),
      percent('arxiv-cs in 2024', 100 * (year?.llm ?? NaN)),
      percent('arxiv-cs in 2024, low end of its interval', 100 * (year?.low ?? NaN), {
        atLeast: 10,
      }),
    ];
  },
};

/** Clean years, where every interval should include 0: with a borrowed baseline, and with an early own one. */
export const cleanYears: Check = {
  name: 'clean-years',
  async run() {
    const figures: Figure[] = [];
    const extrapolated: Trial[] = [];
    const borrowed: Trial[] = [];
    const { corpora } = await readCatalogue();
    const isLateAndClean = ({ label }: { label: string }) =>
      label >= '2020' && label < '2022-Q4' && label !== '2022';

    for (const { id } of corpora) {
      const by = FINEST_PERIODS[id];
      const { periods } = await intervalsOf(id, { baseline: 'reference', by: 'year' });
      const year = periods.find(({ label }) => label === '2021');
      figures.push(
        percent(`${id} in 2021 against the reference: low end`, 100 * (year?.low ?? NaN), {
          atMost: 0,
        }),
        percent(`${id} in 2021 against the reference: high end`, 100 * (year?.high ?? NaN)),
      );

      const early = await intervalsOf(id, {
        baseline: '2015:2019',
        by: by === 'year' ? by : 'quarter',
      });
      extrapolated.push(...early.periods.filter(isLateAndClean).map(asClean));
      for (const source of corpora.filter((other) => other.id !== id)) {
        const against = await intervalsOf(id, { baselineCorpus: source.id, by: 'year' });
        borrowed.push(...against.periods.filter(isLateAndClean).map(asClean));
      }
    }

    return [
      ...figures,
      percent(
        `baseline ending in 2019: coverage in ${extrapolated.length} later clean periods`,
        coverage(extrapolated),
        { goal: 90, atLeast: 85 },
      ),
      percent(
        `another corpus as baseline: coverage in ${borrowed.length} clean years`,
        coverage(borrowed),
        { atLeast: 90 },
      ),
      points('another corpus as baseline: mean half-width', meanHalfWidth(borrowed)),
    ];
  },
};

export const addedProfile: Check = {
  name: 'added-profile',
  async run() {
    const others = (await library.profileSet('abstract')).profiles.filter(
      ({ id }) => !DEFAULT_PROFILES.includes(id),
    );
    const figures: Figure[] = [];

    for (const method of ['calibrated', 'paper']) {
      const total = async (profiles: string[]) =>
        meanIn(await estimateOf('arxiv-cs', { method, profiles }), '2024');
      const usual = await total(DEFAULT_PROFILES);
      const moves = [];
      for (const { id } of others)
        moves.push({ id, size: Math.abs((await total([...DEFAULT_PROFILES, id])) - usual) });

      const [{ id, size }] = moves.sort((a, b) => b.size - a.size);
      figures.push(
        points(
          `${method}: largest move of the 2024 total (${id})`,
          size,
          method === 'calibrated' ? { atMost: 10 } : {},
        ),
      );
    }
    return figures;
  },
};
