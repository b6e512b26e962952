/** The share of abstracts on fields that took no part in its training, nor in sizing its priors. */
import { DEFAULT_PROFILES } from '../../src/estimate/defaults.ts';
import { modelWithout } from '../../src/estimate/methods/abstracts/held-out-rewrites.ts';
import type { Estimate, Reading } from '../../src/estimate/result.ts';
import { mean } from '../../src/math/vectors.ts';
import { seeded } from '../../tests/random.ts';
import type { Field } from '../training/style/field.ts';
import { gatherRecords } from '../training/style/gather-records.ts';
import { heldOutSource, keysOfOriginals } from '../training/style/sources.ts';
import { coverage, meanError, meanHalfWidth, percent, points, type Trial } from './accuracy.ts';
import type { Check } from './check.ts';
import {
  draw,
  foldsOf,
  inYear,
  lastCleanYear,
  picked,
  SMALLEST_YEAR,
  yearsBefore,
} from './field-folds.ts';
import { readerWith } from './reading.ts';

const SHARES = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7];

const periodIn = ({ periods }: Estimate, year: number) =>
  periods.find(({ label }) => label === String(year)) as Reading;
const inPercent = (readings: Reading[], of: (reading: Reading) => number | null) =>
  readings.map((one) => 100 * Number(of(one)));
const holdingZero = (readings: Reading[]) => readings.filter(({ low }) => low === 0).length;

export const cleanFields: Check = {
  name: 'abstracts-fields',
  needsData: true,
  async run(workspace) {
    const [own, none, later]: Reading[][] = [[], [], []];
    for (const { fields, training } of (await foldsOf(workspace)).folds) {
      const read = readerWith(training.model);
      for (const field of fields) {
        const year = lastCleanYear(field);
        const clean = picked(field, inYear(field, year), year);
        const baseline = `2014:${year - 1}`;
        own.push(
          periodIn(
            await read(gatherRecords([...yearsBefore(field, year), ...clean]), { baseline }),
            year,
          ),
        );
        none.push(periodIn(await read(gatherRecords(clean), { baseline: 'reference' }), year));

        const recent = picked(field, inYear(field, 2025), 2025);
        if (recent.length > SMALLEST_YEAR) later.push((await read(gatherRecords(recent))).headline);
      }
    }

    const shares = inPercent(own, ({ llm }) => llm);
    return [
      percent(
        `last clean year of ${own.length} fields, with their early years: mean`,
        mean(shares),
        { atMost: 3 },
      ),
      percent('the highest', Math.max(...shares), { atMost: 10 }),
      { label: 'intervals that hold 0', value: holdingZero(own), atLeast: 27 },
      percent('mean upper end', mean(inPercent(own, ({ high }) => high)), { atMost: 14 }),
      {
        label: 'with no early years: intervals that hold 0',
        value: holdingZero(none),
        atLeast: 27,
      },
      percent('mean upper end', mean(inPercent(none, ({ high }) => high))),
      points(
        `2025 of ${later.length} fields with no early years: mean width`,
        mean(inPercent(later, ({ low, high }) => Number(high) - Number(low))),
        { atMost: 50 },
      ),
    ];
  },
};

export const fieldMixtures: Check = {
  name: 'abstracts-mixtures',
  needsData: true,
  async run(workspace) {
    const { folds, rewrites } = await foldsOf(workspace);
    const random = seeded(5);
    const trials: (Trial & { size: number; source: string })[] = [];

    for (const source of rewrites.sources) {
      const keys = await keysOfOriginals(rewrites, source);
      const related = rewrites.related(source);
      const profiles = DEFAULT_PROFILES.filter((id) => !related.includes(id));
      const rewritten = rewrites.profiles
        .filter(({ id }) => source.includes(id))
        .flatMap(({ pairs }) => pairs.map((p) => 2 * p + 1));

      for (const { fields, training } of folds) {
        const read = readerWith(
          modelWithout(training.model, heldOutSource(training, source, keys)),
        );
        for (const [field, size] of fields.flatMap((field) =>
          [150, 1000].map((size) => [field, size] as const),
        )) {
          const year = lastCleanYear(field);
          const [early, human] = [yearsBefore(field, year, size, 'journal'), inYear(field, year)];
          if (human.length < size || early.length < 3 * size) continue;

          // Each mixture is dated to its own month of one corpus, so that one estimate measures
          // them all.
          const mixed = SHARES.flatMap((share, s) => {
            const [date, count] = [`${year}-0${s + 1}`, Math.round(share * size)];
            const edited = draw(random, rewritten, count).map((i) => ({
              records: rewrites.records,
              i,
              date,
              group: 'journal',
            }));
            return [
              ...edited,
              ...picked(field, draw(random, human, size - count), date, 'journal'),
            ];
          });
          const given = { by: 'month', baseline: `2014:${year - 1}`, profiles };
          const { periods } = await read(gatherRecords([...early, ...mixed]), given);
          periods.slice(-SHARES.length).forEach(({ llm, low, high }, s) => {
            trials.push({ truth: SHARES[s], value: llm, low, high, size, source: source[0] });
          });
        }
      }
    }

    // By sample size: the goal and the limit for the mean error, the limit for the width, and the
    // least coverage. The error's limit is above its goal because the lightest edits are
    // underestimated.
    const targets = { 150: [7, 8.5, 32, 88], 1000: [5, 5.5, 22, 85] };
    return Object.entries(targets).flatMap(([size, [goal, error, width, held]]) => {
      const own = trials.filter((trial) => trial.size === Number(size));
      const claude = own.filter(({ source }) => source.startsWith('Claude'));
      return [
        points(`${own.length} mixtures at ${size} abstracts a year: mean error`, meanError(own), {
          goal,
          atMost: error,
        }),
        points('mean width', 2 * meanHalfWidth(own), { atMost: width }),
        percent('intervals that hold the truth', coverage(own), { atLeast: held }),
        ...[0.1, 0.5].map((share) =>
          percent(
            `at a true ${100 * share}%: mean reading`,
            100 * mean(own.filter(({ truth }) => truth === share).map(({ value }) => value)),
          ),
        ),
        points(
          'of the other sources: mean error',
          meanError(own.filter((one) => !claude.includes(one))),
        ),
        points('of Claude 2026 alone: mean error', meanError(claude)),
        percent('of Claude 2026 alone: intervals that hold the truth', coverage(claude)),
      ];
    });
  },
};

/**
 * The number of abstracts dated 2023 from the corpus's own journal, and also from the journal that
 * joins it.
 */
const JOINING = 500;

export const joiningJournal: Check = {
  name: 'abstracts-joining',
  needsData: true,
  async run(workspace) {
    const readings: Reading[] = [];
    for (const { fields, training } of (await foldsOf(workspace)).folds) {
      const read = readerWith(training.model);
      const latest = (field: Field, group: string) =>
        picked(field, inYear(field, lastCleanYear(field)).slice(0, JOINING), 2023, group);

      for (const host of fields) {
        const early = yearsBefore(host, lastCleanYear(host), JOINING, 'own');
        for (const other of early.length >= JOINING ? fields.filter((one) => one !== host) : []) {
          const records = gatherRecords([
            ...early,
            ...latest(host, 'own'),
            ...latest(other, 'new'),
          ]);
          readings.push((await read(records)).headline);
        }
      }
    }
    return [
      percent(
        `${readings.length} pairs of fields: intervals that hold 0`,
        (100 * holdingZero(readings)) / readings.length,
        { atLeast: 90 },
      ),
      percent('mean reading', mean(inPercent(readings, ({ llm }) => llm))),
    ];
  },
};
