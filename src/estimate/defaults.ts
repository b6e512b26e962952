/** The only place that chooses settings, for the app, the command line and the API alike. */
import {
  isWithin,
  monthOf,
  MONTHS_IN,
  parseMonths,
  parseRange,
  PERIOD_SIZES,
  periodOf,
  yearOf,
  type MonthRange,
  type PeriodSize,
} from '../calendar/periods.ts';
import { documentsIn } from '../counts/cells.ts';
import type { CorpusEntry } from '../counts/catalogue.ts';
import type { ProfileInfo } from '../counts/formats/profile-file.ts';
import { PARAMETERS } from './methods/abstracts/parameters.ts';
import { ETA_METHODS, METHODS } from './methods/descriptions.ts';
import { checkSettings, type Settings } from './settings.ts';
import { DEFAULT_BASELINE, MIN_BASELINE_PERIODS } from './trends/baseline.ts';

/** The bundled profiles that are large enough to carry an estimate. */
export const DEFAULT_PROFILES = [
  'GPT-3.5/polish',
  'GPT-3.5/revise',
  'GPT-4.1/polish',
  'GPT-4.1/rewrite',
  'Claude 2026/short',
  'Claude 2026/long',
];

/**
 * The smallest default period, in abstracts. At this size, the sampling error of any share of
 * abstracts is at most 10 points.
 */
const MIN_PERIOD_DOCUMENTS = 1200;

/** Months and quarters may leave out at most this share of the documents for lack of a month. */
const MAX_LEFT_OUT = 0.05;

/** The periods that matter most are those of the first whole year with ChatGPT, and later ones. */
const RECENT = monthOf(2023, 1);

const UP_TO_CHATGPT = '2015-01:2022-10';

export type CorpusFacts = Pick<CorpusEntry, 'totals' | 'hasRecords' | 'preset'>;

/** What the choices depend on. Work on the profiles alone needs none of it. */
export interface Situation {
  corpus?: CorpusFacts;
  /** In a comparison: all its corpora, which must be read by one method. */
  compared?: CorpusFacts[];
  /** The profiles on offer. Only an estimate from titles needs them. */
  profiles?: Pick<ProfileInfo, 'id' | 'field'>[];
}

type Sized = MonthRange & { documents: number };

/** A corpus's periods, without the documents whose date is too coarse for them. */
function sumPeriods({ totals }: CorpusFacts, by: PeriodSize): Sized[] {
  const periods = new Map<string, Sized>();
  for (const { period, documents } of totals) {
    const months = parseMonths(period);
    if (!months || months.last - months.first >= MONTHS_IN[by]) continue;

    const { label, ...range } = periodOf(months.first, by);
    periods.set(label, { ...range, documents: documents + (periods.get(label)?.documents ?? 0) });
  }
  return [...periods.values()];
}

/** The app resolves its settings at every move of a slider. */
const periodsCache = new WeakMap<object, Partial<Record<PeriodSize, Sized[]>>>();

function periodsOf(corpus: CorpusFacts, by: PeriodSize): Sized[] {
  const known = periodsCache.get(corpus.totals) ?? {};
  periodsCache.set(corpus.totals, known);
  return (known[by] ??= sumPeriods(corpus, by));
}

function periodsWithin(corpus: CorpusFacts, baseline: string, by: PeriodSize): Sized[] {
  const range = parseRange(baseline);
  return periodsOf(corpus, by).filter((period) => range && isWithin(period, range));
}

const documentsWithin = (corpus: CorpusFacts, baseline: string): number =>
  Math.max(...PERIOD_SIZES.map((by) => documentsIn(periodsWithin(corpus, baseline, by))));

/** The calibrated method needs a trend, while the paper's can do with a level. */
function isShort(corpus: CorpusFacts, baseline: string, by: PeriodSize): boolean {
  const { length } = periodsWithin(corpus, baseline, by);
  return length > 0 && length < MIN_BASELINE_PERIODS;
}

/** The shortest periods that lose no year and few documents, and that are all large enough. */
function suitablePeriod(corpus: CorpusFacts): PeriodSize {
  const [years, months] = [periodsOf(corpus, 'year'), periodsOf(corpus, 'month')];
  const lacksMonths =
    documentsIn(months) <= (1 - MAX_LEFT_OUT) * documentsIn(years) ||
    years.some((year) => 2 * documentsIn(months.filter((m) => isWithin(m, year))) < year.documents);
  if (lacksMonths) return 'year';

  // Size is judged on the full years since ChatGPT if there are any, since the last year may be
  // incomplete and early years only serve as the baseline.
  const lastYear = Math.max(...years.map(({ first }) => yearOf(first)));
  const carries = (by: PeriodSize) => {
    const all = periodsOf(corpus, by);
    const whole = all.filter(({ first }) => yearOf(first) < lastYear);
    const recent = whole.filter(({ first }) => first >= RECENT);
    const telling = [recent, whole].find((some) => some.length > 0) ?? all;
    return telling.every(({ documents }) => documents >= MIN_PERIOD_DOCUMENTS);
  };
  return PERIOD_SIZES.find(carries) ?? 'year';
}

/** A corpus that starts in 2022 has only the months before ChatGPT to learn from. */
function suitableBaseline(corpus?: CorpusFacts): string {
  const isLargeEnough = (baseline: string) =>
    corpus && documentsWithin(corpus, baseline) >= PARAMETERS.smallestBaseline;
  return [DEFAULT_BASELINE, UP_TO_CHATGPT].find(isLargeEnough) ?? DEFAULT_BASELINE;
}

/** Checks the settings that were given, and chooses all the others. */
export function resolveSettings(input: unknown, situation: Situation = {}): Settings {
  const given = checkSettings(input);
  const { corpus, compared, profiles = [] } = situation;
  const corpora = compared ?? (corpus ? [corpus] : []);

  const usualPeriod = corpus ? (corpus.preset?.by ?? suitablePeriod(corpus)) : 'month';
  const by = given.by ?? (compared ? 'year' : usualPeriod);

  const hasShare =
    given.field === 'abstract' &&
    corpora.length > 0 &&
    corpora.every(({ hasRecords }) => hasRecords);
  const baseline = given.baseline ?? corpus?.preset?.baseline ?? suitableBaseline(corpus);
  const lacksTrend =
    given.baselineCorpus === undefined && corpora.some((one) => isShort(one, baseline, by));
  const method = given.method ?? (hasShare ? 'abstracts' : lacksTrend ? 'paper' : 'calibrated');

  const ofField = profiles.filter(({ field }) => field === given.field).map(({ id }) => id);
  return {
    ...given,
    method,
    eta: given.eta ?? ETA_METHODS.find((form) => form === method) ?? 'paper',
    by,
    baseline,
    words: given.words ?? METHODS[method].defaultWords,
    profiles: given.profiles ?? (given.field === 'title' ? ofField : DEFAULT_PROFILES),
  };
}

/** The number of a corpus's documents in its default baseline. */
const earlyDocuments = (corpus: CorpusFacts): number =>
  documentsWithin(corpus, resolveSettings({}, { corpus }).baseline);

export const hasEarlyYears = (corpus: CorpusFacts): boolean =>
  earlyDocuments(corpus) >= PARAMETERS.smallestBaseline;
