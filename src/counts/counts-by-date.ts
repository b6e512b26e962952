import { totalsByDate, type Cell } from './cells.ts';
import type { CountMatrix } from './count-matrix.ts';
import type { PackedCorpus } from './packed/packed-corpus.ts';
import { smallCount, smallWord, type PackedWords } from './packed/packed-words.ts';
import { timelineOf, type Slice } from './timeline.ts';

/** Counts of some words in a corpus's abstracts at each of its dates, over all groups. */
export interface CountsByDate {
  totals: Cell[];
  words: readonly string[];
  /** Word w at date d is at `w * totals.length + d`. */
  counts: Float64Array;
}

/** Adds the occurrences of word `w` to `column[rows[w]]`. */
function addCounts(column: Float64Array, rows: Int32Array, { small, large }: PackedWords): void {
  for (let i = 0; i < small.length; i++) column[rows[smallWord(small[i])]] += smallCount(small[i]);
  for (let i = 0; i < large.length; i += 3) column[rows[large[i]]] += large[i + 1];
}

export function countsByDate(
  corpus: Pick<PackedCorpus, 'cells' | 'words'>,
  words: readonly string[],
): CountsByDate {
  const totals = totalsByDate(corpus.cells, 'abstract');

  // Unwanted words are summed into a spare last row, which avoids a branch in the inner loop.
  const places = new Map(words.map((word, w) => [word, w]));
  const rows = new Int32Array(corpus.words.map((word) => places.get(word) ?? words.length));
  const dated = new Map(totals.map(({ period }): [string, PackedWords[]] => [period, []]));
  for (const cell of corpus.cells)
    if (cell.field === 'abstract') dated.get(cell.period)?.push(cell.words);
  const column = new Float64Array(words.length + 1);
  const counts = new Float64Array(words.length * totals.length);

  totals.forEach(({ period }, d) => {
    column.fill(0);
    for (const entries of dated.get(period) ?? []) addCounts(column, rows, entries);
    for (let w = 0; w < words.length; w++) counts[w * totals.length + d] = column[w];
  });
  return { totals, words, counts };
}

/** What `loadCountMatrix` would read from the corpus's file, for any period size and shift. */
export function sumIntoPeriods(
  { totals, words, counts: dated }: CountsByDate,
  slice: Slice,
): CountMatrix {
  const timeline = timelineOf(totals, slice);
  const { length } = timeline.periods;
  const positions = totals.map(({ period }) => timeline.positions.get(period) ?? -1);

  const counts = new Float64Array(words.length * length);
  for (let w = 0; w < words.length; w++) {
    for (let d = 0; d < totals.length; d++) {
      if (positions[d] >= 0) counts[w * length + positions[d]] += dated[w * totals.length + d];
    }
  }
  return { ...timeline, words, counts };
}
