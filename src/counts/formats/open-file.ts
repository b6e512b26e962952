import { Problem } from '../../problem.ts';
import type { FileFormat } from './file-header.ts';
import { verifyChecksum } from './parquet/checksum.ts';
import type { ParquetTable } from './parquet/read-parquet.ts';

/** A frequency or profile file whose checksum, format and version have been checked. */
export interface OpenFile {
  name: string;
  table: ParquetTable;
  /** Whether it has a checksum, and so is exactly as Etascope wrote it. */
  verified: boolean;
  /** The entries of its `meta` rows, apart from `format` and `version`. */
  meta: Record<string, string>;
}

export const damaged = (name: string, fault: string): Problem =>
  new Problem(`${name} is damaged (${fault}); copy it again, or make it again from the texts.`);

/** Runs `read`, and reports any failure to decode the file as damage. */
export async function decoding<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const { name: kind } = error as Error;
    if (kind === 'Problem' || kind === 'AbortError') throw error;
    throw damaged(name, 'part of it cannot be decoded');
  }
}

async function readMeta(table: ParquetTable): Promise<Record<string, string>> {
  const entries: [string, string][] = [];
  for await (const { word, value } of table.read(['meta'], ['word', 'value'])) {
    for (let i = 0; i < word.length; i++) entries.push([String(word[i]), String(value[i] ?? '')]);
  }
  return Object.fromEntries(entries);
}

/** Refuses a damaged file, one of another kind, and one from a later release. */
export async function openFile(
  bytes: Uint8Array,
  name: string,
  expected: FileFormat,
): Promise<OpenFile> {
  const checksum = await verifyChecksum(bytes);
  if (checksum === 'wrong') throw damaged(name, 'its content does not match its checksum');

  const { ParquetTable } = await import('./parquet/read-parquet.ts');
  // Outside the catches below, a failure to load it cannot be mistaken for damage.
  await (await import('./parquet/zstd.ts')).loadZstd();
  const table = await ParquetTable.open(bytes).catch(() => null);
  const entries = await (table && readMeta(table).catch(() => null));
  const { format, version, ...meta } = entries ?? {};
  if (!table || format !== expected.id) {
    throw new Problem(
      `${name} is not an Etascope ${expected.noun}, or it is damaged; make one with "${expected.command}".`,
    );
  }
  if (!(Number(version) >= 1)) throw damaged(name, 'it has no format version');
  if (Number(version) > expected.version) {
    throw new Problem(
      `${name} has format version ${version}, and this release reads up to version ${expected.version}; update Etascope.`,
    );
  }
  return { name, table, verified: checksum === 'right', meta };
}
