import { describeRange, monthOf } from '../calendar/periods.ts';
import { seriesOf } from '../counts/count-matrix.ts';
import { loadMarkerCounts } from '../counts/marker-counts.ts';
import { loadSentenceCounts } from '../counts/sentence-counts.ts';
import { timelineOf, type Slice, type Timeline } from '../counts/timeline.ts';
import { liangFromCounts, type LiangModel } from '../estimate/liang.ts';
import type { Settings } from '../estimate/settings.ts';
import {
  comparisonsOf,
  excessOf,
  judgeWord,
  type FrequencyGap,
  type Excess,
  type ExcessWord,
} from '../estimate/trends/excess.ts';
import { Problem } from '../problem.ts';
import { selectProfiles } from './estimates.ts';
import type { Library } from './library.ts';

/** Excess is sought among this many of the commonest words. */
const CANDIDATES = 40_000;

export interface YearlyRequest extends Omit<Slice, 'by'> {
  corpus: string;
}

export interface ComparedYear {
  year: number;
  base: number;
  /** "2024", or "January to March 2026" where the corpus ends early. */
  label: string;
  documents: number;
}

export interface MarkerBound {
  name: string;
  words: string[];
  years: (ComparedYear & Excess)[];
}

export interface ExcessVocabulary extends ComparedYear {
  /** The years that could be chosen. */
  years: number[];
  /** Those used more than expected. */
  words: ExcessWord[];
}

/** What a corpus cannot give is told in a note, because nothing has gone wrong. */
export type OrNote<T> = T | { note: string };

export async function orNote<T>(work: () => T | Promise<T>): Promise<OrNote<T>> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Problem) return { note: error.message };
    throw error;
  }
}

function describeYear({ span, documents }: Timeline, { year, base, positions }: FrequencyGap) {
  const months = { first: monthOf(year, 1), last: Math.min(monthOf(year, 12), span.last) };
  return { year, base, label: describeRange(months), documents: documents[positions[0]] };
}

/** Kobak et al.'s lower bound, by year, for each marker set that the corpus was counted with. */
export async function markerBounds(
  library: Library,
  { corpus, field, groups }: YearlyRequest,
): Promise<OrNote<{ sets: MarkerBound[] }>> {
  const [db, file] = await Promise.all([library.platform.database(), library.corpus(corpus)]);
  return orNote(async () => {
    const counted = await loadMarkerCounts(db, file, { field, groups, by: 'year' });
    const comparisons = comparisonsOf(counted.periods);
    const sets = counted.sets
      .map(({ name, words, counts }) => {
        const years = comparisons.map((comparison) => ({
          ...describeYear(counted, comparison),
          ...excessOf(counts, counted.documents, comparison),
        }));
        return { name, words, years: years.filter(({ gap }) => !Number.isNaN(gap)) };
      })
      .filter(({ years }) => years.length > 0);
    if (sets.length > 0) return { sets };
    throw new Problem(
      `This file does not say how many ${field}s contain a marker word; count the corpus from its texts to get a lower bound.`,
    );
  });
}

/** The words that a year uses more than expected. Without a year that fits, the last whole one. */
export async function excessVocabulary(
  library: Library,
  { corpus, field, groups, year }: YearlyRequest & { year?: number },
): Promise<OrNote<ExcessVocabulary>> {
  const slice: Slice = { field, groups, by: 'year' };
  const file = await library.corpus(corpus);

  return orNote(async () => {
    const { periods, span } = timelineOf(file.cells, slice);
    const comparisons = comparisonsOf(periods);
    const chosen =
      comparisons.find((one) => one.year === year) ??
      comparisons.findLast((one) => monthOf(one.year, 12) <= span.last) ??
      comparisons[0];

    const matrix = await library.commonWordCounts(file, slice, CANDIDATES, 'documents');
    const judged = matrix.words.flatMap(
      (word, w) => judgeWord(word, seriesOf(matrix, w), matrix.documents, chosen) ?? [],
    );
    if (judged.some(({ gap }) => Number.isNaN(gap))) {
      throw new Problem(
        `This file does not say how many ${field}s contain each word; count the corpus from its texts to see its excess words.`,
      );
    }
    return {
      ...describeYear(matrix, chosen),
      years: comparisons.map((one) => one.year),
      words: judged.filter(({ gap }) => gap > 0),
    };
  });
}

/** Liang et al.'s model of the selected profiles' sentences. */
export async function trainOnProfiles(library: Library, settings: Settings): Promise<LiangModel> {
  const ids = selectProfiles(await library.profileSet(settings.field), settings).map(
    ({ id }) => id,
  );
  const [db, files] = await Promise.all([library.platform.database(), library.profileFiles()]);
  const { human, machine } = await loadSentenceCounts(db, files, settings.field, ids);
  return liangFromCounts(human, machine);
}
