/** Says which date places a text in time. It is hardly ever the date of writing. */
import type { CorpusProvenance } from '../counts/provenance.ts';
import { DATE_NAMES, MOST_COLUMNS_NAMED, type DateMeaning } from '../corpus/read/dates/meanings.ts';
import { formatCounted, formatList, formatQuoted } from '../text/format.ts';

type Dating = Pick<CorpusProvenance, 'dateColumn' | 'dateMeaning'>;

const itemsOf = (list = '') => list.split(', ').filter(Boolean);

/** 'the online date (column “DEP”)', or null where the file does not say. */
export function dateInUse({ dateColumn, dateMeaning }: Dating): string | null {
  const columns = itemsOf(dateColumn);
  const meanings = itemsOf(dateMeaning).map((meaning) =>
    Object.hasOwn(DATE_NAMES, meaning) ? DATE_NAMES[meaning as DateMeaning] : meaning,
  );
  if (columns.length + meanings.length === 0) return null;
  const names = formatList((meanings.length > 0 ? meanings : ['date']).map((one) => `the ${one}`));
  const source = `column${columns.length > 1 ? 's' : ''} ${formatQuoted(columns)}`;
  return columns.length > 0 && columns.length <= MOST_COLUMNS_NAMED
    ? `${names} (${source})`
    : names;
}

/** −6 → "6 months earlier". */
export const describeShift = (months: number): string =>
  `${formatCounted(Math.abs(months), 'month')} ${months < 0 ? 'earlier' : 'later'}`;

/** Which date is in use, and how it was shifted. */
export function dateSentence(dating: Dating, shift = 0): string {
  const date = dateInUse(dating);
  const moved = shift === 0 ? '' : `, moved ${describeShift(shift)}`;
  return date
    ? `Texts are dated by ${date}${moved}.`
    : `Texts have the dates of their source${moved}; the file does not say what those dates mark.`;
}
