import type { Factor } from '../abstract-records.ts';
import { Dictionary } from './dictionary.ts';

/** A column is compared by this many of its values, the largest. The rest are `OTHER_LEVEL`. */
const MAX_LEVELS = 10_000;
/** Bounds the memory for a column in which every abstract has a value of its own. */
const MAX_STORED_LEVELS = 2_000_000;
const OTHER_LEVEL = 'other';
/** A longer value is cut, so that a column of prose cannot put texts into the file. */
const MAX_CHARACTERS = 120;
const MAX_BINS = 5;

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const MISSING = /^(N\/A|NaN|null|None|\\N)$/i;
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** The last word of a column's name, where its numbers name things: "journal", "sourceId", "ISSN". */
const NAMES_THINGS =
  /(?:^|[^a-z])(?:(?!paid)[a-z]*ids?|e?issn(?:.?l)?|isbn|doi|[a-z]*codes?|key|identifier|zip|asjc|journal|source|venue|publisher|funder|institution|category|group|cluster|topic|country|type)$/;

/** A number keeps all its digits, since it may be an id. Data frames write whole ones with ".0". */
function storedValue(text: string): string {
  const value = text.trim();
  if (MISSING.test(value)) return '';
  return value
    .replace(/^(-?\d+)\.0+$/, '$1')
    .slice(0, MAX_CHARACTERS)
    .replace(LONE_SURROGATE, '\ufffd');
}

/** The code under which a covariate's value is stored. */
export function levelCode(levels: Dictionary, text: string): number {
  const known = levels.find(text);
  if (known !== undefined) return known;
  const value = storedValue(text);
  return (
    levels.find(value) ?? levels.add(levels.values.length < MAX_STORED_LEVELS ? value : OTHER_LEVEL)
  );
}

/** Splits ascending items into runs whose sizes are as even as whole items allow. */
function quantileBins<Item extends { size: number }>(items: Item[]): Item[][] {
  const bins: Item[][] = [[]];
  let left = items.reduce((sum, { size }) => sum + size, 0);
  let filled = 0;
  for (const item of items) {
    const target = left / (MAX_BINS - bins.length + 1);
    if (filled > 0 && bins.length < MAX_BINS && filled + item.size / 2 > target) {
      bins.push([]);
      left -= filled;
      filled = 0;
    }
    bins[bins.length - 1].push(item);
    filled += item.size;
  }
  return bins;
}

interface Level {
  value: string;
  code: number;
  size: number;
}

/**
 * Whether a numeric column holds ids and not quantities. Its name may say so, or its values have
 * leading zeros, or they are long and repeat without being mostly round numbers.
 */
function areIds(name: string, levels: Level[]): boolean {
  if (NAMES_THINGS.test(name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase())) return true;
  if (levels.some(({ value }) => /^0\d+$/.test(value))) return true;
  if (!levels.every(({ value }) => /^\d{5,}$/.test(value))) return false;
  const sizeOf = (some: Level[]) => some.reduce((sum, { size }) => sum + size, 0);
  const round = levels.filter(({ value }) => value.endsWith('00'));
  return sizeOf(levels) >= 2 * levels.length && sizeOf(round) < sizeOf(levels) / 2;
}

/** Writes fractions with the fewest digits, from three, that tell all these numbers apart. */
function shortWriter(numbers: number[]): (number: number) => string {
  const withDigits = (digits: number) => (number: number) =>
    String(Number.isInteger(number) ? number : Number(number.toPrecision(digits)));
  let digits = 3;
  while (new Set(numbers.map(withDigits(digits))).size < new Set(numbers).size) digits++;
  return withDigits(digits);
}

/** Up to five ascending ranges of about equal size, such as "3–4", with the codes that each holds. */
function ranges(levels: Level[]): [string, number[]][] {
  const items: { number: number; codes: number[]; size: number }[] = [];
  for (const { value, code, size } of levels.toSorted((a, b) => +a.value - +b.value)) {
    if (items.at(-1)?.number !== +value) items.push({ number: +value, codes: [], size: 0 });
    items[items.length - 1].codes.push(code);
    items[items.length - 1].size += size;
  }
  const bins = items.length > MAX_BINS ? quantileBins(items) : items.map((item) => [item]);
  const ends = bins.map((bin) => [bin[0].number, bin[bin.length - 1].number]);
  const write = shortWriter(ends.flat());
  return ends.map(([first, last], i) => [
    first === last ? write(first) : [first, last].map(write).join(first < 0 ? ' to ' : '–'),
    bins[i].flatMap(({ codes }) => codes),
  ]);
}

/** Values of equal size are ranked by their text, so that the order of the records decides nothing. */
function largest(levels: Level[]): [string, number[]][] {
  const ranked = levels.toSorted((a, b) => b.size - a.size || (a.value < b.value ? -1 : 1));
  return [
    ...ranked.slice(0, MAX_LEVELS).map(({ value, code }): [string, number[]] => [value, [code]]),
    [OTHER_LEVEL, ranked.slice(MAX_LEVELS).map(({ code }) => code)],
  ];
}

/**
 * A column as abstracts are compared by it: quantities in ranges, and of very many values the
 * largest. Files keep the values themselves, so that a grown corpus equals one counted at once.
 */
export function comparedLevels(name: string, factor: Factor): Factor {
  const sizes = new Uint32Array(factor.levels.length);
  for (const code of factor.codes) sizes[code]++;
  const levels = factor.levels
    .map((value, code) => ({ value, code, size: sizes[code] }))
    .filter(({ value }) => value !== '');
  // R writes a missing number as NA, which in a column of text is Namibia.
  const stated = levels.filter(({ value }) => value !== 'NA');
  const areQuantities =
    stated.length > 0 && stated.every(({ value }) => NUMBER.test(value)) && !areIds(name, stated);
  if (!areQuantities && levels.length <= MAX_LEVELS) return factor;

  const merged = new Dictionary(['']);
  const codeOf = new Uint32Array(factor.levels.length);
  for (const [value, codes] of areQuantities ? ranges(stated) : largest(levels)) {
    const own = merged.add(value);
    for (const code of codes) codeOf[code] = own;
  }
  return { levels: merged.values, codes: factor.codes.map((code) => codeOf[code]) };
}
