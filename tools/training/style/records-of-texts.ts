import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { STYLE_WORDS } from '../../../src/counts/style-words.ts';
import { tokenize } from '../../../src/text/tokenize.ts';
import { keylessRecords, type RecordLabel } from './keyless-records.ts';

/** Records of clean texts in their given order, repeats included. */
export function recordsOfTexts(texts: (RecordLabel & { text: string })[]): AbstractRecords {
  const places = new Map(STYLE_WORDS.map((word, w) => [word, w]));
  const size = texts.length;
  const [length, starts] = [new Uint32Array(size), new Uint32Array(size + 1)];
  const entries = texts.flatMap(({ text }, i) => {
    const tokens = tokenize(text);
    const counts = new Map<number, number>();
    for (const w of tokens.flatMap((token) => places.get(token) ?? [])) {
      counts.set(w, (counts.get(w) ?? 0) + 1);
    }
    length[i] = tokens.length;
    starts[i + 1] = starts[i] + counts.size;
    return [...counts].sort(([a], [b]) => a - b);
  });

  return keylessRecords(texts, length, {
    words: [...STYLE_WORDS],
    starts,
    word: Uint16Array.from(entries, ([w]) => w),
    count: Uint8Array.from(entries, ([, count]) => Math.min(255, count)),
  });
}
