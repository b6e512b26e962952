import { Gunzip } from 'fflate';
import { inLargeChunks, type Content } from '../content.ts';
import { damagedArchive } from '../damage.ts';

/** Small steps bound what one step can unpack to. */
const STEP_BYTES = 1 << 14;

/** Browsers' own DecompressionStream stops at the second member of a joined gzip file. */
async function* inflate(content: Content): AsyncGenerator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const inflater = new Gunzip((piece) => pieces.push(piece));
  const push = (bytes: Uint8Array, last: boolean) => {
    try {
      inflater.push(bytes, last);
    } catch {
      throw damagedArchive(content.name);
    }
    return pieces.splice(0);
  };

  for await (const chunk of content.chunks()) {
    for (let start = 0; start < chunk.length; start += STEP_BYTES) {
      yield* push(chunk.subarray(start, start + STEP_BYTES), false);
    }
  }
  yield* push(new Uint8Array(), true);
}

export function gunzip(content: Content): Content {
  return { name: content.name, chunks: () => inLargeChunks(inflate(content)) };
}
