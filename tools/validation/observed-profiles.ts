/**
 * Whether profiles made from the abstracts that bear LLM style would let the calibrated method
 * read in the unit of the share of abstracts.
 */
import { prepareEstimate } from '../../src/engine/estimates.ts';
import { Library } from '../../src/engine/library.ts';
import { monthOf } from '../../src/calendar/periods.ts';
import { writeProfileFile } from '../../src/counts/formats/profile-file.ts';
import type { Cohort } from '../../src/estimate/methods/abstracts/abstract-corpus.ts';
import { readerFor } from '../../src/estimate/methods/abstracts/fit.ts';
import type { ShareReader } from '../../src/estimate/methods/abstracts/reader.ts';
import { resolveSettings } from '../../src/estimate/defaults.ts';
import { estimate, type EstimateResult } from '../../src/index.ts';
import { mean } from '../../src/math/vectors.ts';
import { nodePlatform } from '../../src/platform/node/platform.ts';
import { countProfiles } from '../../src/profiles/count-profiles.ts';
import { points } from './accuracy.ts';
import type { Check } from './check.ts';

const FIELDS: Record<string, string> = {
  'arxiv-cs': 'computing',
  'acl-anthology': 'computing',
  'arxiv-math-ap': 'mathematics',
  'pubmed-cancer': 'medicine',
};
const MOST_TEXTS = 3000;

const membersOf = (cohorts: Cohort[]) => cohorts.flatMap(({ members }) => [...members]);

/** In each band of scores, the abstracts beyond those that the period's human part accounts for. */
function foundIn(reader: ShareReader, cohorts: Cohort[]): number[] {
  const bandsOf = (cohorts: Cohort[]) =>
    reader.standardScores(cohorts).map((s) => Math.floor(2 * s));
  const [baseline, period] = [bandsOf(reader.human.cohorts), bandsOf(cohorts)];
  const weight = ((1 - reader.tail(cohorts).share) * period.length) / baseline.length;
  const human = new Map<number, number>();
  for (const band of baseline) human.set(band, (human.get(band) ?? 0) + weight);

  const sizes = new Map<number, number>();
  for (const band of period) sizes.set(band, (sizes.get(band) ?? 0) + 1);
  // Multiples of the golden ratio are spread evenly, so they pick the same part of every month.
  return membersOf(cohorts).filter(
    (_, m) => (m * 0.618034) % 1 >= (human.get(period[m]) ?? 0) / (sizes.get(period[m]) ?? 1),
  );
}

/** Records as texts of their style words, filled up to their lengths with one that is not read. */
function textsOf(reader: ShareReader, members: number[]): string[] {
  const { style, length } = reader.set.corpus.records;
  const step = Math.ceil(members.length / MOST_TEXTS);
  return members
    .filter((_, m) => m % step === 0)
    .map((i) => {
      const words: string[] = [];
      for (let j = style.starts[i]; j < style.starts[i + 1]; j++) {
        words.push(...Array<string>(style.count[j]).fill(style.words[style.word[j]]));
      }
      return words.join(' ') + ' _'.repeat(length[i] - words.length);
    });
}

async function observedProfile(library: Library, corpus: string): Promise<File> {
  const settings = resolveSettings({ method: 'abstracts', by: 'year' });
  const reader = readerFor(await prepareEstimate(library, corpus, settings));
  const between = (from: number, to: number) =>
    reader.set.cohorts.filter(({ first }) => first >= monthOf(from, 1) && first < monthOf(to, 1));
  const human = textsOf(reader, membersOf(between(2020, 2022)));

  // Style changes from year to year, so each year gets a profile.
  const years = [2024, 2025, 2026].filter((year) => between(year, year + 1).length > 0);
  const pairs = years.flatMap((year) => {
    const key = { model: corpus, prompt: String(year), field: 'abstract' as const };
    const machine = textsOf(reader, foundIn(reader, between(year, year + 1)));
    return Object.entries({ human, machine }).flatMap(([side, texts]) =>
      texts.map((text, i) => ({ ...key, id: side + i, human: null, machine: null, [side]: text })),
    );
  });
  const bytes = await writeProfileFile(await library.platform.database(), countProfiles(pairs));
  return new File([bytes as BlobPart], corpus);
}

const gaps = (result: EstimateResult, { periods }: EstimateResult) =>
  periods.flatMap(({ period, llm }, t) =>
    period >= '2023' ? [100 * (result.periods[t].llm - llm)] : [],
  );

export const observedProfiles: Check = {
  name: 'observed-profiles',
  onlyByName: true,
  async run() {
    const library = new Library(nodePlatform());
    const corpora = Object.keys(FIELDS);
    const files: File[] = [];
    for (const corpus of corpora) files.push(await observedProfile(library, corpus));

    const [usual, observed]: number[][] = [[], []];
    const figures = [];
    for (const corpus of corpora) {
      const request = { corpus, by: 'year' } as const;
      const target = await estimate({ ...request, method: 'abstracts' });
      const profiles = files.filter(({ name }) => FIELDS[name] !== FIELDS[corpus]);
      const own = gaps(await estimate({ ...request, profiles }), target);
      figures.push(...own.map((gap, t) => points(`${corpus} in ${2023 + t}: gap`, gap)));
      observed.push(...own);
      usual.push(...gaps(await estimate(request), target));
    }
    return [
      ...figures,
      points('mean gap with the default profiles', mean(usual.map(Math.abs))),
      points('mean gap with observed profiles', mean(observed.map(Math.abs))),
    ];
  },
};
