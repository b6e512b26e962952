// AssemblyScript, not TypeScript. Turns UTF-8 texts into word ids; scanner.ts is its only caller.
/* eslint-disable no-loss-of-precision -- these literals are 64-bit integers */

export { addClue, findClues } from './clues.as';

/** The host answers from the tokeniser's own definition, so no Unicode table can go stale here. */
declare function isWordCharacter(codePoint: u32): bool;
declare function hasLowerCase(codePoint: u32): bool;

const MIX_1: u64 = 0x9e3779b97f4a7c15;
const MIX_2: u64 = 0xd6e8feb86659fd93;
const SPACE: u8 = 32;

/** A word's key is the word itself, padded with zeros, or for a longer word its hash and length. */
const KEY_BYTES: u32 = 16;
/** No UTF-8 text has the byte 0xff, so a long word's key equals no short word's. */
const LONG: u64 = 0xff00000000000000;

const IN_WORD: u8 = 1;
const SYMBOL: u8 = 2;
const CAPITAL: u8 = 4;
/** Per code point: the flags above, or 0 if the host has not been asked yet. */
const classes = heap.alloc(0x110000);
/** Reading 16 bytes at `16 - n` gives a mask for the first n bytes. */
const MASKS = memory.data<i64>([-1, -1, 0, 0]);

let input: usize = 0;
let inputCapacity: u32 = 0;
/** Per token of the text in the input: where it starts and ends. */
let edges: usize = 0;
/** Per token that was not among the recent words: its key, hash and edge, and a spare number. */
let misses: usize = 0;
const MISS_BYTES: u32 = 32;
const MISS_HASH = 16;
const MISS_EDGE = 24;
const MISS_PEEK = 28;

/** Per word, in half a cache line: its key, the last text to use it, its markers, its spelling's start. */
let words: usize = 0;
const WORD_BYTES: u32 = 32;
const LAST_TEXT = 16;
const MARKERS = 20;
const SPELLING = 24;

/**
 * By hash, a copy of the record of a word seen lately, with its id in place of its spelling. Most
 * tokens need nothing else, and it is small enough to stay in the processor's cache.
 */
const RECENT_BITS = 14;
const RECENT = memory.data(WORD_BYTES << RECENT_BITS, 32);
const ID = SPELLING;
/** Open addressing. A slot holds a word's id plus one. */
let slots: usize = 0;
let slotMask: u32 = 0;
let wordCapacity: u32 = 0;
let spellingCapacity: u32 = 0;
let tokenCapacity: u32 = 0;
let texts: u32 = 0;

export let wordCount: u32 = 0;
/** Every word in the order of its id, each followed by a space. */
export let spellings = heap.alloc(0);
export let spellingBytes: u32 = 0;
/** One number a token: twice its word's id, plus one for the word's first use in its text. */
export let tokens = heap.alloc(0);
export let tokenCount: u32 = 0;
/** Of the last text: a 64-bit hash of its token sequence, then the union of its words' markers. */
export const summary = heap.alloc(12);

/** The words with lower ids are style words. Each has a byte for its uses in the last text. */
let styleWords: u32 = 0;
let styleUses: usize = 0;
let styleCapacity: u32 = 0;
/** The style counts of the texts since `clearTokens`, in the code of counts/packed/style-codes.ts. */
export let style = heap.alloc(0);
export let styleBytes: u32 = 0;

function hashKey(low: u64, high: u64): u64 {
  const mixed = low * MIX_1;
  return ((mixed ^ (mixed >> 32)) + high) * MIX_2;
}

function recentAt(hash: u64): usize {
  return RECENT + WORD_BYTES * u32(hash >> (64 - RECENT_BITS));
}

function differ(a: v128, b: v128): bool {
  return v128.any_true(v128.xor(a, b));
}

function slotOf(hash: u64): u32 {
  return u32(hash >> 40) & slotMask;
}

function hashLongWord(word: usize, length: u32): u64 {
  let hash: u64 = 0;
  for (let i: u32 = 0; i + 8 < length; i += 8) hash = hashKey(hash, load<u64>(word + i));
  return hashKey(hash, load<u64>(word + length - 8));
}

function growDictionary(count: u32): void {
  wordCapacity = max(1 << 16, 1 << (32 - clz(count)));
  const old = words;
  words = (heap.alloc(WORD_BYTES * (wordCapacity + 1)) + WORD_BYTES - 1) & ~(WORD_BYTES - 1);
  memory.copy(words, old, WORD_BYTES * wordCount);
  slotMask = 2 * wordCapacity - 1;
  slots = heap.alloc(4 * (slotMask + 1));

  for (let id: u32 = 0; id < wordCount; id++) {
    const key = words + WORD_BYTES * id;
    let slot = slotOf(hashKey(load<u64>(key), load<u64>(key, 8)));
    while (load<u32>(slots + 4 * slot)) slot = (slot + 1) & slotMask;
    store<u32>(slots + 4 * slot, id + 1);
  }
}

/** Makes room for all that a text of this many bytes can add, so that no inner loop need check. */
function makeRoom(length: u32): void {
  const most = length / 2 + 1;
  if (wordCount + most > wordCapacity) growDictionary(wordCount + most);
  if (spellingBytes + length + 1 > spellingCapacity) {
    spellingCapacity = 2 * (spellingBytes + length + 1);
    spellings = heap.realloc(spellings, spellingCapacity);
  }
  if (tokenCount + most > tokenCapacity) {
    tokenCapacity = 2 * (tokenCount + most);
    tokens = heap.realloc(tokens, 4 * tokenCapacity);
  }
}

/** Where to write a text of up to this many bytes. */
export function reserve(length: u32): usize {
  if (length >= inputCapacity) {
    inputCapacity = 2 * length + 1;
    input = heap.alloc(inputCapacity + 64);
    edges = heap.alloc(4 * (inputCapacity + 64));
    misses = heap.alloc((MISS_BYTES / 2) * (inputCapacity + 64));
  }
  return input;
}

/** Ids start from 0 again. */
export function forgetWords(): void {
  if (wordCount == 0) return;
  wordCount = spellingBytes = 0;
  memory.fill(slots, 0, 4 * (slotMask + 1));
  memory.fill(RECENT, 0, WORD_BYTES << RECENT_BITS);
}

export function clearTokens(): void {
  tokenCount = styleBytes = 0;
}

/**
 * Overwrites with spaces the characters beyond ASCII that are no part of a word. Returns whether
 * there are capitals beyond ASCII, which `scan` cannot lower-case.
 */
export function blankSymbols(length: u32): bool {
  let met: u8 = 0;
  const end = input + length;
  let at = input;
  while (at < end) {
    const beyondAscii = i8x16.bitmask(v128.load(at));
    if (!beyondAscii) {
      at += 16;
      continue;
    }
    at += usize(ctz(beyondAscii));
    if (at >= end) break;

    const lead = u32(load<u8>(at));
    const size = clz(~(lead << 24));
    let codePoint = lead & (0x7f >> size);
    for (let i: u32 = 1; i < size; i++) codePoint = (codePoint << 6) | (load<u8>(at + i) & 0x3f);

    if (!load<u8>(classes + codePoint)) {
      const kind = isWordCharacter(codePoint) ? IN_WORD : SYMBOL;
      store<u8>(classes + codePoint, hasLowerCase(codePoint) ? kind | CAPITAL : kind);
    }
    const flags = load<u8>(classes + codePoint);
    if (flags & SYMBOL) for (let i: u32 = 0; i < size; i++) store<u8>(at + i, SPACE);
    met |= flags;
    at += size;
  }
  return (met & CAPITAL) != 0;
}

function within(bytes: v128, first: i8, count: i8): v128 {
  return i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(first)), i8x16.splat(count));
}

/** Lists the places of the four lowest bits, and returns the other bits. */
function noteFourEdges(edge: usize, block: usize, bits: u64): u64 {
  store<u32>(edge, block + u32(ctz(bits)));
  store<u32>(edge, block + u32(ctz((bits &= bits - 1))), 4);
  store<u32>(edge, block + u32(ctz((bits &= bits - 1))), 8);
  store<u32>(edge, block + u32(ctz((bits &= bits - 1))), 12);
  return bits & (bits - 1);
}

/** Lower-cases ASCII, and lists where words start and end. Returns the end of that list. */
function findEdges(length: u32): usize {
  memory.fill(input + length, SPACE, 64);
  let edge = edges;
  let inWord: u64 = 0;

  for (let block = input; block <= input + length; block += 64) {
    let wordBits: u64 = 0;
    for (let i = 0; i < 64; i += 16) {
      const bytes = v128.load(block + i);
      const lower = v128.or(bytes, v128.and(within(bytes, 65, 26), i8x16.splat(32)));
      v128.store(block + i, lower);
      const alphanumeric = v128.or(within(lower, 97, 26), within(lower, 48, 10));
      // A byte beyond ASCII has its top bit set already.
      const others = v128.or(i8x16.eq(lower, i8x16.splat(95)), lower);
      wordBits |= u64(i8x16.bitmask(v128.or(alphanumeric, others))) << i;
    }

    // Eight at a time, even past the last, since the end of a loop is a branch predicted wrongly.
    let bits = wordBits ^ ((wordBits << 1) | inWord);
    const end = edge + 4 * u32(popcnt(bits));
    for (; edge < end; edge += 32) {
      bits = inline.always(noteFourEdges(edge, block, bits));
      bits = inline.always(noteFourEdges(edge + 16, block, bits));
    }
    edge = end;
    inWord = wordBits >> 63;
  }
  return edge;
}

function addWord(slot: u32, key: v128, word: usize, length: u32): u32 {
  const record = words + WORD_BYTES * wordCount;
  v128.store(record, key);
  store<u32>(record, 0, MARKERS);
  store<u32>(record, spellingBytes, SPELLING);
  memory.copy(spellings + spellingBytes, word, length);
  store<u8>(spellings + spellingBytes + length, SPACE);
  spellingBytes += length + 1;
  store<u32>(slots + 4 * slot, wordCount + 1);
  return wordCount++;
}

/** The id of a word, which is added if it is new. */
function idOf(key: v128, hash: u64, word: usize, size: u32): u32 {
  let slot = slotOf(hash);
  for (let entry: u32; (entry = load<u32>(slots + 4 * slot)); slot = (slot + 1) & slotMask) {
    const id = entry - 1;
    const record = words + WORD_BYTES * id;
    if (inline.always(differ(v128.load(record), key))) continue;
    if (size <= KEY_BYTES) return id;
    if (!memory.compare(spellings + load<u32>(record, SPELLING), word, size)) return id;
  }
  return addWord(slot, key, word, size);
}

/** Writes the token of a word that a text uses, and returns the word's markers. */
function writeToken(token: usize, id: u32, record: usize, text: u32): u32 {
  store<u32>(token, (id << 1) | u32(load<u32>(record, LAST_TEXT) != text));
  store<u32>(record, text, LAST_TEXT);
  return load<u32>(record, MARKERS);
}

/**
 * Writes the tokens of recent words and the summary, and lists the other tokens. A word is recent
 * or not for the whole text, so its first use is still told rightly. Returns the list's end.
 */
function writeRecentTokens(out: usize, count: u32): usize {
  const text = texts;
  let miss = misses;
  let sequence: u64 = 0;
  let union: u32 = 0;

  for (let edge = edges, end = edge + 8 * count; edge < end; edge += 8, out += 4) {
    const word = load<u32>(edge);
    const size = load<u32>(edge, 4) - word;
    let low: u64, high: u64, hash: u64;
    if (size <= KEY_BYTES) {
      low = load<u64>(word) & load<u64>(KEY_BYTES - size, MASKS);
      high = load<u64>(word, 8) & load<u64>(KEY_BYTES - size, MASKS + 8);
      hash = inline.always(hashKey(low, high));
      sequence = (rotl(sequence, 27) ^ hash) * MIX_1;
      const record = inline.always(recentAt(hash));
      if (!((load<u64>(record) ^ low) | (load<u64>(record, 8) ^ high))) {
        union |= inline.always(writeToken(out, load<u32>(record, ID), record, text));
        continue;
      }
    } else {
      // A long word's key proves nothing, so it is always looked up.
      low = inline.always(hashLongWord(word, size));
      high = LONG | size;
      hash = inline.always(hashKey(low, high));
      sequence = (rotl(sequence, 27) ^ hash) * MIX_1;
    }
    store<u64>(miss, low);
    store<u64>(miss, high, 8);
    store<u64>(miss, hash, MISS_HASH);
    store<u32>(miss, edge, MISS_EDGE);
    miss += MISS_BYTES;
  }
  store<u64>(summary, sequence);
  store<u32>(summary, union, 8);
  return miss;
}

function writeMissedTokens(out: usize, end: usize): void {
  // WebAssembly cannot prefetch, so two loops without branches read what the third will need.
  for (let miss = misses; miss < end; miss += MISS_BYTES) {
    store<u32>(miss, load<u32>(slots + 4 * slotOf(load<u64>(miss, MISS_HASH))), MISS_PEEK);
  }
  for (let miss = misses; miss < end; miss += MISS_BYTES) {
    const id = max(load<u32>(miss, MISS_PEEK), 1) - 1;
    store<u32>(miss, load<u32>(words + WORD_BYTES * id), MISS_PEEK);
  }
  let union = load<u32>(summary, 8);
  for (let miss = misses; miss < end; miss += MISS_BYTES) {
    const edge = load<u32>(miss, MISS_EDGE);
    const hash = load<u64>(miss, MISS_HASH);
    const word = load<u32>(edge);
    const id = inline.always(idOf(v128.load(miss), hash, word, load<u32>(edge, 4) - word));
    const token = out + (edge - edges) / 2;
    union |= inline.always(writeToken(token, id, words + WORD_BYTES * id, texts));

    const copy = inline.always(recentAt(hash));
    v128.store(copy, v128.load(miss));
    store<u64>(copy, load<u64>(words + WORD_BYTES * id, LAST_TEXT), LAST_TEXT);
    store<u32>(copy, id, ID);
  }
  store<u32>(summary, union, 8);
}

/** Appends the tokens of the text in the input, and returns their number. */
export function scan(length: u32): u32 {
  makeRoom(length);
  texts++;
  const count = u32(findEdges(length) - edges) >> 3;
  const out = tokens + 4 * tokenCount;
  writeMissedTokens(out, writeRecentTokens(out, count));
  tokenCount += count;
  return count;
}

/** Gives `mark` to the words of the waiting tokens, and clears those. */
export function markTokens(mark: u32): void {
  for (let i: u32 = 0; i < tokenCount; i++) {
    const record = words + WORD_BYTES * (load<u32>(tokens + 4 * i) >> 1);
    store<u32>(record, load<u32>(record, MARKERS) | mark, MARKERS);
  }
  memory.fill(RECENT, 0, WORD_BYTES << RECENT_BITS);
  clearTokens();
}

/** Makes the words so far, of which there are at most 8,192, the style words. */
export function markStyleWords(): void {
  styleWords = wordCount;
  if (!styleUses) styleUses = heap.alloc(styleWords + 64);
  clearTokens();
}

/** Appends the style counts of the last text, which has `count` tokens. Returns where they end. */
export function encodeStyle(count: u32): u32 {
  if (styleBytes + 3 * count + 4 > styleCapacity) {
    styleCapacity = 2 * (styleBytes + 3 * count + 4);
    style = heap.realloc(style, styleCapacity);
  }

  // All other words share the byte past the last style word's, which spares a branch.
  const uses = styleUses;
  const size = styleWords;
  for (let end = tokens + 4 * tokenCount, at = end - 4 * count; at < end; at += 4) {
    const place = uses + min(load<u32>(at) >> 1, size);
    const before = u32(load<u8>(place));
    store<u8>(place, before + u32(before < 255));
  }
  store<u8>(uses + size, 0);

  let out = style + styleBytes;
  let next: u32 = 0;
  for (let first: u32 = 0; first < size; first += 64) {
    let unused: u64 = 0;
    for (let i: u32 = 0; i < 64; i += 16) {
      unused |= u64(i8x16.bitmask(i8x16.eq(v128.load(uses + first + i), i8x16.splat(0)))) << i;
    }
    for (let used = ~unused; used; used &= used - 1) {
      const word = first + u32(ctz(used));
      const times = u32(load<u8>(uses + word));
      const code = ((word - next) << 1) | u32(times > 1);
      const isLong = u32(code > 127);
      store<u16>(out, (code & 127) | (isLong << 7) | ((code >> 7) << 8));
      out += 1 + isLong;
      store<u8>(out, times);
      out += code & 1;
      store<u8>(uses + word, 0);
      next = word + 1;
    }
  }
  return (styleBytes = u32(out - style));
}
