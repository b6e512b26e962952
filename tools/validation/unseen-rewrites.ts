/** The share of abstracts on texts of known origin that took no part in its training. */
import { cleanAbstract } from '../../src/corpus/clean/clean.ts';
import { Library } from '../../src/engine/library.ts';
import { DEFAULT_PROFILES } from '../../src/estimate/defaults.ts';
import { modelWithout } from '../../src/estimate/methods/abstracts/held-out-rewrites.ts';
import { mean } from '../../src/math/vectors.ts';
import { recordsOfTexts } from '../training/style/records-of-texts.ts';
import { Rewrites } from '../training/style/rewrites.ts';
import { platform } from '../training/style/sources.ts';
import { percent } from './accuracy.ts';
import type { Check } from './check.ts';
import { readerWith, type Read } from './reading.ts';

const bundled = new Library(platform);

/** Reads some clean texts as 2022, against others as 2021. */
async function readAgainst(read: Read, baseline: string[], period: string[], given = {}) {
  const dated = (texts: string[], date: string) => texts.map((text) => ({ text, group: '', date }));
  const records = recordsOfTexts([...dated(baseline, '2021'), ...dated(period, '2022')]);
  return (await read(records, given)).headline;
}

export const unseenRewrites: Check = {
  name: 'abstracts-rewrites',
  needsData: true,
  async run(workspace) {
    const rewrites = await Rewrites.read(workspace.data('pairs.parquet'), platform);
    const model = await bundled.abstracts.model();
    const alone = new Map<string, number>();
    const shifts: number[] = [];

    for (const source of (await bundled.abstracts.heldOutRewrites()).sources) {
      const read = readerWith(modelWithout(model, source));
      const related = rewrites.related(source.profiles);
      const profiles = DEFAULT_PROFILES.filter((id) => !related.includes(id));
      for (const profile of source.profiles) {
        const own = rewrites.all.filter((pair) => pair.profile === profile);
        const [human, machine] = (['human', 'machine'] as const).map((side) =>
          own.map((pair) => pair[side]),
        );
        const { llm, meanScore } = await readAgainst(read, human, machine, { profiles });
        alone.set(profile, 100 * llm);
        shifts.push(meanScore?.value ?? NaN);
      }
    }

    const claude = [...alone]
      .filter(([id]) => id.startsWith('Claude 2026'))
      .map(([, share]) => share);
    return [
      ...[...alone].map(([profile, share]) => percent(`${profile} alone`, share)),
      percent(`rewrites alone, mean of ${alone.size}`, mean([...alone.values()]), { atLeast: 88 }),
      percent('Claude 2026 alone', mean(claude), { atLeast: 55 }),
      { label: 'the mean score of the lightest editor', value: Math.min(...shifts) },
    ];
  },
};

const cleaned = (texts: (string | null)[]) =>
  texts.flatMap((original) => {
    const { text, skip } = cleanAbstract(original ?? '');
    return text && !skip ? [text] : [];
  });

const WRITTEN = ['gemini-from-title', 'faid', 'agent-reports', 'agent-abstracts'];
const CONTROLS = ['human-editors', 'back-translation'];

export const otherWriters: Check = {
  name: 'abstracts-other-writers',
  needsData: true,
  async run(workspace) {
    type Row = { set: string; original: string | null; text: string };
    const files = ['other-writers.parquet', 'more-writers.parquet'];
    const rows = (await Promise.all(files.map((file) => workspace.rows<Row>(file)))).flat();
    const papers = await workspace.rows<Record<'date' | 'abstract' | 'category', string>>(
      'corpora/arxiv-cs.parquet',
    );
    // The agents' papers have no originals, so they are set against the papers of their field.
    const field = papers.filter(
      ({ date, category }) => category === 'cs.LG' && date >= '2019' && date < '2022',
    );

    const read = readerWith(await bundled.abstracts.model());
    const figures = [];
    for (const name of [...WRITTEN, ...CONTROLS]) {
      const own = rows.filter(({ set }) => set === name);
      const originals = cleaned([...new Set(own.map(({ original }) => original))]);
      const baseline =
        originals.length > 0 ? originals : cleaned(field.map(({ abstract }) => abstract));
      const { llm, low } = await readAgainst(read, baseline, cleaned(own.map(({ text }) => text)));

      if (WRITTEN.includes(name)) figures.push(percent(name, 100 * llm, { atLeast: 90 }));
      else
        figures.push(
          percent(name, 100 * llm),
          percent(`${name}: lower end`, 100 * (low ?? NaN), { atMost: 0 }),
        );
    }
    return figures;
  },
};
