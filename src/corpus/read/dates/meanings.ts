import { sum } from '../../../math/vectors.ts';
import { formatCounted, formatList, formatShare } from '../../../text/format.ts';

/** What a date column says happened to a paper on that day. */
export type DateMeaning =
  'online' | 'published' | 'issue' | 'received' | 'accepted' | 'revised' | 'unknown';

/** How many records took their date from a column. */
export interface DateUse {
  column: string;
  meaning: DateMeaning;
  records: number;
}

export const DATE_NAMES: Record<DateMeaning, string> = {
  online: 'online date',
  published: 'publication date',
  issue: 'issue date',
  received: 'date received',
  accepted: 'date accepted',
  revised: 'date of the last version',
  unknown: 'date',
};

/** The two lists as one, commonest column first. */
export function addDateUses(first: readonly DateUse[], second: readonly DateUse[]): DateUse[] {
  const sums: DateUse[] = [];
  for (const use of [...first, ...second]) {
    const same = sums.find(
      ({ column, meaning }) => column === use.column && meaning === use.meaning,
    );
    if (same) same.records += use.records;
    else sums.push({ ...use });
  }
  return sums.sort((a, b) => b.records - a.records);
}

/** A sentence names up to this many columns. Beyond it, it only gives their number. */
export const MOST_COLUMNS_NAMED = 3;

/** 'the online date ("DEP", 80%) and the issue date ("DP", 20%)', or "" for an undated corpus. */
export function describeDateUses(uses: readonly DateUse[]): string {
  const recordsOf = (some: readonly DateUse[]) => sum(some.map(({ records }) => records));
  const meanings = [...new Set(uses.map(({ meaning }) => meaning))];
  return formatList(
    meanings.map((meaning) => {
      const own = uses.filter((use) => use.meaning === meaning);
      const columns =
        own.length > MOST_COLUMNS_NAMED
          ? formatCounted(own.length, 'column')
          : own.map(({ column }) => `"${column}"`).join(' or ');
      const part = recordsOf(own) / recordsOf(uses);
      const share = part < 0.01 ? 'under 1%' : formatShare(part);
      if (meaning === 'unknown' && meanings.length === 1)
        return own.length > MOST_COLUMNS_NAMED ? columns : `the column ${columns}`;
      return `the ${DATE_NAMES[meaning]} (${columns}${meanings.length > 1 ? `, ${share}` : ''})`;
    }),
  );
}
