import type { Corpus } from './formats/frequency-file.ts';
import { columnOf, numbered, tableOf } from './sql/arrow-columns.ts';
import { isOneOf, literal, type Database } from './sql/database.ts';
import { timelineOf, type Slice, type Timeline } from './timeline.ts';

/** Dense counts of some words in every period of a slice. */
export interface CountMatrix extends Timeline {
  words: readonly string[];
  /** Word w in period t is at `w * periods.length + t`. NaN where the file does not know. */
  counts: Float64Array;
}

/** Occurrences of a word, or the documents that contain it. */
export type Measure = 'count' | 'documents';

/** The counts of word w, period by period. */
export function seriesOf({ counts, periods }: CountMatrix, w: number): Float64Array {
  return counts.subarray(w * periods.length, (w + 1) * periods.length);
}

function isPooled({ pooled = [] }: Corpus, { field, groups }: Slice): boolean {
  return groups.length === 0 && pooled.includes(field);
}

function isInGroups(groups: readonly string[]): string {
  const listed = isOneOf(`coalesce("group", '')`, groups);
  // Only a plain comparison lets DuckDB skip the parts of a large file that hold other groups.
  return groups.length === 1 && groups[0] !== '' ? `"group" = ${literal(groups[0])}` : listed;
}

function wordRows(corpus: Corpus, slice: Slice): string {
  const { field, groups } = slice;
  const kind = isPooled(corpus, slice) ? 'pooled-word' : 'word';
  const inGroups = groups.length === 0 ? 'true' : isInGroups(groups);
  return `SELECT * FROM '${corpus.file}'
          WHERE kind = '${kind}' AND field = ${literal(field)} AND ${inGroups}`;
}

export async function loadCountMatrix(
  db: Database,
  corpus: Corpus,
  slice: Slice,
  words: readonly string[],
  measure: Measure = 'count',
): Promise<CountMatrix> {
  const timeline = timelineOf(corpus.cells, slice);
  const counts = new Float64Array(words.length * timeline.periods.length);
  if (words.length === 0) return { ...timeline, words, counts };

  const dates = tableOf({
    period: [...timeline.positions.keys()],
    t: Int32Array.from(timeline.positions.values()),
  });
  // Aggregating in SQL is slow, and pays only where it spares the transfer of many rows.
  const rowsPerPosition =
    corpus.cells.filter((cell) => cell.field === slice.field).length / timeline.periods.length;
  const amount = `coalesce(r."${measure}"::DOUBLE, 'NaN'::DOUBLE)`;
  const aggregate = rowsPerPosition > 2 && !isPooled(corpus, slice);
  const result = await db.withTables([numbered('word', words), dates], (words, dates) =>
    db.query(`
      SELECT (w.id * ${timeline.periods.length} + d.t)::INTEGER AS position,
             ${aggregate ? `sum(${amount})` : amount} AS amount
      FROM (${wordRows(corpus, slice)}) r
      JOIN ${words} w ON w.word = r.word
      JOIN ${dates} d ON d.period = coalesce(r.period, '')
      ${aggregate ? 'GROUP BY ALL' : ''}`),
  );

  const positions = columnOf<Int32Array>(result, 'position');
  const amounts = columnOf<Float64Array>(result, 'amount');
  for (let i = 0; i < positions.length; i++) counts[positions[i]] += amounts[i];
  return { ...timeline, words, counts };
}

/** The most frequent words of a slice, most frequent first. */
export async function commonestWords(db: Database, corpus: Corpus, slice: Slice, limit: number) {
  const result = await db.query(`
    SELECT word FROM (${wordRows(corpus, slice)})
    GROUP BY word ORDER BY sum("count") DESC, word LIMIT ${literal(limit)}`);
  return columnOf<string[]>(result, 'word');
}
