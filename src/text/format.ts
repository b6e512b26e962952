const wholeNumber = new Intl.NumberFormat('en-US');
const list = new Intl.ListFormat('en-GB');

/** 12345 → "12,345". */
export const formatCount = (count: number): string => wholeNumber.format(Math.round(count));

/** 0.123 → "12%", or "12.3%" with one digit. */
export const formatShare = (share: number, digits = 0): string =>
  `${(100 * share).toFixed(digits)}%`;

/** (2, "word") → "2 words". */
export const formatCounted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

/** ["a", "b", "c"] → "a, b and c". */
export const formatList = (items: string[]): string => list.format(items);

/** 2500000 → "2.5 MB". */
export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.max(0, Math.floor(Math.log10(bytes) / 3)));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${['B', 'kB', 'MB', 'GB'][power]}`;
}

/** (0.121, 0.346) → "12% to 35%". The ends are rounded like any share, so that they match a table's. */
export function formatInterval({ low, high }: { low: number; high: number }): string {
  return `${formatShare(low)} to ${formatShare(high)}`;
}

/** “a”, “b” and “c”: for names that could be misread as part of the sentence. */
export const formatQuoted = (names: string[]): string =>
  formatList(names.map((name) => `“${name}”`));

/** "4.5% (2.4% to 8.3%)". With its interval, since a bare 0% would read as proof. */
export const formatRate = ({
  value,
  low,
  high,
}: Record<'value' | 'low' | 'high', number>): string =>
  `${formatShare(value, 1)} (${formatShare(low, 1)} to ${formatShare(high, 1)})`;

/** 1234.5 → "1,235", and 1.2345 → "1.23". */
export const formatAmount = (value: number): string =>
  value.toLocaleString(
    'en-US',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

/** 2.5 → "2.5×". */
export const formatRatio = (ratio: number): string =>
  ratio === Infinity ? '∞' : `${ratio < 1 ? Number(ratio.toPrecision(2)) : formatAmount(ratio)}×`;

/** −0.12 → "−12%". */
export function formatChange(change: number): string {
  if (Number.isNaN(change)) return '–';
  const percent = change.toLocaleString('en-US', { style: 'percent', signDisplay: 'exceptZero' });
  return percent.replace('-', '−');
}

const MOST_NAMED = 6;

/** As `formatList`, but a long list ends in "and 12 others". */
export function formatFirstFew(items: string[]): string {
  const more = items.length - MOST_NAMED;
  return formatList(
    more > 1 ? [...items.slice(0, MOST_NAMED), formatCounted(more, 'other')] : items,
  );
}

/** A count to two digits: "2,900". */
export const formatRoughly = (count: number): string =>
  formatCount(Math.max(1, Number(count.toPrecision(2))));
