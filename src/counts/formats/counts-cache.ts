import { Decoder, Encoder } from 'cbor-x/index-no-eval';
import type { CountMatrix } from '../count-matrix.ts';
import type { ProfileSet } from '../profile-set.ts';
import type { Slice } from '../timeline.ts';
import type { ProfileInfo } from './profile-file.ts';

/**
 * DuckDB's answers for the opening screen, taken when the data is bundled. Starting DuckDB takes
 * longer than all the rest, so the first chart does without it. This is a cache of counts that
 * ships with its own release, not a file format.
 */
export interface Snapshot {
  corpus: string;
  slice: Slice;
  matrix: CountMatrix;
  profileSet: ProfileSet;
  profileInfos: ProfileInfo[];
}

const CBOR = { useRecords: false, structuredClone: true };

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
  return new Decoder(CBOR).decode(await through(bytes, new DecompressionStream('gzip')));
}

export const packSnapshot: (snapshot: Snapshot) => Promise<Uint8Array> = packValue;
export const unpackSnapshot = unpackValue<Snapshot>;
