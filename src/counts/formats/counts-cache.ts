import { Decoder, Encoder } from 'cbor-x/index-no-eval';
import type { CountsByDate } from '../counts-by-date.ts';
import { release } from '../packed/release.ts';
import type { ProfileSet } from '../profile-set.ts';

import type { ProfileInfo } from './profile-file.ts';

/**
 * DuckDB's answers for the first corpus, taken when the data is bundled. Starting DuckDB takes
 * longer than all the rest, and it is too large for the offline copy. This cache ships with its own
 * release, and is not a file format.
 */
export interface CountsCache {
  corpus: string;
  counts: CountsByDate;
  /** Of abstracts. */
  profileSet: ProfileSet;
  profileInfos: ProfileInfo[];
}

/** Without `copyBuffers`, a few small arrays would keep all the decoded bytes in memory. */
const CBOR = { useRecords: false, structuredClone: true, copyBuffers: true };

async function through(bytes: Uint8Array, transform: CompressionStream | DecompressionStream) {
  const stream = new Blob([bytes as BlobPart]).stream().pipeThrough(transform);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Any value of typed arrays, maps and plain data, for files that ship with their own release. */
export function packValue(value: unknown): Promise<Uint8Array> {
  // Most words are absent from most periods, and zeros compress to nothing.
  return through(new Encoder(CBOR).encode(value), new CompressionStream('gzip'));
}

export async function unpackValue<T>(bytes: Uint8Array): Promise<T> {
  const encoded = await through(bytes, new DecompressionStream('gzip'));
  const value: T = new Decoder(CBOR).decode(encoded);
  // The decoder keeps a view of its last input.
  release(encoded);
  return value;
}
