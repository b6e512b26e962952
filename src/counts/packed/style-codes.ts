import { areSame } from '../../math/vectors.ts';
import type { StyleCounts } from '../abstract-records.ts';

/*
 * An abstract's style counts as bytes. For each word that it uses, in the order of the list, there
 * is a varint: twice the number of words passed over, plus 1 if a byte with the word's count follows.
 * Otherwise the count is 1. The counting kernel writes the same code.
 */

/** Decodes abstracts that lie end to end, abstract `i` from `byteStarts[i]` to `byteStarts[i + 1]`. */
export function decodeStyle(
  bytes: Uint8Array,
  byteStarts: Uint32Array,
  words: string[],
): StyleCounts {
  const starts = new Uint32Array(byteStarts.length);
  const word = new Uint16Array(bytes.length);
  const count = new Uint8Array(bytes.length);

  for (let i = 1, at = 0, entry = 0; i < byteStarts.length; starts[i++] = entry) {
    let place = -1;
    for (const end = byteStarts[i]; at < end; entry++) {
      let code = bytes[at++];
      if (code > 127) code += (bytes[at++] - 1) << 7;
      if (code >= 1 << 14) code += (bytes[at++] - 1) << 14;
      word[entry] = place += 1 + (code >> 1);
      count[entry] = code & 1 ? bytes[at++] : 1;
    }
    if (at !== byteStarts[i] || place >= words.length) {
      throw new RangeError('the style counts of an abstract cannot be decoded');
    }
  }
  const size = starts[starts.length - 1];
  return { words, starts, word: word.subarray(0, size), count: count.subarray(0, size) };
}

/** Returns a function that rewrites one abstract's code for another list, without the words it lacks. */
export function styleRecoder(from: string[], to: string[]): (code: Uint8Array) => Uint8Array {
  if (areSame(from, to)) return (code) => code;
  const places = new Map(to.map((word, place) => [word, place]));
  const placeOf = from.map((word) => places.get(word) ?? -1);

  return (code) => {
    const { word, count } = decodeStyle(code, Uint32Array.of(0, code.length), from);
    const uses = Array.from(word, (w, j) => ({ place: placeOf[w], count: count[j] }))
      .filter(({ place }) => place >= 0)
      .sort((a, b) => a.place - b.place);
    const bytes: number[] = [];
    for (const [j, { place, count }] of uses.entries()) {
      let varint = 2 * (place - (uses[j - 1]?.place ?? -1) - 1) + Number(count > 1);
      for (; varint > 127; varint >>= 7) bytes.push((varint & 127) | 128);
      bytes.push(...(count > 1 ? [varint, count] : [varint]));
    }
    return Uint8Array.from(bytes);
  };
}
