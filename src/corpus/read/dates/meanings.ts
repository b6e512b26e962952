import { formatList, formatShare } from '../../../text/format.ts';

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

/** 'the online date ("DEP", 80%) and the issue date ("DP", 20%)', or "" for an undated corpus. */
export function describeDateUses(uses: readonly DateUse[]): string {
  const total = uses.reduce((sum, { records }) => sum + records, 0);
  return formatList(
    uses.map(({ column, meaning, records }) => {
      const share = records < total / 100 ? 'under 1%' : formatShare(records / total);
      return `the ${DATE_NAMES[meaning]} ("${column}"${uses.length > 1 ? `, ${share}` : ''})`;
    }),
  );
}
