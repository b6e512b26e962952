import { sum } from '../../math/vectors.ts';
import { once } from '../../once.ts';
import { Problem } from '../../problem.ts';
import type { AbstractRecords } from '../abstract-records.ts';
import { abstractCount, compareCells, type Cell } from '../cells.ts';
import type { CorpusProvenance } from '../provenance.ts';
import type { Database } from '../sql/database.ts';
import { FIELDS, FREQUENCY_FORMAT, type Field } from './file-header.ts';
import { damaged, decoding, openFile, type OpenFile } from './open-file.ts';
import {
  countRecords,
  readAbstractRecords,
  RECORD_KINDS,
  GROUP_RATES_KEY,
  SAMPLING_RATE_KEY,
} from './record-rows.ts';

export { groupSizes, type Cell } from '../cells.ts';
export type { CorpusProvenance } from '../provenance.ts';

/** What a frequency file says of itself, and its totals. */
export interface CorpusHeader {
  provenance: CorpusProvenance;
  cells: Cell[];
  /** The fields whose `pooled-word` rows can stand in for the sum over all groups. */
  pooled?: Field[];
  /** Whether every abstract has a record. */
  hasRecords?: boolean;
}

/** All of a frequency file except its word counts. */
export interface CorpusOverview extends CorpusHeader {
  /** Read on the first call. Null unless every abstract has a record. */
  records(): Promise<AbstractRecords | null>;
}

/** A frequency file that is open in DuckDB. */
export interface Corpus extends CorpusOverview {
  /** Its name in SQL. */
  file: string;
}

const PERIOD = /^(\d{4}(-(0[1-9]|1[0-2]))?)?$/;

export const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

/** Other tools may write an empty group or period as null, and one cell as several rows. */
async function readTotals({ name, table }: OpenFile, kind: string): Promise<Cell[]> {
  const read: Cell[] = [];
  for await (const rows of table.read([kind], ['field', 'group', 'period', 'count', 'documents'])) {
    for (let i = 0; i < rows.kind.length; i++) {
      const cell = {
        field: rows.field[i] as Field,
        group: String(rows.group[i] ?? ''),
        period: String(rows.period[i] ?? ''),
        tokens: Number(rows.count[i] ?? NaN),
        documents: Number(rows.documents[i] ?? NaN),
      };
      if (!FIELDS.includes(cell.field)) throw damaged(name, 'a total is of an unknown field');
      if (!PERIOD.test(cell.period)) throw damaged(name, 'a period is neither a month nor a year');
      if (!isCount(cell.tokens) || !isCount(cell.documents)) {
        throw damaged(name, 'a total is missing, negative or not a whole number');
      }
      if (cell.tokens > 0 || cell.documents > 0) read.push(cell);
    }
  }

  const all: Cell[] = [];
  for (const cell of read.sort(compareCells)) {
    const last = all.at(-1);
    if (last && compareCells(last, cell) === 0) {
      last.tokens += cell.tokens;
      last.documents += cell.documents;
    } else all.push(cell);
  }
  if (all.some(({ tokens, documents }) => documents === 0 || documents > tokens)) {
    throw damaged(name, 'a period has words but no documents, or more documents than words');
  }
  return all;
}

/** The provenance and the totals of an open frequency file. */
export async function readHeader(file: OpenFile): Promise<CorpusHeader> {
  const { name } = file;
  const cells = await decoding(name, () => readTotals(file, 'total'));
  if (cells.length === 0) {
    throw new Problem(`${name} holds no counts, or it is damaged; count the corpus again.`);
  }

  // Another tool may have added or removed groups, and left the pooled rows as they were.
  const pooledCells = await decoding(name, () => readTotals(file, 'pooled-total'));
  const tokensOf = (some: Cell[], field: Field) =>
    sum(some.map((cell) => (cell.field === field ? cell.tokens : 0)));
  const pooled = FIELDS.filter((field) => {
    const tokens = tokensOf(pooledCells, field);
    return tokens > 0 && tokens === tokensOf(cells, field);
  });

  // An edited copy keeps the entries of the file that it was made from, but is another corpus.
  const ignored = [SAMPLING_RATE_KEY, GROUP_RATES_KEY, ...(file.verified ? [] : ['originalId'])];
  const entries = Object.entries(file.meta).filter(([key]) => !ignored.includes(key));
  const hasRecords = (await countRecords(file)) === abstractCount(cells);
  return { provenance: { name, ...Object.fromEntries(entries) }, cells, pooled, hasRecords };
}

/** Opens a frequency file without DuckDB. The bytes may be given away afterwards. */
export async function readFrequencyFile(bytes: Uint8Array, name: string): Promise<CorpusOverview> {
  const file = await openFile(bytes, name, FREQUENCY_FORMAT);
  const header = await readHeader(file);
  return { ...header, records: header.hasRecords ? recordReader(file) : async () => null };
}

function recordReader({ table, ...file }: OpenFile): CorpusOverview['records'] {
  const copy = { ...file, table: table.copyOf(RECORD_KINDS) };
  return once(() => readAbstractRecords(copy));
}

/** Opens a frequency file for SQL too. DuckDB takes the bytes over. */
export async function openFrequencyFile(
  db: Database,
  bytes: Uint8Array,
  name: string,
): Promise<Corpus> {
  return { ...(await readFrequencyFile(bytes, name)), file: await db.addFile(bytes) };
}
