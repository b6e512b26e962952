/** The share of abstracts on the real corpora, where the truth is known only before ChatGPT. */
import { estimateWithIntervals } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { CHATGPT_MONTH, describeRange, monthOf } from '../../src/calendar/periods.ts';
import type { Estimate, PeriodEstimate } from '../../src/estimate/result.ts';
import { estimate } from '../../src/index.ts';
import { nodePlatform, readCatalogue } from '../../src/platform/node/platform.ts';
import { percent, percentWhere, points } from './accuracy.ts';
import type { Check, Figure } from './check.ts';
import { shareSettings } from './reading.ts';
import { FINEST_PERIODS } from './real-corpora.ts';

const library = new Library(nodePlatform());
const read = (corpus: string, settings = {}) =>
  estimateWithIntervals(library, corpus, shareSettings(settings));

const yearIn = ({ periods }: Estimate, year: number) =>
  periods.find(({ label }) => label === String(year));
const inPercent = (share?: number | null) => 100 * (share ?? NaN);
const holdingZero = (periods: PeriodEstimate[]) => percentWhere(periods, ({ low }) => low === 0);

const cleanSince = ({ periods }: Estimate, year: number) =>
  periods.filter(({ first, last }) => first >= monthOf(year, 1) && last < CHATGPT_MONTH);

export const abstractsCleanYears: Check = {
  name: 'abstracts-clean-years',
  async run() {
    const { corpora } = await readCatalogue();
    const figures: Figure[] = [];
    const [later, inGroups]: PeriodEstimate[][] = [[], []];

    for (const { id, groups } of corpora) {
      const by = FINEST_PERIODS[id];
      const { placebo } = await read(id, { by });
      const label = `${id}, ${placebo ? describeRange(placebo) : 'no placebo'}`;
      figures.push(
        percent(label, inPercent(placebo?.llm), { goal: 4, atMost: 10 }),
        percent(`${label}: lower end`, inPercent(placebo?.low), { atMost: 0 }),
      );

      const early = { baseline: '2015:2019' };
      later.push(...cleanSince(await read(id, { ...early, by }), 2020));
      for (const { name } of groups.filter(({ documents }) => documents >= 2000)) {
        const own = await read(id, { ...early, groups: [name] }).catch(() => null);
        inGroups.push(...(own ? cleanSince(own, 2020) : []));
      }
    }

    const coverage = (label: string, periods: PeriodEstimate[]) =>
      percent(`${label}: ${periods.length} clean periods that hold 0`, holdingZero(periods), {
        atLeast: 90,
      });
    return [
      ...figures,
      coverage('baseline ending in 2019', later),
      coverage('the same in groups, by year', inGroups),
    ];
  },
};

export const abstractsTrend: Check = {
  name: 'abstracts-trend',
  async run() {
    const figures: Figure[] = [];
    for (const { id } of (await readCatalogue()).corpora) {
      const { periods } = await read(id);
      for (const { label, llm, low, high } of periods.filter(({ label }) => label >= '2023')) {
        const interval = [low, high].map((end) => inPercent(end).toFixed(0)).join(' to ');
        figures.push(percent(`${id} in ${label} (${interval})`, inPercent(llm)));
      }
    }

    const cs = await read('arxiv-cs');
    const [share, low, high] = (['llm', 'low', 'high'] as const).map((key) =>
      inPercent(yearIn(cs, 2025)?.[key]),
    );
    return [
      ...figures,
      points('arxiv-cs: 2026 above 2025', inPercent(yearIn(cs, 2026)?.llm) - share, { atLeast: 0 }),
      points('arxiv-cs in 2025: width of the interval', high - low, { atMost: 20 }),
    ];
  },
};

/** The cancer corpus, imported from its texts, with and without the commas of 2024. */
export const abstractsCommas: Check = {
  name: 'abstracts-commas',
  needsData: true,
  async run(workspace) {
    const rows = await workspace.rows<{ date: string; abstract: string }>(
      'corpora/pubmed-cancer.parquet',
    );
    const sharesWith = async (change: (text: string) => string) => {
      const lines = rows.map(({ date, abstract }) => {
        const text = date.startsWith('2024') ? change(abstract) : abstract;
        return `${JSON.stringify({ date, abstract: text })}\n`;
      });
      const corpus = new File(lines, 'export.jsonl');
      const { periods } = await estimate({ corpus, method: 'abstracts', by: 'year' });
      return periods.map(({ llm }) => llm);
    };
    const imported = await sharesWith((text) => text);
    const largestMove = (shares: number[]) =>
      inPercent(Math.max(...shares.map((share, t) => Math.abs(share - imported[t]))));

    const bundled = (await read('pubmed-cancer')).periods.map(({ llm }) => llm);
    return [
      // Deleting the comma of "1,000" makes one word of two, and so changes a length.
      points(
        'commas deleted: largest move of any year',
        largestMove(await sharesWith((text) => text.replaceAll(',', ''))),
        { atMost: 0.5 },
      ),
      // They would differ by many points if the import were read with its own observed style.
      points('the import against the bundled corpus', largestMove(bundled), { atMost: 0.5 }),
    ];
  },
};
