import { smallCount, smallWord, type PackedWords } from '../../packed/packed-words.ts';
import { release } from '../../packed/release.ts';

/** Some words' entries, by word and then by cell. */
export interface WordRows {
  /** Each word's id and its number of rows. */
  runs: { word: number; length: number }[];
  /** A small entry with its cell in place of its word, or `~i` for the entry at `large[i]`. */
  rows: Int32Array;
  /** Cell, occurrences and documents in turn. */
  large: number[];
}

type Pass = Omit<WordRows, 'runs'>;

/** Each pass reads every entry, and holds a copy of this many. */
const PASS_ROWS = 2 ** 23;

function countRows({ small, large }: PackedWords, rows: Uint32Array): void {
  for (let i = 0; i < small.length; i++) rows[smallWord(small[i])]++;
  for (let i = 0; i < large.length; i += 3) rows[large[i]]++;
}

function countOccurrences({ small, large }: PackedWords, occurrences: Float64Array): void {
  for (let i = 0; i < small.length; i++) occurrences[smallWord(small[i])] += smallCount(small[i]);
  for (let i = 0; i < large.length; i += 3) occurrences[large[i]] += large[i + 1];
}

/** Each word's number of rows, or 0 if it has fewer than `least` occurrences. */
function rowsByWord(cells: PackedWords[], words: number, least: number): Uint32Array {
  const rows = new Uint32Array(words);
  for (const cell of cells) countRows(cell, rows);
  if (least <= 1) return rows;

  const occurrences = new Float64Array(words);
  for (const cell of cells) countOccurrences(cell, occurrences);
  return rows.map((count, w) => (occurrences[w] >= least ? count : 0));
}

/** The ids of the words with rows, by falling number of rows, which is at most `most`. */
function widestFirst(rows: Uint32Array, most: number): Uint32Array {
  const places = new Uint32Array(most + 1);
  for (let w = 0; w < rows.length; w++) places[rows[w]]++;
  let size = 0;
  for (let width = most; width > 0; width--) [places[width], size] = [size, size + places[width]];

  const order = new Uint32Array(size);
  for (let w = 0; w < rows.length; w++) if (rows[w] > 0) order[places[rows[w]]++] = w;
  return order;
}

/** Takes words for as long as their rows fit, and notes in `next` where each one's rows start. */
function planPass(order: Uint32Array, rows: Uint32Array, room: number, next: Int32Array) {
  let [count, size] = [0, 0];
  next.fill(-1);
  for (; count < order.length && size + rows[order[count]] <= room; count++) {
    next[order[count]] = size;
    size += rows[order[count]];
  }
  return { taken: order.subarray(0, count), size };
}

/** Copies entries to the rows that `next` gives for their words, unless that is -1. */
function scatter({ small, large }: PackedWords, cell: number, next: Int32Array, to: Pass) {
  const { rows } = to;
  for (let i = 0; i < small.length; i++) {
    const entry = small[i];
    const row = next[smallWord(entry)];
    if (row < 0) continue;
    next[smallWord(entry)] = row + 1;
    rows[row] = (cell << 10) | (entry & 1023);
  }
  for (let i = 0; i < large.length; i += 3) {
    const word = large[i];
    if (next[word] < 0) continue;
    rows[next[word]++] = ~to.large.length;
    to.large.push(cell, large[i + 1], large[i + 2]);
  }
}

/** @param lengths Each word's number of rows. It is counted down as they are given out. */
function* inPieces(
  { rows, large }: Pass,
  words: Uint32Array,
  lengths: Uint32Array,
  size: number,
): Generator<WordRows> {
  for (let start = 0, w = 0; start < rows.length; start += size) {
    const piece: WordRows = { runs: [], rows: rows.subarray(start, start + size), large };
    for (let left = piece.rows.length; left > 0;) {
      const word = words[w];
      const length = Math.min(left, lengths[word]);
      piece.runs.push({ word, length });
      left -= length;
      if ((lengths[word] -= length) === 0) w++;
    }
    yield piece;
  }
}

/**
 * The entries of the words with at least `least` occurrences, in the order that compresses best. It
 * is a counting sort, some words at a time, so a piece is only valid until the next is asked for.
 */
export function* inWordOrder(
  cells: PackedWords[],
  words: number,
  { least = 1, pieceRows = PASS_ROWS, passRows = PASS_ROWS },
): Generator<WordRows> {
  const rows = rowsByWord(cells, words, least);
  const order = widestFirst(rows, cells.length);
  const total = order.reduce((sum, w) => sum + rows[w], 0);
  const buffer = new Int32Array(Math.min(total, Math.max(passRows, cells.length)));
  const next = new Int32Array(words);

  for (let place = 0; place < order.length;) {
    const { taken, size } = planPass(order.subarray(place), rows, buffer.length, next);
    place += taken.length;
    const pass: Pass = { rows: buffer.subarray(0, size), large: [] };
    for (const [c, cell] of cells.entries()) scatter(cell, c, next, pass);
    yield* inPieces(pass, taken, rows, pieceRows);
  }
  release(buffer, next, rows, order);
}
