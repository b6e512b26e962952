export const PERIOD_SIZES = ['month', 'quarter', 'year'] as const;
export type PeriodSize = (typeof PERIOD_SIZES)[number];

/** Months since January of year 0, so that gaps in a corpus count. */
export type Month = number;

/** Both ends are included. */
export interface MonthRange {
  first: Month;
  last: Month;
}

export interface Period extends MonthRange {
  /** "2024-03", "2024-Q1" or "2024". */
  label: string;
}

export const MONTHS_IN: Record<PeriodSize, number> = { month: 1, quarter: 3, year: 12 };

/** The one period of a corpus without dates. It lies in no range. */
export const UNDATED: Period = { label: 'undated', first: -1, last: -1 };

export const monthOf = (year: number, month: number): Month => 12 * year + month - 1;
export const yearOf = (month: Month): number => Math.floor(month / 12);
export const isDated = (period: Period): boolean => period.first >= 0;

/** ChatGPT appeared on 30 November 2022. Text from earlier months is taken to be human. */
export const CHATGPT_MONTH: Month = monthOf(2022, 11);

/** "2024-03". */
export function monthLabel(month: Month): string {
  return `${yearOf(month)}-${String((month % 12) + 1).padStart(2, '0')}`;
}

/** The months that "2024" or "2024-03" covers, or null for any other text. */
export function parseMonths(text: string): MonthRange | null {
  const match = /^(\d{4})(?:-(0?[1-9]|1[0-2]))?$/.exec(text.trim());
  if (!match) return null;
  const year = Number(match[1]);
  return {
    first: monthOf(year, Number(match[2] ?? 1)),
    last: monthOf(year, Number(match[2] ?? 12)),
  };
}

/** Moves "2024-03" by some months, and "2024" by the nearest number of whole years. */
export function shiftDate(date: string, months = 0): string {
  const range = months === 0 ? null : parseMonths(date);
  if (!range) return date;
  if (range.first === range.last) return monthLabel(range.first + months);
  return String(yearOf(range.first) + Math.sign(months) * Math.round(Math.abs(months) / 12));
}

/** The months that "2015-01:2021-12" or "2015:2021" covers, or null for any other text. */
export function parseRange(text: string): MonthRange | null {
  const ends = text.split(':').map(parseMonths);
  if (ends.length !== 2 || !ends[0] || !ends[1]) return null;
  return { first: ends[0].first, last: ends[1].last };
}

export function periodOf(month: Month, size: PeriodSize): Period {
  const first = month - (month % MONTHS_IN[size]);
  const labels = {
    month: monthLabel(first),
    quarter: `${yearOf(first)}-Q${Math.floor((first % 12) / 3) + 1}`,
    year: String(yearOf(first)),
  };
  return { label: labels[size], first, last: first + MONTHS_IN[size] - 1 };
}

export function isWithin(inner: MonthRange, outer: MonthRange): boolean {
  return inner.first >= outer.first && inner.last <= outer.last;
}

/** The first instant of a month, in UTC. */
export const dateOf = (month: Month): Date => new Date(Date.UTC(yearOf(month), month % 12));

const MONTH_NAMES = Array.from({ length: 12 }, (_, month) =>
  dateOf(month).toLocaleString('en-GB', { month: 'long', timeZone: 'UTC' }),
);

/** "2024", "March 2024", "January to October 2022" or "November 2023 to March 2024". */
export function describeRange({ first, last }: MonthRange): string {
  const sameYear = yearOf(first) === yearOf(last);
  if (first % 12 === 0 && last % 12 === 11) {
    return sameYear ? String(yearOf(first)) : `${yearOf(first)} to ${yearOf(last)}`;
  }
  const [from, to] = [first, last].map((month) => `${MONTH_NAMES[month % 12]} ${yearOf(month)}`);
  if (first === last) return from;
  return `${sameYear ? from.split(' ')[0] : from} to ${to}`;
}

/** Joins ranges that touch. They must be in order. */
export function joinRanges(ranges: MonthRange[]): MonthRange[] {
  const joined: MonthRange[] = [];
  for (const { first, last } of ranges) {
    const previous = joined.at(-1);
    if (previous && previous.last + 1 >= first) previous.last = last;
    else joined.push({ first, last });
  }
  return joined;
}

/** A range as commands and links label it, "2023:2025", in words. A period's label stays as it is. */
export const describeLabel = (label: string): string => label.replace(':', ' to ');
