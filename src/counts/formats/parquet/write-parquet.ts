import { ByteWriter } from 'hyparquet-writer/src/bytewriter.js';
import { writeRleBitPackedHybrid } from 'hyparquet-writer/src/encoding.js';
import { writeMetadata } from 'hyparquet-writer/src/metadata.js';
import { serializeTCompactProtocol } from 'hyparquet-writer/src/thrift.js';
import { writeUtf8 } from '../../../text/utf8.ts';
import { release } from '../../packed/release.ts';
import { CREATED_BY, writeChecksum } from './checksum.ts';
import type { CodedColumn, Column } from './columns.ts';
import { loadZstd, type Zstd } from './zstd.ts';

// Taken from the function, since hyparquet-writer has its own version of hyparquet.
type Metadata = Parameters<typeof writeMetadata>[1];
type SchemaElement = Metadata['schema'][number];
type RowGroupMetadata = Metadata['row_groups'][number];
type ColumnChunk = RowGroupMetadata['columns'][number];

const MAGIC = 0x31524150;
// Numbers from the Parquet specification.
const [DATA_PAGE, DICTIONARY_PAGE] = [0, 2];
const [PLAIN, RLE, RLE_DICTIONARY] = [0, 3, 8];
const PAUSE_AFTER_MS = 200;

const TYPES = {
  string: { type: 'BYTE_ARRAY', converted_type: 'UTF8' },
  binary: { type: 'BYTE_ARRAY' },
  int32: { type: 'INT32' },
  int64: { type: 'INT64' },
  double: { type: 'DOUBLE' },
  boolean: { type: 'BOOLEAN' },
} as const;

export type ColumnType = keyof typeof TYPES;

/** Some rows, by column. Every row is null in a column that is left out. */
export interface RowGroup {
  rows: number;
  columns: Record<string, Column>;
}

const NULLS: CodedColumn = { values: [], codes: new Uint16Array() };

function dictionaryPage({ values }: CodedColumn, type: ColumnType): Uint8Array {
  const size = values.reduce<number>(
    (n, v) => n + 8 + (typeof v === 'string' ? 3 * v.length : 0),
    0,
  );
  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const value of values) {
    if (typeof value === 'string') {
      const written = writeUtf8(value, bytes, at + 4);
      view.setUint32(at, written, true);
      at += 4 + written;
    } else {
      // Little-endian, so the first four bytes of an int64 are its int32.
      if (type === 'double') view.setFloat64(at, value, true);
      else view.setBigInt64(at, BigInt(Math.round(value)), true);
      at += type === 'int32' ? 4 : 8;
    }
  }
  return bytes.subarray(0, at);
}

/** Fresh memory is slow to touch, so writers are used again. */
function rewind(writer: ByteWriter): void {
  writer.offset = writer.index = 0;
}

function appendRun(page: ByteWriter, length: number, code: number, width = 8): void {
  page.appendVarInt(length << 1);
  for (let bit = 0; bit < width; bit += 8) page.appendUint8((code >> bit) & 255);
}

/** A data page opens with the definition levels, which say which rows are null. */
function startDataPage(page: ByteWriter, column: Column, rows: number): void {
  rewind(page);
  page.appendUint32(0);
  if (column.present) writeRleBitPackedHybrid(page, column.present, 1);
  else appendRun(page, rows, Number('plain' in column || column.values.length > 0));
  page.view.setUint32(0, page.offset - 4, true);
}

function appendCodes(page: ByteWriter, { values, codes, runs }: CodedColumn, rows: number): void {
  // Codes of whole bytes need no packing, and Zstandard finds more in them.
  const width = values.length > 256 ? 16 : 8;
  page.appendUint8(width);
  if (values.length === 1) appendRun(page, codes.length || rows, 0);
  else if (runs) runs.forEach((length, code) => appendRun(page, length, code, width));
  else if (codes.length > 0) {
    const eights = Math.ceil(codes.length / 8);
    page.appendVarInt((eights << 1) | 1);
    const { buffer, byteOffset, byteLength } = codes;
    page.appendBytes(
      width === 8 ? new Uint8Array(codes) : new Uint8Array(buffer, byteOffset, byteLength),
    );
    page.appendBytes(new Uint8Array(((8 * eights - codes.length) * width) / 8));
  }
}

/** With these, a query for one kind, field or group skips the row groups that lack it. */
function boundsOf({ values, present, isSorted }: CodedColumn) {
  const [first, last] = [values[0], values.at(-1)];
  if (present || typeof first !== 'string' || !(isSorted || values.length === 1)) return undefined;
  return { min_value: first, max_value: last, null_count: 0n };
}

class FileWriter {
  private readonly file = new ByteWriter();
  private readonly page = new ByteWriter();
  /** What came before `file`. One buffer that doubles would at times hold the file thrice. */
  private readonly pieces: Uint8Array[] = [];
  private piecesSize = 0;
  private readonly groups: RowGroupMetadata[] = [];

  constructor(
    private readonly types: [name: string, type: ColumnType][],
    private readonly zstd: Zstd,
  ) {
    this.file.appendUint32(MAGIC);
  }

  addRowGroup({ rows, columns }: RowGroup): void {
    const chunks = this.types.map(([name, type]) =>
      this.addChunk(name, type, columns[name] ?? NULLS, rows),
    );
    this.groups.push({
      columns: chunks,
      num_rows: BigInt(rows),
      total_byte_size: chunks.reduce(
        (n, c) => n + (c.meta_data?.total_uncompressed_size ?? 0n),
        0n,
      ),
    });
    this.endPiece();
  }

  finish(): Uint8Array {
    const columns = this.types.map(([name, type]): SchemaElement => ({
      name,
      repetition_type: 'OPTIONAL',
      ...TYPES[type],
    }));
    writeMetadata(this.file, {
      version: 1,
      created_by: CREATED_BY,
      schema: [{ name: 'root', num_children: columns.length }, ...columns],
      num_rows: this.groups.reduce((rows, group) => rows + group.num_rows, 0n),
      row_groups: this.groups,
      metadata_length: 0,
    });
    this.file.appendUint32(MAGIC);
    this.endPiece();

    const bytes = new Uint8Array(this.piecesSize);
    let at = 0;
    for (const piece of this.pieces) {
      bytes.set(piece, at);
      at += piece.length;
      release(piece);
    }
    return bytes;
  }

  private get offset(): number {
    return this.piecesSize + this.file.offset;
  }

  private endPiece(): void {
    this.pieces.push(this.file.getBytes().slice());
    this.piecesSize += this.file.offset;
    rewind(this.file);
  }

  private addChunk(name: string, type: ColumnType, column: Column, rows: number): ColumnChunk {
    const start = this.offset;
    const isCoded = 'values' in column;
    const dictionarySize = isCoded
      ? this.addPage(DICTIONARY_PAGE, dictionaryPage(column, type), {
          field_7: { field_1: column.values.length, field_2: PLAIN },
        })
      : 0;

    const dataStart = this.offset;
    startDataPage(this.page, column, rows);
    if (isCoded) appendCodes(this.page, column, rows);
    else this.page.appendBytes(column.plain);
    const encoding = isCoded ? RLE_DICTIONARY : PLAIN;
    const dataSize = this.addPage(DATA_PAGE, this.page.getBytes(), {
      field_5: { field_1: rows, field_2: encoding, field_3: RLE, field_4: RLE },
    });

    return {
      file_offset: BigInt(start),
      meta_data: {
        type: TYPES[type].type,
        encodings: isCoded ? ['PLAIN', 'RLE', 'RLE_DICTIONARY'] : ['PLAIN', 'RLE'],
        path_in_schema: [name],
        codec: 'ZSTD',
        num_values: BigInt(rows),
        total_compressed_size: BigInt(this.offset - start),
        total_uncompressed_size: BigInt(dictionarySize + dataSize),
        dictionary_page_offset: isCoded ? BigInt(start) : undefined,
        data_page_offset: BigInt(dataStart),
        statistics: isCoded ? boundsOf(column) : undefined,
      },
    };
  }

  /** Returns the page's size before compression, header included. */
  private addPage(type: number, bytes: Uint8Array, details: object): number {
    const start = this.file.offset;
    const compressed = this.zstd.compress(bytes);
    const header = { field_1: type, field_2: bytes.length, field_3: compressed.length, ...details };
    serializeTCompactProtocol(this.file, header);
    const size = this.file.offset - start + bytes.length;
    this.file.appendBytes(compressed);
    return size;
  }
}

/**
 * The project's only Parquet writer. It takes columns that are encoded already, because
 * hyparquet-writer's entry point wants a string or a BigInt for every value; the `parquet-writer`
 * benchmark measures what that would cost. A row group's arrays may be reused for the next one.
 */
export async function writeParquet(
  types: [name: string, type: ColumnType][],
  rowGroups: Iterable<RowGroup> | AsyncIterable<RowGroup>,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const writer = new FileWriter(types, await loadZstd());
  let paused = performance.now();
  for await (const group of rowGroups) {
    writer.addRowGroup(group);
    if (signal && performance.now() - paused > PAUSE_AFTER_MS) {
      // Lets a Cancel message arrive.
      await new Promise((resolve) => setTimeout(resolve));
      paused = performance.now();
    }
    signal?.throwIfAborted();
  }
  return writeChecksum(writer.finish());
}
