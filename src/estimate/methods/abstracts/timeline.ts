import type { PeriodSize } from '../../../calendar/periods.ts';
import type { CountMatrix } from '../../../counts/count-matrix.ts';
import { timelineOf, type Timeline } from '../../../counts/timeline.ts';
import type { AbstractSet, Cohort } from './abstract-corpus.ts';

/** The cohorts of each period. Those whose date is too coarse for the period size are in none. */
export function cohortsByPeriod({ periods, positions }: Timeline, cohorts: Cohort[]): Cohort[][] {
  const byPeriod = periods.map((): Cohort[] => []);
  for (const cohort of cohorts) byPeriod[positions.get(cohort.date) ?? -1]?.push(cohort);
  return byPeriod;
}

function countStyleWords(set: AbstractSet, timeline: Timeline, vocabulary: readonly string[]) {
  const { style } = set.corpus.records;
  const places = new Map(vocabulary.map((word, w) => [word, w]));
  const rows = style.words.map((word) => places.get(word));
  const counts = new Float64Array(vocabulary.length * timeline.periods.length);

  cohortsByPeriod(timeline, set.cohorts).forEach((cohorts, t) => {
    for (const i of cohorts.flatMap(({ members }) => [...members])) {
      for (let j = style.starts[i]; j < style.starts[i + 1]; j++) {
        const w = rows[style.word[j]];
        if (w !== undefined)
          counts[w * timeline.periods.length + t] += style.count[j] / set.corpus.rateOf(i);
      }
    }
  });
  return counts;
}

/**
 * The periods of some abstracts and their counts of style words, from the records alone. Only the
 * driving words need the counts, so they are summed when first read.
 */
export function matrixOf(set: AbstractSet, by: PeriodSize, words: readonly string[]): CountMatrix {
  const cells = set.cohorts.map(({ date, documents, tokens }) => ({
    field: 'abstract' as const,
    group: '',
    period: date,
    documents,
    tokens,
  }));
  const timeline = timelineOf(cells, { field: 'abstract', groups: [], by });
  let counts: Float64Array | undefined;
  return {
    ...timeline,
    words,
    get counts() {
      return (counts ??= countStyleWords(set, timeline, words));
    },
  };
}
