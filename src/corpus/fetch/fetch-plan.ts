import * as v from 'valibot';
import { sum } from '../../math/vectors.ts';
import { SERVICE_NAMES, type Service, type YearCount } from './service.ts';
import { targetSchema } from './target.ts';

/** With twelve years, 2,000 abstracts a year. */
const ABSTRACTS_PER_TARGET = 24_000;
const ABSTRACTS_IN_ALL = 80_000;
/** The rest of a day's allowance is left for counting, repeated pages and a second try. */
const SHARE_OF_ALLOWANCE = 0.8;
const SMALLEST_SAMPLE = 200;
/** OpenAlex neither samples nor pages beyond this. */
export const LARGEST_SAMPLE = 10_000;

const day = v.pipe(v.string(), v.isoDate());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** All that is needed to fetch a corpus again. A link carries it. */
export const fetchQuerySchema = v.object({
  service: v.picklist(SERVICE_NAMES),
  targets: v.pipe(v.array(targetSchema), v.nonEmpty()),
  from: day,
  until: day,
  /** A year of a target that has more abstracts than this is sampled. */
  perYear: v.pipe(count, v.minValue(1), v.maxValue(LARGEST_SAMPLE)),
  seed: count,
});

const stratumSchema = v.object({
  /** Its place among the targets. */
  target: count,
  from: day,
  until: day,
  articles: count,
  abstracts: count,
  /** How many of the abstracts to fetch. */
  size: count,
});

export const fetchPlanSchema = v.object({
  ...fetchQuerySchema.entries,
  /** Whether it makes a corpus, or adds to one. */
  purpose: v.picklist(['new corpus', 'update', 'early years']),
  strata: v.array(stratumSchema),
  /** The texts are counted as they are, without cleaning or de-duplication. */
  raw: v.optional(v.boolean()),
  /** The corpus that they are added to has no groups. */
  ungrouped: v.optional(v.boolean()),
  /** Of an update: the years whose abstracts make way for a new sample, and how many they had. */
  replaced: v.optional(v.object({ years: v.array(count), documents: count })),
});

export type FetchQuery = v.InferOutput<typeof fetchQuerySchema>;
/** One year of one target, or a part of one. Each is sampled on its own. */
export type Stratum = v.InferOutput<typeof stratumSchema>;
export type FetchPlan = v.InferOutput<typeof fetchPlanSchema>;

export const isSampled = ({ size, abstracts }: Stratum): boolean => size < abstracts;

export const totalOf = (strata: Stratum[], key: 'articles' | 'abstracts' | 'size'): number =>
  sum(strata.map((stratum) => stratum[key]));

export const pagesFor = (sizes: number[], { pageSize }: Service): number =>
  sum(sizes.map((size) => Math.ceil(size / pageSize)));

/**
 * The largest number of abstracts a year that keeps a fetch to a few minutes for each target, and
 * within an allowance of so many pages.
 * @param counts The years of each target.
 */
export function suitableSample(
  service: Service,
  pages: number,
  counts: YearCount[][],
  largest = LARGEST_SAMPLE,
): number {
  function fits(perYear: number): boolean {
    const sizes = counts.map((years) => years.map(({ abstracts }) => Math.min(abstracts, perYear)));
    return (
      sizes.every((years) => sum(years) <= ABSTRACTS_PER_TARGET) &&
      sum(sizes.flat()) <= ABSTRACTS_IN_ALL &&
      pagesFor(sizes.flat(), service) <= SHARE_OF_ALLOWANCE * pages
    );
  }
  let perYear = largest;
  while (perYear > SMALLEST_SAMPLE && !fits(perYear)) perYear -= 100;
  return perYear;
}

export const stratumOf = (year: YearCount, target: number, perYear: number): Stratum => ({
  target,
  ...year,
  size: Math.min(year.abstracts, perYear),
});
