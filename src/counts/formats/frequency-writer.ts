import { sum } from '../../math/vectors.ts';
import { abstractCount, compareCells, largestGroups } from '../cells.ts';
import { corpusId } from '../corpus-id.ts';
import {
  OTHER_GROUP,
  poolCells,
  poolGroups,
  type PackedCell,
  type PackedCorpus,
} from '../packed/packed-corpus.ts';
import { entryCount, NO_WORDS } from '../packed/packed-words.ts';
import { release } from '../packed/release.ts';
import type { CorpusProvenance } from '../provenance.ts';
import { FIELDS, FREQUENCY_FORMAT, headerEntries, type Field } from './file-header.ts';
import { columnOf, constantColumn, MAX_VALUES, type Column } from './parquet/columns.ts';
import { ROWS_PER_GROUP, wordColumns } from './parquet/word-columns.ts';
import { inWordOrder } from './parquet/word-order.ts';
import { writeParquet, type ColumnType, type RowGroup } from './parquet/write-parquet.ts';
import { recordColumns, recordRows, SAMPLING_RATE_KEY } from './record-rows.ts';

/** From this many `word` rows in a field, its sums over groups are worth their space. */
const POOLED_FROM = 5_000_000;
/** Cells that arrive in batches are kept for those sums until they hold this many entries. */
const POOL_AFTER = 2 ** 24;
/** A larger corpus is written in parts of about this many entries, each sorted by itself. */
const PART_ENTRIES = 2 ** 24;

const COLUMNS: [string, ColumnType][] = [
  ['kind', 'string'],
  ['field', 'string'],
  ['group', 'string'],
  ['period', 'string'],
  ['word', 'string'],
  ['count', 'int64'],
  ['documents', 'int64'],
  ['value', 'string'],
];

const EMPTY = constantColumn('');
const BLANK = { field: EMPTY, group: EMPTY, period: EMPTY, word: EMPTY };

export interface Compaction {
  /** Leave out words that occur fewer times than this in a field. */
  pruneBelow?: number;
  /** Keep this many of the largest groups, and pool the rest as "other". */
  maxGroups?: number;
}

export interface WriteOptions extends Compaction {
  pooledFrom?: number;
  partEntries?: number;
  /** Free each part's word counts once it is written. The corpus must not be used again. */
  usesUp?: boolean;
  signal?: AbortSignal;
}

/** A corpus whose cells come in batches, so that they need never be in memory all at once. */
export interface CorpusStream extends Omit<PackedCorpus, 'cells'> {
  /** `words` may grow with each batch. */
  batches: Iterable<PackedCell[]> | AsyncIterable<PackedCell[]>;
  /** All the cells, if they are in memory. The writer then need not keep a batch after writing it. */
  cells?: PackedCell[];
  /** Called after the last batch. */
  provenance(): CorpusProvenance;
}

const entriesOf = (cells: PackedCell[]) => sum(cells.map((cell) => entryCount(cell.words)));

/** One row for each cell. */
function* cellRows(
  kind: string,
  cells: PackedCell[],
  columnsOf: (cells: PackedCell[]) => Record<string, Column>,
): Generator<RowGroup> {
  for (let start = 0; start < cells.length; start += MAX_VALUES) {
    const some = cells.slice(start, start + MAX_VALUES);
    const columns = {
      kind: constantColumn(kind),
      field: columnOf(some.map((cell) => cell.field)),
      group: columnOf(some.map((cell) => cell.group)),
      period: columnOf(some.map((cell) => cell.period)),
      ...columnsOf(some),
    };
    yield { rows: some.length, columns };
  }
}

const totalRows = (kind: string, cells: PackedCell[]) =>
  cellRows(kind, cells, (some) => ({
    count: columnOf(some.map((cell) => cell.tokens)),
    documents: columnOf(some.map((cell) => cell.documents)),
  }));

function* wordRows(kind: string, cells: PackedCell[], words: string[], least: number) {
  for (const field of FIELDS) {
    const own = cells.filter((cell) => cell.field === field).sort(compareCells);
    if (own.length === 0) continue;
    const fixed = { kind: constantColumn(kind), field: constantColumn(field) };
    const columnsOf = wordColumns(own, words);
    const entries = own.map((cell) => cell.words);
    for (const piece of inWordOrder(entries, words.length, { least, pieceRows: ROWS_PER_GROUP })) {
      yield { rows: piece.rows.length, columns: { ...fixed, ...columnsOf(piece) } };
    }
  }
}

function metaRows(provenance: CorpusProvenance, { records }: CorpusStream): RowGroup {
  const meta = [
    ...headerEntries(FREQUENCY_FORMAT),
    ...Object.entries(provenance).filter(([, value]) => value !== undefined),
    ...(records ? [[SAMPLING_RATE_KEY, String(records.samplingRate)]] : []),
  ];
  const columns = {
    kind: constantColumn('meta'),
    word: columnOf(meta.map(([key]) => key)),
    value: columnOf(meta.map(([, value]) => value)),
  };
  return { rows: meta.length, columns };
}

/** The fields whose sums over groups are worth their space. */
export function pooledFields(
  cells: PackedCell[],
  pooledFrom = POOLED_FROM,
  rowCounts = cells.map((cell) => entryCount(cell.words)),
): Field[] {
  return FIELDS.filter((field) => {
    const groups = new Set(cells.flatMap((cell) => (cell.field === field ? cell.group : [])));
    return (
      groups.size > 1 && sum(rowCounts.filter((_, c) => cells[c].field === field)) >= pooledFrom
    );
  });
}

async function* frequencyRows(
  corpus: CorpusStream,
  { pruneBelow = 1, pooledFrom = POOLED_FROM }: WriteOptions,
): AsyncGenerator<RowGroup> {
  const { words, markers, records, cells: all } = corpus;
  const totals: PackedCell[] = [];
  const rowCounts: number[] = [];
  let pooled: PackedCell[] = [];
  let waiting: PackedCell[] = [];

  function* pooledRows(cells: PackedCell[], fields: Field[]) {
    for (const field of fields) {
      const sums = poolGroups(
        cells.filter((cell) => cell.field === field),
        words.length,
      );
      yield* wordRows('pooled-word', sums, words, pruneBelow);
      yield* totalRows('pooled-total', sums);
      // Free the sums, except where a sum of one cell shares that cell's buffer.
      const own = new Set(cells.map((cell) => cell.words));
      for (const cell of sums) if (!own.has(cell.words)) release(cell.words.small);
    }
  }

  if (all) yield* pooledRows(all, pooledFields(all, pooledFrom));
  for await (const cells of corpus.batches) {
    if (entriesOf(waiting) > Math.max(POOL_AFTER, entriesOf(pooled))) {
      [pooled, waiting] = [poolGroups([...pooled, ...waiting], words.length), []];
    }
    yield* wordRows('word', cells, words, pruneBelow);
    for (const cell of cells) {
      if (!all) waiting.push(cell);
      totals.push({ ...cell, words: NO_WORDS });
      rowCounts.push(entryCount(cell.words));
    }
  }
  if (!all) yield* pooledRows([...pooled, ...waiting], pooledFields(totals, pooledFrom, rowCounts));

  if (records) {
    const groups = new Set(totals.map((cell) => cell.group));
    yield* recordRows(records, (group) => (groups.has(group) ? group : OTHER_GROUP));
  }
  yield* totalRows('total', totals.sort(compareCells));
  for (const [set, name] of Object.keys(markers).entries()) {
    yield* cellRows('marker', totals, (some) => ({
      word: constantColumn(name),
      documents: columnOf(some.map((cell) => cell.marked[set])),
    }));
  }
  yield metaRows(storedProvenance({ ...corpus, cells: totals }, corpus.provenance()), corpus);
}

/** The provenance as a reader of the file will find it. */
export function storedProvenance(
  { markers, cells, records }: Pick<PackedCorpus, 'markers' | 'cells' | 'records'>,
  provenance: CorpusProvenance,
): CorpusProvenance {
  const sets = Object.entries(markers).map(([name, words]) => [`markers:${name}`, words.join(' ')]);
  const isWhole = records?.size === abstractCount(cells);
  const id = isWhole && {
    originalId: corpusId({ cells, records, markers }, provenance.prunedBelow),
  };
  return { prunedBelow: '1', ...id, ...provenance, ...Object.fromEntries(sets) };
}

/** Words are pruned in each batch by itself, and groups are not pooled. */
export function writeCorpusStream(
  corpus: CorpusStream,
  options: WriteOptions = {},
): Promise<Uint8Array> {
  async function* withBlanks(): AsyncGenerator<RowGroup> {
    for await (const { rows, columns } of frequencyRows(corpus, options)) {
      yield { rows, columns: { ...BLANK, ...columns } };
    }
  }
  const types = [...COLUMNS, ...(corpus.records ? recordColumns(corpus.records) : [])];
  return writeParquet(types, withBlanks(), options.signal);
}

/** The cells in parts of at most `size` entries, or of one cell. */
function* inParts(cells: PackedCell[], size: number, usesUp: boolean): Generator<PackedCell[]> {
  // Cells may share a buffer, which is freed after the last of them.
  const arraysOf = ({ words }: PackedCell) => [words.small, words.large];
  const lastUser = new Map(
    cells.flatMap((cell) => arraysOf(cell).map(({ buffer }) => [buffer, cell])),
  );

  for (let start = 0, end = 1; start < cells.length; start = end++) {
    let entries = entryCount(cells[start].words);
    while (end < cells.length && (entries += entryCount(cells[end].words)) <= size) end++;
    const part = cells.slice(start, end);
    yield part;
    for (const cell of usesUp ? part : []) {
      const spent = arraysOf(cell).filter(({ buffer }) => lastUser.get(buffer) === cell);
      release(...spent);
    }
  }
}

/** Writes a frequency file, as docs/formats.md specifies it. */
export function writePackedCorpus(
  corpus: PackedCorpus,
  provenance: CorpusProvenance,
  options: WriteOptions = {},
): Promise<Uint8Array> {
  const { maxGroups = Infinity, pruneBelow, partEntries = PART_ENTRIES, usesUp = false } = options;
  const kept = largestGroups(corpus.cells, maxGroups);
  const cells = poolCells(corpus.cells, corpus.words.length, kept).sort(compareCells);
  // Pruning needs each word's total count, so a pruned corpus is written in one part.
  const batches = inParts(cells, (pruneBelow ?? 1) > 1 ? Infinity : partEntries, usesUp);
  const stored = { ...provenance, ...(pruneBelow && { prunedBelow: String(pruneBelow) }) };
  return writeCorpusStream({ ...corpus, cells, batches, provenance: () => stored }, options);
}
