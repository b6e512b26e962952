import { MEGABYTE } from './limits.ts';
import type { Source } from './source.ts';

/** The bytes of a file, or of a file inside an archive. They can be read more than once. */
export interface Content {
  name: string;
  chunks(): AsyncIterable<Uint8Array>;
  /** Absent inside an archive, which cannot be read out of order. */
  source?: Source;
}

/** A preview needs only the first megabyte. Later reads are larger, since each costs a browser time. */
const LATER_CHUNK_BYTES = 2 * MEGABYTE;

export function contentOf(source: Source): Content {
  return {
    name: source.name,
    source,
    async *chunks() {
      for (
        let start = 0, end = MEGABYTE;
        start < source.size;
        start = end, end += LATER_CHUNK_BYTES
      ) {
        yield new Uint8Array(await source.slice(start, Math.min(end, source.size)).arrayBuffer());
      }
    },
  };
}

export function joinBytes(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** Joins the small pieces that a decompressor gives into chunks of a megabyte or so. */
export async function* inLargeChunks(
  pieces: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = [];
  let size = 0;
  let isFirst = true;
  try {
    for await (const piece of pieces) {
      held.push(piece);
      size += piece.length;
      if (size < MEGABYTE) continue;
      yield joinBytes(held);
      [held, size, isFirst] = [[], 0, false];
    }
  } catch (error) {
    // A file that is damaged further in is read up to the damage.
    if (!isFirst && size > 0) yield joinBytes(held);
    throw error;
  }
  if (size > 0) yield joinBytes(held);
}

/** A few bytes as one character each, to match with patterns. */
export const asLatin1 = (bytes: Uint8Array): string =>
  Reflect.apply(String.fromCharCode, null, bytes);

/** The first megabyte or so. */
export async function headOf(content: Content): Promise<Uint8Array> {
  for await (const chunk of content.chunks()) return chunk;
  return new Uint8Array();
}

/** The content in a form that can be read out of order, or null if that means holding over `limit` bytes. */
export async function seekable(content: Content, limit: number): Promise<Source | null> {
  if (content.source) return content.source;
  const pieces: Blob[] = [];
  let size = 0;
  for await (const chunk of content.chunks()) {
    size += chunk.length;
    if (size > limit) return null;
    pieces.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  }
  return new File(pieces, content.name);
}
