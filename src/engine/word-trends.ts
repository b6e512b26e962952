import { isDated, parseRange, type MonthRange, type Period } from '../calendar/periods.ts';
import { seriesOf, type Measure } from '../counts/count-matrix.ts';
import type { Corpus } from '../counts/formats/frequency-file.ts';
import type { Slice, Timeline } from '../counts/timeline.ts';
import { baselineFitter } from '../estimate/trends/baseline.ts';
import { findMovers, type Mover } from '../estimate/trends/movers.ts';
import { wordSeries, type SeriesPoint } from '../estimate/trends/word-series.ts';
import { sum } from '../math/vectors.ts';
import { Problem } from '../problem.ts';
import { changeRatios, type WordChange } from '../profiles/change-ratio.ts';
import { formatCounted, formatList, formatQuoted } from '../text/format.ts';
import type { Library } from './library.ts';

/** Risers and fallers are sought among this many of the commonest words. */
const CANDIDATES = 20_000;
const MOVERS_SHOWN = 15;

/** One line of each chart: a corpus, or some of its groups. */
export interface TrendSource extends Omit<Slice, 'field'> {
  label: string;
  corpus: string;
}

export interface TrendRequest {
  sources: TrendSource[];
  field: Slice['field'];
  words: string[];
  measure: Measure;
  summed: boolean;
  smoothing: number;
  baseline: string;
}

export interface WordPanel {
  words: string[];
  /** One series for each source, empty where there is nothing to draw. */
  series: SeriesPoint[][];
  changes: WordChange[];
  notes: string[];
}

export interface MoverRequest extends Slice {
  corpus: string;
  baseline: string;
  /** The last twelve months if not given. */
  period?: MonthRange;
  newWords: boolean;
}

export interface Ranking {
  risers: Mover[];
  fallers: Mover[];
  /** The months that were ranked. */
  period: MonthRange;
  /** The periods that could be. */
  periods: Period[];
  /** How many words took part. */
  candidates: number;
  note: string | null;
}

function baselineRange({ periods }: Timeline, baseline: string): MonthRange {
  if (!periods.some(isDated)) {
    throw new Problem('These texts have no dates, so they have no trend; count them with dates.');
  }
  const range = parseRange(baseline);
  if (range) return range;
  throw new Problem('The baseline is not a range of dates; set one to compare words with a trend.');
}

/** The sentence of a Problem, which here becomes a note. Any other failure goes on. */
function noteOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  throw error;
}

function whyAbsent(words: string[], { provenance }: Corpus, { field, groups }: Slice): string {
  const absent = `No use of ${formatQuoted(words)} is recorded in these ${field}s.`;
  if (!(Number(provenance.prunedBelow) > 1)) return absent;
  const scope = groups.length > 0 ? 'across all groups' : 'in all';
  return `${absent} This file leaves out words used fewer than ${provenance.prunedBelow} times ${scope}.`;
}

/** The series and notes of one source, for each set of words that shares a chart. */
async function traceSource(
  library: Library,
  source: TrendSource,
  request: TrendRequest,
  sets: string[][],
) {
  const { field, words, measure, smoothing } = request;
  const slice = { field, groups: source.groups, by: source.by };
  const corpus = await library.corpus(source.corpus);
  const matrix = await library.wordCounts(corpus, slice, words, measure);
  const { periods, tooCoarse } = matrix;
  const totals = measure === 'count' ? matrix.tokens : matrix.documents;
  const countsOf = (word: string) => seriesOf(matrix, words.indexOf(word));

  const notes: string[] = [];
  let fitter = null;
  try {
    fitter = baselineFitter(periods, baselineRange(matrix, request.baseline));
  } catch (error) {
    notes.push(`No baseline is drawn. ${noteOf(error)}`);
  }
  if (tooCoarse > 0) {
    notes.push(
      `Left out: ${formatCounted(tooCoarse, field)} with no ${source.by} in the date. Yearly periods include every dated text.`,
    );
  }

  const traces = sets.map((set) => {
    const counts = periods.map((_, t) => sum(set.map((word) => countsOf(word)[t])));
    const absent = set.filter((word) => sum(countsOf(word)) === 0);
    const unknown = counts.filter(Number.isNaN).length;

    const notes = absent.length > 0 ? [whyAbsent(absent, corpus, slice)] : [];
    if (unknown > 0) {
      notes.push(
        `For ${formatCounted(unknown, 'period')}, this file does not say how many ${field}s contain the word; choose “Per word” to see them.`,
      );
    }
    const drawable = counts.some((count) => count > 0);
    return {
      points: drawable ? wordSeries({ periods, counts, totals, fitter, smoothing }) : [],
      notes,
    };
  });
  return { traces, notes };
}

/** The frequency of some words over time in each source, and how each model changes them. */
export async function traceWords(library: Library, request: TrendRequest) {
  const { sources, words } = request;
  const sets = request.summed && words.length > 0 ? [words] : words.map((word) => [word]);

  const [profiles, traced] = await Promise.all([
    library.profileSet(request.field),
    Promise.all(
      sources.map((source) =>
        traceSource(library, source, request, sets).catch((error: unknown) => {
          // One source that fails should not take the others with it.
          if (sources.length === 1) throw error;
          return { traces: sets.map(() => ({ points: [], notes: [] })), notes: [noteOf(error)] };
        }),
      ),
    ),
  ]);

  /** A note names its sources, unless it holds for all. */
  const merge = (notes: string[][]) =>
    [...new Set(notes.flat())].map((note) => {
      const labels = sources.filter((_, s) => notes[s].includes(note)).map(({ label }) => label);
      return labels.length === sources.length ? note : `${formatList(labels)}: ${note}`;
    });

  const panels = sets.map((set, i): WordPanel => ({
    words: set,
    series: traced.map(({ traces }) => traces[i].points),
    changes: changeRatios(profiles, set),
    notes: merge(traced.map(({ traces }) => traces[i].notes)),
  }));
  return { panels, notes: merge(traced.map(({ notes }) => notes)) };
}

/** The strongest risers and fallers of a period, or a note on why there can be none. */
export async function rankMovers(library: Library, request: MoverRequest): Promise<Ranking> {
  const { field, groups, by, newWords } = request;
  const slice = { field, groups, by };
  const corpus = await library.corpus(request.corpus);
  const matrix = await library.commonWordCounts(corpus, slice, CANDIDATES, 'count');

  const periods = matrix.periods.filter(isDated);
  const { last } = matrix.periods[matrix.periods.length - 1];
  const period = request.period ?? { first: last - 11, last };
  // A year that is not over is named by the months that it has.
  const covered = {
    first: Math.max(period.first, matrix.span.first),
    last: Math.min(period.last, matrix.span.last),
  };
  const scope = { periods, period: covered, candidates: matrix.words.length };
  try {
    const baseline = baselineRange(matrix, request.baseline);
    const movers = findMovers(matrix, { baseline, period, newWords, limit: MOVERS_SHOWN });
    return { ...scope, ...movers, note: null };
  } catch (error) {
    return { ...scope, risers: [], fallers: [], note: noteOf(error) };
  }
}
