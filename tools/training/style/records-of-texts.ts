import { factorOf } from '../factor.ts';
import type { AbstractRecords } from '../../../src/counts/abstract-records.ts';
import { tokenize } from '../../../src/text/tokenize.ts';

/** Records of clean texts in their given order, repeats included. They have no dates and no keys. */
export function recordsOfTexts(
  texts: { text: string; group: string }[],
  words: readonly string[],
): AbstractRecords {
  const places = new Map(words.map((word, w) => [word, w]));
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

  return {
    size,
    period: factorOf(texts.map(() => '')),
    group: factorOf(texts.map(({ group }) => group)),
    length,
    key: new BigUint64Array(size),
    doiKey: new BigUint64Array(size),
    covariates: {},
    sampled: new Uint8Array(size).fill(1),
    samplingRate: 1,
    style: {
      words: [...words],
      starts,
      word: Uint16Array.from(entries, ([w]) => w),
      count: Uint8Array.from(entries, ([, count]) => Math.min(255, count)),
    },
  };
}
