/** "Is it rising?" and "Are we unusual?" for a small journal, on fields that took no part in training. */
import { estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { isClear } from '../../src/estimate/study/differences.ts';
import { mean } from '../../src/math/vectors.ts';
import { seeded } from '../../tests/random.ts';
import { gatherRecords } from '../training/style/gather-records.ts';
import { platform } from '../training/style/sources.ts';
import { percent, percentWhere, points } from './accuracy.ts';
import type { Check } from './check.ts';
import { draw, foldsOf, inYear, lastCleanYear, picked } from './field-folds.ts';
import { comparerWith, readerWith } from './reading.ts';

const PER_YEAR = 150;
const LATER = [2023, 2024, 2025, 2026];

export const risingOrNot: Check = {
  name: 'trend',
  needsData: true,
  async run(workspace) {
    const random = seeded(7);
    const [clean, real]: string[][] = [[], []];
    for (const { fields, training } of (await foldsOf(workspace)).folds) {
      const read = readerWith(training.model);
      for (const field of fields) {
        const trials = async (years: number[]) => {
          const directions = [];
          const isLarge = years.every((year) => inYear(field, year).length >= PER_YEAR);
          for (let trial = 0; isLarge && trial < 20; trial++) {
            const picks = years.flatMap((year, y) =>
              picked(field, draw(random, inYear(field, year), PER_YEAR), LATER[y], 'journal'),
            );
            directions.push(String((await read(gatherRecords(picks))).trend?.direction));
          }
          return directions;
        };
        clean.push(...(await trials(LATER.map((year) => year - 2026 + lastCleanYear(field)))));
        real.push(...(await trials(LATER)));
      }
    }

    const library = new Library(platform);
    const { trend } = await estimateWithIntervals(
      library,
      'arxiv-cs',
      resolveSettings({ method: 'abstracts' }),
    );
    const called = (directions: string[], wanted: string) =>
      percentWhere(directions, (one) => one === wanted);
    return [
      percent(
        `${clean.length} runs of four clean years, dated 2023 to 2026: called rising`,
        called(clean, 'rising'),
        { atMost: 5 },
      ),
      percent('called falling', called(clean, 'falling'), { atMost: 5 }),
      percent(
        `${real.length} real runs of 2023 to 2026, without early years: called rising`,
        called(real, 'rising'),
        { atLeast: 90 },
      ),
      percent('called falling', called(real, 'falling'), { atMost: 5 }),
      {
        label: 'arxiv-cs is called falling',
        value: Number(trend?.direction === 'falling'),
        atMost: 0,
      },
    ];
  },
};

const GROUPS = ['A', 'B', 'C', 'D', 'E'];
const WINDOW = [2024, 2025, 2026];
const EARLY = [2018, 2019, 2020, 2021];
const PLANTED = 0.25;

export const againstTheRest: Check = {
  name: 'differences-rest',
  needsData: true,
  async run(workspace) {
    const random = seeded(8);
    const [alone, found]: boolean[][] = [[], []];
    const readings: number[] = [];

    for (const { fields, training } of (await foldsOf(workspace)).folds) {
      const [compare, read] = [comparerWith(training.model), readerWith(training.model)];
      for (const field of fields) {
        const years = [...EARLY, ...WINDOW];
        const groups = GROUPS.slice(
          0,
          Math.min(...years.map((year) => inYear(field, year).length)) / PER_YEAR,
        );
        if (groups.length < 2) continue;

        /**
         * @param human The share of the first group's later abstracts that is replaced by
         * pre-ChatGPT ones.
         */
        const deal = (human: number) =>
          gatherRecords(
            years.flatMap((year) => {
              const drawn = draw(random, inYear(field, year), groups.length * PER_YEAR);
              const clean = draw(
                random,
                inYear(field, 2022),
                year > 2022 ? Math.round(human * PER_YEAR) : 0,
              );
              drawn.splice(0, clean.length, ...clean);
              return groups.flatMap((group, g) =>
                picked(field, drawn.slice(g * PER_YEAR, (g + 1) * PER_YEAR), year, group),
              );
            }),
          );
        const whole = await read(
          gatherRecords(years.flatMap((year) => picked(field, inYear(field, year), year, 'all'))),
        );
        const share = mean(whole.periods.slice(-WINDOW.length).map(({ llm }) => llm));
        const canPlant = share > PLANTED && inYear(field, 2022).length >= PER_YEAR;

        for (let trial = 0; trial < 20; trial++) {
          alone.push(isClear((await compare(deal(0), '2024:2026', 'A'))[0]));
          if (!canPlant) continue;
          const [gap] = await compare(deal(PLANTED / share), '2024:2026', 'A');
          found.push(Number(gap?.high) < 0);
          readings.push(-100 * Number(gap?.difference));
        }
      }
    }
    return [
      percent(
        `${alone.length} groups dealt at random: differ from the rest`,
        percentWhere(alone, Boolean),
        {
          atMost: 7,
        },
      ),
      percent(
        `${found.length} planted gaps of 25 points over three years: found`,
        percentWhere(found, Boolean),
        {
          atLeast: 80,
        },
      ),
      points('their mean reading', mean(readings)),
    ];
  },
};
