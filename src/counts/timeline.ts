import { documentsIn, totalsByDate } from './cells.ts';
import {
  isWithin,
  MONTHS_IN,
  parseMonths,
  parseRange,
  periodOf,
  shiftDate,
  UNDATED,
  yearOf,
  type MonthRange,
  type Period,
  type PeriodSize,
} from '../calendar/periods.ts';
import { Problem } from '../problem.ts';
import type { Field } from './formats/file-header.ts';
import type { Cell } from './formats/frequency-file.ts';

/** Which part of a corpus to read, and how finely. */
export interface Slice {
  field: Field;
  /** Empty for all groups. */
  groups: readonly string[];
  by: PeriodSize;
  /** The months by which every date is moved. */
  shift?: number;
  /** FROM:TO. Texts with other dates are left out. */
  years?: string;
}

/** The periods in which a slice has text, with exact totals. */
export interface Timeline {
  periods: Period[];
  tokens: Float64Array;
  documents: Float64Array;
  /** The position in `periods` of each date as the file spells it. */
  positions: Map<string, number>;
  /** The months in which the slice has text, as far as they are known. */
  span: MonthRange;
  /** Documents whose date is too coarse for this period size. They are left out. */
  tooCoarse: number;
}

/** A date known only to the year has no month or quarter; it is never put into January. */
function periodOfCell(cell: Cell, by: PeriodSize): Period | null {
  const months = parseMonths(cell.period);
  return months && months.last - months.first < MONTHS_IN[by] ? periodOf(months.first, by) : null;
}

/** A test for whether a date, as a file spells it, lies in a slice's years. */
export function inYears(years?: string): (date: string) => boolean {
  const range = years === undefined ? null : parseRange(years);
  return (date) => !range || isWithin(parseMonths(date) ?? UNDATED, range);
}

function cellsOf(all: Cell[], { field, groups, years }: Slice): Cell[] {
  const ofField = all.filter((cell) => cell.field === field && cell.tokens > 0);
  if (ofField.length === 0)
    throw new Problem(`This corpus has no ${field}s; choose another field.`);

  const unknown = groups.find((group) => !all.some((cell) => cell.group === group));
  if (unknown !== undefined) {
    throw new Problem(`This corpus has no group "${unknown}"; choose other groups, or all.`);
  }

  const cells = ofField.filter((cell) => groups.length === 0 || groups.includes(cell.group));
  if (cells.length === 0) throw new Problem(`These groups have no ${field}s; choose others.`);

  const isKept = inYears(years);
  const kept = cells.filter(({ period }) => isKept(period));
  if (kept.length === 0) throw new Problem(`There are no ${field}s in these years; choose others.`);
  return kept;
}

/** A few documents dated by year alone must not make a year that has only begun look whole. */
function spanOf(cells: Cell[]): MonthRange {
  const byDate = new Map<string, number>();
  for (const { period, documents } of cells)
    byDate.set(period, (byDate.get(period) ?? 0) + documents);
  const dates = [...byDate].map(([date, documents]) => ({
    ...(parseMonths(date) ?? UNDATED),
    documents,
  }));

  const telling = dates.filter(({ first, last, documents }) => {
    if (last - first + 1 < MONTHS_IN.year) return true;
    const ofYear = dates.filter((date) => yearOf(date.first) === yearOf(first));
    return 2 * documents >= documentsIn(ofYear);
  });
  return {
    first: Math.min(...telling.map(({ first }) => first)),
    last: Math.max(...telling.map(({ last }) => last)),
  };
}

export const shiftCells = (cells: Cell[], months?: number): Cell[] =>
  months ? cells.map((cell) => ({ ...cell, period: shiftDate(cell.period, months) })) : cells;

export function timelineOf(all: Cell[], slice: Slice): Timeline {
  const spelt = totalsByDate(cellsOf(all, slice), slice.field);
  const cells = shiftCells(spelt, slice.shift);
  const undated = cells.every((cell) => cell.period === '');
  const placed = cells.map((cell) => (undated ? UNDATED : periodOfCell(cell, slice.by)));

  const distinct = new Map(placed.flatMap((period) => (period ? [[period.label, period]] : [])));
  const periods = [...distinct.values()].sort((a, b) => a.first - b.first);
  if (periods.length === 0) {
    throw new Problem(`These documents are dated by year only; choose yearly periods.`);
  }

  const order = new Map(periods.map((period, t) => [period.label, t]));
  const timeline: Timeline = {
    periods,
    tokens: new Float64Array(periods.length),
    documents: new Float64Array(periods.length),
    positions: new Map(),
    span: spanOf(cells.filter((_, i) => placed[i])),
    tooCoarse: 0,
  };

  cells.forEach((cell, i) => {
    const t = order.get(placed[i]?.label ?? '');
    if (t === undefined) {
      timeline.tooCoarse += cell.documents;
      return;
    }
    timeline.positions.set(spelt[i].period, t);
    timeline.tokens[t] += cell.tokens;
    timeline.documents[t] += cell.documents;
  });
  return timeline;
}
