/** The differences of a study, on real abstracts that are dealt into groups with a known gap. */
import { summarize } from '../../src/counts/corpus-summary.ts';
import { Library } from '../../src/engine/library.ts';
import { runStudy } from '../../src/engine/study.ts';
import type { AbstractRecords } from '../../src/counts/abstract-records.ts';
import { GROUP_COLUMN, namedValues } from '../../src/estimate/study/columns.ts';
import { designStudy } from '../../src/estimate/study/design.ts';
import type { Difference, Study } from '../../src/estimate/study/study.ts';
import { mean } from '../../src/math/vectors.ts';
import { nodePlatform, readCatalogue } from '../../src/platform/node/platform.ts';
import { pick, seeded } from '../../tests/random.ts';
import { factorOf } from '../training/factor.ts';
import { percent, percentWhere, points } from './accuracy.ts';
import type { Check } from './check.ts';
import { shareSettings } from './reading.ts';

const SPLITS = 50;
const TRIALS = 30;
const GROUP_SIZE = 3000;

const recordsOf = async (library: Library, id: string) =>
  (await library.overview(id)).records() as Promise<AbstractRecords>;
const holdsZero = ({ low, high }: Difference) => Number(low) <= 0 && Number(high) >= 0;
const afterChatGpt = ({ differences }: Study) => differences.filter((gap) => gap.period >= '2023');
const gapIn = ({ differences }: Study, year: string) =>
  differences.find(({ period }) => period === year) as Difference;
const meanGap = (gaps: Difference[]) => 100 * mean(gaps.map(({ difference }) => difference));
const widthOf = ({ low, high }: Difference) => 100 * (Number(high) - Number(low));

async function compareValues(
  library: Library,
  id: string,
  column: string,
  values: string[],
  { hold, ...given }: { hold?: string; baseline?: string } = {},
) {
  const named = namedValues(
    column,
    values.map((value) => [value, 0]),
  );
  const corpora = [{ ...summarize(await library.overview(id)), id }];
  const by = { column, values: named };
  return runStudy(
    library,
    designStudy({ corpora, given: shareSettings(given), compares: true, by, hold }),
  );
}

let deals = 0;

/** Deals a corpus's abstracts into groups, and compares those. An empty name leaves one out. */
async function deal(library: Library, id: string, groupOf: (i: number) => string, hold?: string) {
  const { covariates, size } = await recordsOf(library, id);
  const column = `deal ${deals++}`;
  const dealt = factorOf(Array.from({ length: size }, (_, i) => groupOf(i)));
  covariates[column] = dealt;
  const names = dealt.levels.filter(Boolean).sort();
  const study = await compareValues(library, id, column, names, { hold });
  Reflect.deleteProperty(covariates, column);
  return study;
}

export const randomSplits: Check = {
  name: 'differences-null',
  async run() {
    const library = new Library(nodePlatform());
    const random = seeded(1);
    const [halves, small, real]: Difference[][] = [[], [], []];
    const families: boolean[] = [];

    const { corpora } = await readCatalogue();
    for (const { id, documents, groups } of corpora) {
      for (let split = 0; split < SPLITS; split++) {
        halves.push(...afterChatGpt(await deal(library, id, () => pick(random, ['A', 'B']))));
      }
      for (let split = 0; split < SPLITS / 5; split++) {
        const groupOf = () => (random() < 6000 / documents ? pick(random, [...'ABCDEF']) : '');
        const gaps = afterChatGpt(await deal(library, id, groupOf));
        for (const year of new Set(gaps.map(({ period }) => period))) {
          families.push(gaps.filter(({ period }) => period === year).every(holdsZero));
        }
        const two = () => (random() < 2000 / documents ? pick(random, ['A', 'B']) : '');
        small.push(...afterChatGpt(await deal(library, id, two)));
      }

      // Real groups drift apart, which random ones cannot. Each pair is read alone, without widening.
      const names = groups.filter((group) => group.documents >= 1000).map(({ name }) => name);
      for (const [n, a] of names.entries()) {
        for (const b of names.slice(n + 1)) {
          const early = { baseline: '2015:2019' };
          const study = await compareValues(library, id, GROUP_COLUMN, [a, b], early);
          real.push(...study.differences.filter(({ period }) => /^202[012]$/.test(period)));
        }
      }
    }

    const holding = (label: string, gaps: Difference[]) =>
      percent(`${label}: ${gaps.length} intervals that hold 0`, percentWhere(gaps, holdsZero), {
        atLeast: 93,
      });
    return [
      holding(`${SPLITS * corpora.length} random halves, from 2023 on`, halves),
      holding('two random groups of 1,000 abstracts in all years', small),
      percent(
        `six such groups: ${families.length} years in which all 15 intervals hold 0`,
        percentWhere(families, Boolean),
        { atLeast: 93 },
      ),
      holding('real groups in 2020 to 2022, baseline ending in 2019', real),
    ];
  },
};

type Kind = 'early' | 'human' | 'recent';

/**
 * Deals arxiv-cs into A and B, each with a baseline, abstracts of 2026, and human ones of January to
 * October 2022.
 * @param redate The abstracts of 2026 are dated June 2022, so that the human ones can dilute them.
 */
async function dealer(redate: boolean) {
  const library = new Library(nodePlatform());
  const { period } = await recordsOf(library, 'arxiv-cs');
  const kinds = Array.from(period.codes, (code): Kind | null => {
    const date = period.levels[code];
    if (date < '2022-11') return date < '2022' ? 'early' : 'human';
    return date >= '2026' ? 'recent' : null;
  });
  kinds.forEach((kind, i) => {
    if (redate && kind === 'recent') period.codes[i] = period.levels.indexOf('2022-06');
  });
  const totals = new Map<Kind | null, number>();
  for (const kind of kinds) totals.set(kind, (totals.get(kind) ?? 0) + 1);
  const random = seeded(2);

  /** @param sizes How many of each kind A and B get, on average. */
  return async (sizes: Partial<Record<Kind, number[]>>, hold?: string) => {
    const groupOf = (i: number) => {
      const [a, b] = (kinds[i] && sizes[kinds[i]]) ?? [0, 0];
      const draw = random() * (totals.get(kinds[i]) ?? 0);
      return draw < a ? 'A' : draw < a + b ? 'B' : '';
    };
    const [gaps, shares]: [Difference[], number[]] = [[], []];
    for (let trial = 0; trial < TRIALS; trial++) {
      const study = await deal(library, 'arxiv-cs', groupOf, hold);
      gaps.push(gapIn(study, redate ? '2022' : '2026'));
      shares.push(study.groups[0].estimate.periods.at(-1)?.llm ?? NaN);
    }
    return { gaps, share: mean(shares), widths: gaps.map(widthOf) };
  };
}

export const knownGaps: Check = {
  name: 'differences-known',
  async run() {
    const both = (size: number) => [size, size];
    const read = await dealer(false);
    const equal = await read({ recent: both(GROUP_SIZE), early: both(4 * GROUP_SIZE) });
    const short = await read({ recent: both(GROUP_SIZE), early: both(GROUP_SIZE) });
    const halved = await read({ recent: both(GROUP_SIZE / 2), early: both(GROUP_SIZE / 2) });

    // Enough of B's abstracts are replaced by human ones to put its share 20 points below A's.
    const human = Math.round((0.2 / equal.share) * GROUP_SIZE);
    const diluted = {
      early: both(GROUP_SIZE),
      recent: [GROUP_SIZE, GROUP_SIZE - human],
      human: [0, human],
    };
    const plant = await dealer(true);
    const [planted, held] = [await plant(diluted), await plant(diluted, GROUP_COLUMN)];
    const found = (gaps: Difference[]) => percentWhere(gaps, ({ low }) => Number(low) > 0);

    return [
      percent('3,000 abstracts of 2026 a group: share', 100 * equal.share, { atLeast: 75 }),
      points('with baselines of 12,000: the widest interval', Math.max(...equal.widths), {
        atMost: 15,
      }),
      points('with baselines of 3,000: the mean width', mean(short.widths), { atMost: 15 }),
      points('with baselines of 3,000: the widest', Math.max(...short.widths), { atMost: 15 }),
      points(
        '1,500 abstracts a group, and as many in its baseline: mean width',
        mean(halved.widths),
      ),
      points('a planted gap', (100 * human * planted.share) / GROUP_SIZE, {
        atLeast: 19,
        atMost: 22,
      }),
      points('its mean reading', meanGap(planted.gaps), { atLeast: 17, atMost: 24 }),
      percent('it is clear', found(planted.gaps), { atLeast: 95 }),
      percent('it stays clear with the category held fixed', found(held.gaps), { atLeast: 90 }),
    ];
  },
};

/** Two groups that differ only in their mix of arXiv categories, whose shares differ. */
export const confounder: Check = {
  name: 'differences-confounder',
  async run() {
    const library = new Library(nodePlatform());
    const { group } = await recordsOf(library, 'arxiv-cs');
    const random = seeded(3);

    // The categories are ranked in 2024, so that the gap of 2025 owes nothing to their luck.
    const categories = group.levels.filter(Boolean);
    const { groups } = await compareValues(library, 'arxiv-cs', GROUP_COLUMN, categories);
    const shareOf = ({ estimate }: Study['groups'][number]) =>
      estimate.periods.find(({ label }) => label === '2024')?.llm ?? 0;
    const ranked = groups.toSorted((a, b) => shareOf(b) - shareOf(a)).map(({ name }) => name);
    const [high, low] = [ranked.slice(0, 4), ranked.slice(-3)];

    const [raw, held]: Difference[][] = [[], []];
    // One trial's gap has a standard deviation of over 4 points, so the mean needs more of them.
    for (let trial = 0; trial < 2 * TRIALS; trial++) {
      const dealt = Array.from(group.codes, (code) => {
        const name = group.levels[code];
        if (!high.includes(name) && !low.includes(name)) return '';
        return random() < (high.includes(name) ? 0.85 : 0.15) ? 'A' : 'B';
      });
      raw.push(gapIn(await deal(library, 'arxiv-cs', (i) => dealt[i]), '2025'));
      held.push(gapIn(await deal(library, 'arxiv-cs', (i) => dealt[i], GROUP_COLUMN), '2025'));
    }
    return [
      points('the gap that the mix of categories makes', meanGap(raw), { atLeast: 10 }),
      percent('its interval holds 0', percentWhere(raw, holdsZero)),
      points('the gap with the category held fixed', meanGap(held), { atLeast: -3, atMost: 3 }),
      percent('its interval then holds 0', percentWhere(held, holdsZero), { atLeast: 90 }),
    ];
  },
};
