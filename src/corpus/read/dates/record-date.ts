import { Problem } from '../../../problem.ts';
import { cellOf, dateTextOf, firstOf } from '../cells.ts';
import type { DateColumn, Plan } from '../plan.ts';
import type { Row } from '../source.ts';
import { formatDate, monthNamed, parseArxivId, readDate, type DateParts } from './parse-date.ts';
import { lateRevision } from './revisions.ts';

const IN_DOUBT = 'could have the day or the month first';

export class AmbiguousDate extends Problem {
  constructor(file: string, example: string) {
    const orders = readDate(example)?.yearFirst
      ? 'day-first, month-first or year-first'
      : 'day-first or month-first';
    super(`In ${file} the date "${example}" ${IN_DOUBT}; say which (--day-order ${orders}).`);
  }
}

/** By its message, since an error from a worker has lost its class. */
export const isAmbiguousDate = (error: unknown): boolean =>
  error instanceof Error && error.message.includes(IN_DOUBT);

export interface RecordDate {
  /** As precise as known: "2024-03-09", "2024-03" or "2024". */
  date: string;
  source: DateColumn;
  plausible: boolean;
}

/** A paper may wait this long for its issue. An online date after the issue's year is that of a scan. */
const MAX_YEARS_ONLINE_FIRST = 5;
/** What spreadsheets and programs show for a date that is missing. */
const PLACEHOLDERS = ['1899-12-30', '1899-12-31', '1900', '1900-01-01', '1904-01-01', '1970-01-01'];

/** An issue may be dated up to a year ahead. */
export function latestPlausibleMonth(now = new Date()): string {
  return formatDate({ year: now.getUTCFullYear() + 1, month: now.getUTCMonth() + 1 });
}

function numberIn(text: string, largest: number): number | undefined {
  return /^\d{1,2}(\.0)?$/.test(text) && Number(text) <= largest ? Number(text) : undefined;
}

function inOrder(parts: DateParts, text: string, plan: Plan): DateParts {
  if (parts.yearFirst && plan.dayOrder === 'year-first') return parts.yearFirst;
  const isSettled = plan.dayOrder && plan.dayOrder !== 'year-first';
  if (!isSettled && (parts.ambiguous || parts.yearFirst)) throw new AmbiguousDate(plan.file, text);
  if (!parts.ambiguous || plan.dayOrder === 'day-first') return parts;
  return { year: parts.year, month: parts.day, day: parts.month };
}

/** What one column says, completed from the columns for the year, the month and the day. */
function readColumn(
  row: Row,
  source: DateColumn,
  plan: Plan,
  statedYear?: number,
): DateParts | null {
  const { column, meaning } = source;
  const text = dateTextOf(cellOf(row, column));
  const written = plan.arxiv && /^id$/i.test(column) ? parseArxivId(text) : readDate(text);
  if (!written) return null;

  const ownYear =
    meaning === 'online' && !written.year
      ? readDate(firstOf(row, plan.columns.onlineYear, dateTextOf))?.year
      : undefined;
  const { year = ownYear ?? statedYear, month, day } = inOrder(written, text, plan);
  if (!year) return null;
  if (plan.padsYears && month === 1 && day === 1) return { year };
  if (month || (statedYear && year !== statedYear)) return { year, month, day };

  const monthText = firstOf(row, plan.columns.month, dateTextOf);
  return {
    year,
    month: numberIn(monthText, 12) ?? (monthNamed(monthText) || readDate(monthText)?.month),
    day: numberIn(firstOf(row, plan.columns.day, dateTextOf), 31),
  };
}

/** The year of the issue, where there is no year column. */
function issueYear(row: Row, { dates }: Plan): number | undefined {
  const issue = dates.find(({ meaning }) => meaning === 'issue');
  return issue && readDate(dateTextOf(cellOf(row, issue.column)))?.year;
}

/**
 * A record's date: that of its best column which agrees with its year, made more precise by any
 * other column that agrees with it. An online date may lie before the year, since issues come later.
 * A text that was revised after ChatGPT's release has the date of that version.
 */
export function dateOf(row: Row, plan: Plan, latestMonth: string): RecordDate | null {
  const isPlausible = (date: string) =>
    date.slice(0, 7) <= latestMonth && !PLACEHOLDERS.includes(date);
  const statedYear = readDate(firstOf(row, plan.columns.year, dateTextOf))?.year;
  const ruling = (year?: number) => (plan.yearRules && isPlausible(`${year}`) ? year : undefined);
  let best: RecordDate | null = null;

  for (const source of plan.dates) {
    const parts = readColumn(row, source, plan, statedYear);
    if (!parts?.year) continue;
    const date = formatDate(parts);
    const plausible = isPlausible(date);
    const isOnline = source.meaning === 'online' && parts.month;
    const year = ruling(statedYear ?? (isOnline ? issueYear(row, plan) : undefined));
    if (year && source.meaning !== 'received') {
      const yearsEarlier = year - parts.year;
      if (yearsEarlier < 0 || yearsEarlier > (isOnline ? MAX_YEARS_ONLINE_FIRST : 0)) continue;
    }

    if (!best?.plausible ? plausible || !best : date !== best.date && date.startsWith(best.date))
      best = { date, source, plausible };
    if (best?.plausible && best.date.length > 7) break;
  }

  const { revision } = plan;
  if (!revision || !best?.plausible) return best;
  const revised = lateRevision(row, revision.column);
  const isLater = revised > best.date && isPlausible(revised);
  return isLater ? { date: revised, source: revision, plausible: true } : best;
}
