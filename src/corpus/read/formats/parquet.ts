import { parquetMetadataAsync, parquetReadObjects, parquetSchema } from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { Problem } from '../../../problem.ts';
import { seekable, type Content } from '../content.ts';
import { DamagedFile } from '../damage.ts';
import { MAX_PARQUET_BYTES, MEGABYTE } from '../limits.ts';
import { inParts, type Table } from '../table.ts';

/** Read by themselves, so that a preview does not decode a whole row group. */
const FIRST_ROWS = 200;

export async function openParquet(content: Content): Promise<Table> {
  const { name } = content;
  const source = await seekable(content, MAX_PARQUET_BYTES);
  if (!source) throw new Problem(`${name} is a large Parquet file in an archive; unpack it first.`);

  const file = {
    byteLength: source.size,
    slice: (start: number, end?: number) => source.slice(start, end).arrayBuffer(),
  };
  const refuse = (): never => {
    throw new DamagedFile(`${name} is a Parquet file that is cut off or damaged; copy it again.`);
  };
  const metadata = await parquetMetadataAsync(file).catch(refuse);
  const all = parquetSchema(metadata).children.map(({ element }) => element.name);

  async function* read(wanted = all) {
    const columns = all.filter((column) =>
      wanted.some((path) => `${path}.`.startsWith(`${column}.`)),
    );
    let rowStart = 0;
    let groupEnd = 0;
    for (const group of metadata.row_groups) {
      const bytes = group.columns
        .filter(
          (chunk) => wanted !== all && columns.includes(chunk.meta_data?.path_in_schema[0] ?? ''),
        )
        .reduce((sum, chunk) => sum + Number(chunk.meta_data?.total_uncompressed_size), 0);
      if (bytes > MAX_PARQUET_BYTES) {
        throw new Problem(
          `${name} has a row group of over ${MAX_PARQUET_BYTES / MEGABYTE} MB; write it with row groups of 100,000 rows.`,
        );
      }
      groupEnd += Number(group.num_rows);
      while (rowStart < groupEnd) {
        const rowEnd = rowStart === 0 ? Math.min(FIRST_ROWS, groupEnd) : groupEnd;
        const options = { file, metadata, compressors, columns, rowStart, rowEnd };
        yield* inParts(await parquetReadObjects(options).catch(refuse));
        rowStart = rowEnd;
      }
    }
  }
  return { name, format: 'Parquet', read };
}
