import * as v from 'valibot';
import { parseJson } from '../../text/json.ts';
import type { AbstractRecords } from '../abstract-records.ts';
import { PackedRecords, type Hash } from '../packed/packed-records.ts';
import { damaged, decoding, type OpenFile } from './open-file.ts';
import { binaryColumn, columnOf, constantColumn, MAX_VALUES } from './parquet/columns.ts';
import type { ColumnType, RowGroup } from './parquet/write-parquet.ts';

/** The kinds of row that hold the records. */
export const RECORD_KINDS = ['style-word', 'record'];
export const SAMPLING_RATE_KEY = 'samplingRate';
export const GROUP_RATES_KEY = 'groupSamplingRates';
const groupRatesSchema = v.array(
  v.tuple([v.string(), v.pipe(v.number(), v.gtValue(0), v.maxValue(1))]),
);

const COLUMNS = ['group', 'period', 'count', 'key', 'doi_key', 'style'];
const COVARIATE = 'covariate:';
const KEY_BYTES = 8;
const NO_STYLE = new Uint8Array();

/** The columns that only `record` rows use. */
export function recordColumns({ covariates }: PackedRecords): [string, ColumnType][] {
  return [
    ['key', 'binary'],
    ['doi_key', 'binary'],
    ['title_key', 'binary'],
    ['style', 'binary'],
    ...[...covariates.keys()].map((name): [string, ColumnType] => [COVARIATE + name, 'string']),
  ];
}

/** The groups of which more than the usual sample is kept, with their rates. */
function higherRates(records: PackedRecords, storedGroup: (group: string) => string) {
  const rates = new Map<string, number>();
  for (const code of new Set(
    records.group.codes.subarray(0, records.samplingRate < 1 ? records.size : 0),
  )) {
    const group = storedGroup(records.group.levels.values[code]);
    rates.set(group, Math.min(records.rateOf(code), rates.get(group) ?? 1));
  }
  return [...rates].filter(([, rate]) => rate > records.samplingRate).sort();
}

/** @param storedGroup The group under which a record's own is counted in the file. */
export function* recordRows(
  records: PackedRecords,
  storedGroup: (group: string) => string,
): Generator<RowGroup> {
  const { styleWords, doiKeys, titleKeys } = records;
  const higher = higherRates(records, storedGroup);
  if (higher.length > 0) {
    const [word, value] = [GROUP_RATES_KEY, JSON.stringify(higher)].map((text) => columnOf([text]));
    yield { rows: 1, columns: { kind: constantColumn('meta'), word, value } };
  }
  yield {
    rows: styleWords.length,
    columns: {
      kind: constantColumn('style-word'),
      word: columnOf(styleWords),
      count: columnOf(styleWords.map((_, place) => place)),
    },
  };

  for (let first = 0; first < records.size; first += MAX_VALUES) {
    const rows = Math.min(MAX_VALUES, records.size - first);
    const places = Array.from({ length: rows }, (_, row) => first + row);
    const keyColumn = ({ buffer }: Int32Array, isPresent?: (row: number) => boolean) =>
      binaryColumn(rows, new Uint8Array(buffer), (row) => KEY_BYTES * (first + row), isPresent);
    const hasDoi = (i: number) => (doiKeys[2 * i] | doiKeys[2 * i + 1]) !== 0;
    const hasTitle = (i: number) => (titleKeys[2 * i] | titleKeys[2 * i + 1]) !== 0;
    const covariates = [...records.covariates].map(([name, column]) => [
      COVARIATE + name,
      columnOf(places.map((i) => column.at(i) || null)),
    ]);

    yield {
      rows,
      columns: {
        kind: constantColumn('record'),
        field: constantColumn('abstract'),
        group: columnOf(places.map((i) => storedGroup(records.group.at(i)))),
        period: columnOf(places.map((i) => records.period.at(i))),
        count: columnOf(records.length.subarray(first, first + rows)),
        key: keyColumn(records.keys),
        doi_key: keyColumn(doiKeys, (row) => hasDoi(first + row)),
        title_key: keyColumn(titleKeys, (row) => hasTitle(first + row)),
        style: binaryColumn(
          rows,
          records.style,
          (row) => records.styleStarts[first + row],
          (row) => records.isSampled(first + row),
        ),
        ...Object.fromEntries(covariates),
      },
    };
  }
}

function hashOf(bytes: unknown): Hash {
  if (bytes === null || bytes === undefined) return { low: 0, high: 0 };
  if (!(bytes instanceof Uint8Array) || bytes.length !== KEY_BYTES) throw new RangeError('no key');
  return {
    low: bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes[3] << 24),
    high: bytes[4] | (bytes[5] << 8) | (bytes[6] << 16) | (bytes[7] << 24),
  };
}

/** Empty where the file has no records that can be used. */
async function readStyleWords({ table }: OpenFile): Promise<string[]> {
  if (!COLUMNS.every((column) => table.columns.includes(column))) return [];
  const words = new Map<number, string>();
  for await (const { word, count } of table.read(['style-word'], ['word', 'count'])) {
    for (let i = 0; i < word.length; i++) words.set(Number(count[i]), String(word[i]));
  }
  const list = Array.from({ length: words.size }, (_, place) => words.get(place));
  // Another tool may have kept the rows of some words only, and the codes are then meaningless.
  return list.every((word) => word !== undefined) ? list : [];
}

async function readRecords(
  file: OpenFile,
  withTitles: boolean,
): Promise<PackedRecords | undefined> {
  const { table, meta, name } = file;
  const styleWords = await readStyleWords(file);
  if (styleWords.length === 0) return undefined;

  const records = new PackedRecords(styleWords);
  records.samplingRate = Number(meta[SAMPLING_RATE_KEY] ?? 1);
  const listed = parseJson(meta[GROUP_RATES_KEY] ?? '[]');
  if (!(records.samplingRate > 0 && records.samplingRate <= 1) || !v.is(groupRatesSchema, listed)) {
    throw damaged(name, 'its sampling rate is not between 0 and 1');
  }

  const [fileRate, groupRates] = [records.samplingRate, new Map(listed)];
  const covariates = table.columns.filter((column) => column.startsWith(COVARIATE));
  const titles = table.columns.filter((column) => withTitles && column === 'title_key');
  for await (const rows of table.read(['record'], [...COLUMNS, ...titles, ...covariates])) {
    const first = records.size;
    const { group, period, count, key, doi_key: doiKey, style } = rows;
    for (let row = 0; row < count.length; row++) {
      const length = Number(count[row]);
      const own = String(group[row] ?? '');
      if (fileRate < 1) records.limitRate(own, groupRates.get(own) ?? fileRate);
      const i = records.add({
        period: String(period[row] ?? ''),
        group: own,
        length,
        key: hashOf(key[row]),
        doiKey: hashOf(doiKey[row]),
        titleKey: hashOf(rows.title_key?.[row]),
        style: (style[row] as Uint8Array | null) ?? NO_STYLE,
      });
      if (!(length >= 1) || !key[row] || (records.isSampled(i) && !style[row])) {
        throw damaged(name, 'the record of an abstract is incomplete');
      }
    }
    for (const column of covariates) {
      const [covariate, values] = [column.slice(COVARIATE.length), rows[column]];
      for (let row = 0; row < values.length; row++) {
        const value = String(values[row] ?? '');
        if (value) records.setCovariate(first + row, covariate, value);
      }
    }
  }
  return records.size > 0 ? records : undefined;
}

export function countRecords(file: OpenFile): Promise<number> {
  return decoding(file.name, async () => {
    let count = 0;
    if ((await readStyleWords(file)).length === 0) return count;
    for await (const { kind } of file.table.read(['record'], [])) count += kind.length;
    return count;
  });
}

/** The file's records, if it has any. After a merge with an older file, some abstracts have none. */
export const readPackedRecords = (file: OpenFile): Promise<PackedRecords | undefined> =>
  decoding(file.name, () => readRecords(file, true));

/** The same as estimators read them, which need no keys of titles. */
export const readAbstractRecords = (file: OpenFile): Promise<AbstractRecords | null> =>
  decoding(file.name, async () => (await readRecords(file, false))?.unpack() ?? null);
