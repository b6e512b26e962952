/** Codes are 16 bits wide, so a coded column can hold no more values, and a row group no more rows. */
export const MAX_VALUES = 2 ** 16;

/** A column as a list of values and a code for each row that is not null. */
export interface CodedColumn {
  /** With none every row is null, and with one `codes` may be left empty. */
  values: (string | number)[];
  codes: Uint16Array;
  /** 0 for a null row and 1 for others. Needed only where there are both. */
  present?: Uint8Array;
  /** In place of codes: for how many rows each value stands, in turn. */
  runs?: number[];
  /** The values are in the order of their UTF-8 bytes. */
  isSorted?: boolean;
}

/** A column whose values are in Parquet's plain encoding. */
export interface PlainColumn {
  plain: Uint8Array;
  present: Uint8Array;
}

export type Column = CodedColumn | PlainColumn;

export function constantColumn(value: string): CodedColumn {
  return { values: [value], codes: new Uint16Array() };
}

export function runColumn(values: string[], runs: number[]): CodedColumn {
  return { values, runs, codes: new Uint16Array() };
}

/** Makes the rows with this code null. The column's codes are overwritten. */
export function withNulls(column: CodedColumn, nullCode: number): CodedColumn {
  const { values, codes } = column;
  if (!codes.includes(nullCode)) return column;
  const present = new Uint8Array(codes.length);
  let size = 0;
  for (let i = 0; i < codes.length; i++) {
    present[i] = Number(codes[i] !== nullCode);
    codes[size] = codes[i];
    size += present[i];
  }
  const known = codes.subarray(0, size);
  return size === 0 ? { values: [], codes: known } : { values, codes: known, present };
}

/** Texts or numbers. NaN, null and undefined are all null. */
export function columnOf(items: ArrayLike<string | number | null | undefined>): CodedColumn {
  const places = new Map<string | number, number>();
  const codes = new Uint16Array(items.length);
  const present = new Uint8Array(items.length);
  let size = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (item === null || item === undefined || Number.isNaN(item)) continue;
    let code = places.get(item);
    if (code === undefined) places.set(item, (code = places.size));
    codes[size++] = code;
    present[i] = 1;
  }
  const column = { values: [...places.keys()], codes: codes.subarray(0, size) };
  return size === items.length || size === 0 ? column : { ...column, present };
}

/** Row `i` holds `bytes` from `start(i)` up to `start(i + 1)`, unless `isPresent` says that it is null. */
export function binaryColumn(
  rows: number,
  bytes: Uint8Array,
  start: (row: number) => number,
  isPresent: (row: number) => boolean = () => true,
): PlainColumn {
  const plain = new Uint8Array(4 * rows + start(rows) - start(0));
  const view = new DataView(plain.buffer);
  const present = new Uint8Array(rows);
  let at = 0;
  for (let row = 0; row < rows; row++) {
    if (!isPresent(row)) continue;
    const [from, to] = [start(row), start(row + 1)];
    present[row] = 1;
    view.setUint32(at, to - from, true);
    at += 4;
    for (let i = from; i < to; i++) plain[at++] = bytes[i];
  }
  return { plain: plain.subarray(0, at), present };
}

export function booleanColumn(items: (boolean | null)[]): PlainColumn {
  const known = items.filter((item) => item !== null);
  const plain = new Uint8Array(Math.ceil(known.length / 8));
  known.forEach((item, i) => (plain[i >> 3] |= Number(item) << (i & 7)));
  return { plain, present: Uint8Array.from(items, (item) => Number(item !== null)) };
}
