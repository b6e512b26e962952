import { parseMonths, UNDATED } from '../../../calendar/periods.ts';
import type { AbstractRecords } from '../../../counts/abstract-records.ts';
import { AbstractCorpus } from './abstract-corpus.ts';
import { timeOf } from './baseline.ts';
import { placesIn } from './direction.ts';
import { cumulative } from './histogram.ts';
import type { ShareReader } from './reader.ts';

const TELLING_WORDS = 10;

export interface TellingWords {
  /** The words whose use raises the score most, and those that lower it most. */
  raising: string[];
  lowering: string[];
}

/**
 * Scores single abstracts as the share of abstracts does, in standard deviations above human writing.
 * @param records Some of the corpus's abstracts, counted anew.
 * @param places Their positions in the corpus, which has their groups and dates.
 */
export function scoresOf(
  { input, baseline }: ShareReader,
  records: AbstractRecords,
  places: ArrayLike<number>,
) {
  const {
    model,
    records: { period },
  } = input.read.corpus;
  return baseline.reference.standardScores(new AbstractCorpus(records, model)).map((score, d) => {
    const months = parseMonths(period.levels[period.codes[places[d]]]) ?? UNDATED;
    return baseline.residual(score, places[d], baseline.trendAt(timeOf(months)));
  });
}

/** The share of human abstracts that score lower than a given one. */
export function shareBelow({ baseline }: ShareReader): (score: number) => number {
  const upTo = cumulative(baseline.shape);
  return (score) => upTo(score) / upTo(Infinity);
}

/**
 * The words that move a text's score most. Only use above the usual rate counts, so common words
 * such as "the" are seldom listed.
 */
export function tellingWords({ input, direction }: ShareReader, tokens: string[]): TellingWords {
  const { words, centre } = input.read.corpus.model;
  const counts = new Map<number, number>();
  for (const w of placesIn(words, tokens)) if (w >= 0) counts.set(w, (counts.get(w) ?? 0) + 1);

  const strongest = [...counts]
    .map(([w, count]) => {
      const excess = Math.max(0, Math.sqrt(count) - centre[w] * Math.sqrt(tokens.length));
      return { word: words[w], effect: excess * direction[w] };
    })
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
    .slice(0, TELLING_WORDS);

  const withSign = (sign: number) =>
    strongest.filter(({ effect }) => sign * effect > 0).map(({ word }) => word);
  return { raising: withSign(1), lowering: withSign(-1) };
}
