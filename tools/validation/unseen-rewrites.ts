/** The share of abstracts on texts of known origin that took no part in its training. */
import { count } from '../../src/api/count.ts';
import { estimateWithIntervals } from '../../src/engine/estimates.ts';
import { CACHE_FILES } from '../../src/counts/catalogue.ts';
import { unpackValue, type CountsCache } from '../../src/counts/formats/counts-cache.ts';
import { Library } from '../../src/engine/library.ts';
import { profileId } from '../../src/counts/formats/profile-file.ts';
import { modelWithout } from '../../src/estimate/methods/abstracts/held-out-rewrites.ts';
import {
  STYLE_MODEL_FILE,
  type StyleModel,
} from '../../src/estimate/methods/abstracts/style-model.ts';
import { DEFAULT_PROFILES, resolveSettings } from '../../src/estimate/defaults.ts';
import { mean } from '../../src/math/vectors.ts';
import { once } from '../../src/once.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { collectPairs } from '../../src/profiles/collect-pairs.ts';
import { cleanAbstract } from '../../src/corpus/clean/clean.ts';
import { coverage, meanError, meanHalfWidth, percent, points, type Trial } from './accuracy.ts';
import type { Check, Figure } from './check.ts';

const SHARES = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
/** Mixtures need twice the smallest baseline. */
const FEWEST_PAIRS = 60;

const platform = nodePlatform();
const bundled = new Library(platform);
/** Spares each test corpus the loading of the profiles. */
const countsCache = once(async () => ({
  ...(await unpackValue<CountsCache>(await platform.bundledFile(CACHE_FILES.counts))),
  corpus: '',
}));

/** Clean texts of a baseline, and of the year after it. */
interface TestCorpus {
  baseline: string[];
  period: string[];
}

/** Imports the corpora as groups of one file, repeats included, and reads the later year of each. */
async function readAll(corpora: TestCorpus[], model: StyleModel, profiles = DEFAULT_PROFILES) {
  const lines = corpora.flatMap(({ baseline, period }, c) =>
    [baseline, period].flatMap((texts, later) =>
      texts.map((abstract) => ({ abstract, date: `${2021 + later}`, category: `test ${c}` })),
    ),
  );
  const files = new File([lines.map((line) => JSON.stringify(line)).join('\n')], 'tests.jsonl');
  const { bytes } = await count({ files, raw: true }, { platform });
  const library = new Library({
    ...platform,
    countsCache,
    corpusFile: async () => ({ name: 'tests', bytes }),
    bundledFile: async (name) =>
      name === STYLE_MODEL_FILE
        ? new TextEncoder().encode(JSON.stringify(model))
        : platform.bundledFile(name),
  });

  const readings = [];
  for (const c of corpora.keys()) {
    const groups = [`test ${c}`];
    const settings = resolveSettings({ method: 'abstracts', by: 'year', groups, profiles });
    const { llm, low, high } = (await estimateWithIntervals(library, 'tests', settings)).headline;
    readings.push({ value: llm, low, high });
  }
  return readings;
}

/** Half of the originals are the baseline, and the other pairs are mixed. Then the halves swap. */
function mixturesOf(pairs: { human: string; machine: string }[]) {
  const halves = [0, 1].map((half) => pairs.filter((_, i) => i % 2 === half));
  return halves.flatMap((mixed, half) =>
    SHARES.map((share, s) => {
      const rewritten = Math.round(share * mixed.length);
      // Each share starts at another pair.
      const start = Math.floor((s * mixed.length) / SHARES.length);
      const isRewritten = (i: number) => (i + start) % mixed.length < rewritten;
      return {
        truth: rewritten / mixed.length,
        baseline: halves[1 - half].map(({ human }) => human),
        period: mixed.map(({ human, machine }, i) => (isRewritten(i) ? machine : human)),
      };
    }),
  );
}

export const unseenRewrites: Check = {
  name: 'abstracts-rewrites',
  needsData: true,
  async run(workspace) {
    const { pairs } = await collectPairs(await platform.open(workspace.data('pairs.parquet')));
    const model = await bundled.abstracts.model();
    const alone = new Map<string, number>();
    const trials: (Trial & { profile: string })[] = [];

    for (const source of (await bundled.abstracts.heldOutRewrites()).sources) {
      const others = DEFAULT_PROFILES.filter((id) => !source.profiles.includes(id));
      for (const profile of source.profiles) {
        const own = pairs
          .filter((pair) => pair.field === 'abstract' && profileId(pair) === profile)
          .map(({ human, machine }) => ({ human: human ?? '', machine: machine ?? '' }));
        const whole = { baseline: own.map((p) => p.human), period: own.map((p) => p.machine) };
        const mixtures = own.length >= FEWEST_PAIRS ? mixturesOf(own) : [];
        const without = modelWithout(model, source);
        const [rewrites, ...mixed] = await readAll([whole, ...mixtures], without, others);
        alone.set(profile, 100 * rewrites.value);
        trials.push(...mixed.map((read, i) => ({ ...read, profile, truth: mixtures[i].truth })));
      }
    }

    const isClaude = (profile: string) => profile.startsWith('Claude 2026');
    const claude = [...alone].filter(([profile]) => isClaude(profile)).map(([, share]) => share);
    const safe = mean(trials.map(({ low, truth }) => Number((low ?? NaN) <= truth)));
    return [
      ...[...alone].map(([profile, share]) => percent(`${profile} alone`, share)),
      percent(`rewrites alone, mean of ${alone.size}`, mean([...alone.values()]), { atLeast: 88 }),
      percent('Claude 2026 alone', mean(claude), { atLeast: 60 }),
      percent(`${trials.length} mixtures: lower end at or below the truth`, 100 * safe, {
        atLeast: 95,
      }),
      percent('mixtures: coverage', coverage(trials), { atLeast: 85 }),
      percent(
        'mixtures of Claude 2026: coverage',
        coverage(trials.filter((t) => isClaude(t.profile))),
      ),
      points('mixtures: mean error', meanError(trials)),
      points('mixtures: mean half-width', meanHalfWidth(trials)),
    ];
  },
};

const cleaned = (texts: (string | null)[]) =>
  texts.flatMap((original) => {
    const { text, skip } = cleanAbstract(original ?? '');
    return text && !skip ? [text] : [];
  });

export const otherWriters: Check = {
  name: 'abstracts-other-writers',
  needsData: true,
  async run(workspace) {
    const rows = await workspace.rows<{ set: string; original: string | null; text: string }>(
      'other-writers.parquet',
    );
    const setOf = (name: string): TestCorpus => {
      const own = rows.filter(({ set }) => set === name);
      return {
        baseline: cleaned([...new Set(own.map(({ original }) => original))]),
        period: cleaned(own.map(({ text }) => text)),
      };
    };
    const model = await bundled.abstracts.model();
    const [gemini, faid, editors] = await readAll(
      ['gemini-from-title', 'faid', 'human-editors'].map(setOf),
      model,
    );

    // The reports have no originals, so they are set among the papers of their field.
    const papers = await workspace.rows<Record<'date' | 'abstract' | 'category', string>>(
      'corpora/arxiv-cs.parquet',
    );
    const between = (from: string, to: string) =>
      cleaned(
        papers
          .filter(({ date, category }) => category === 'cs.LG' && date >= from && date < to)
          .map(({ abstract }) => abstract),
      );
    const [baseline, human] = [between('2019', '2022'), between('2022', '2022-11')];
    const { period: reports } = setOf('agent-reports');
    const shares = [0.25, 0.5, 0.8, 1];
    const size = Math.min(reports.length, Math.floor(human.length / (1 - shares[0])));
    const mixed = await readAll(
      shares.map((share) => {
        const written = Math.round(share * size);
        return {
          baseline,
          period: [...reports.slice(0, written), ...human.slice(0, size - written)],
        };
      }),
      model,
    );

    const figures: Figure[] = [
      percent('gemini-from-title', 100 * gemini.value, { atLeast: 85 }),
      percent('faid', 100 * faid.value, { atLeast: 85 }),
      percent('agent-reports', 100 * mixed[3].value, { atLeast: 85 }),
      percent('human-editors', 100 * editors.value),
      percent('human-editors: lower end', 100 * (editors.low ?? NaN)),
    ];
    return figures.concat(
      shares
        .slice(0, -1)
        .map((share, i) =>
          percent(
            `agent-reports as ${100 * share}% of ${size} (lower end ${Math.round(100 * (mixed[i].low ?? NaN))})`,
            100 * mixed[i].value,
          ),
        ),
    );
  },
};
