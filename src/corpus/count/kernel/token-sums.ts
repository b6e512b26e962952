import type { PackedWords } from '../../../counts/packed/packed-words.ts';
import kernelBytes from './sums.built.ts';

/** The exports of sums.as.ts, which describes them. */
interface Kernel {
  memory: WebAssembly.Memory;
  smallCount: { value: number };
  largeCount: { value: number };
  renumber(start: number, end: number, ids: number): void;
  prepare(address: number, words: number): void;
  add(start: number, end: number): void;
  merge(small: number, smalls: number, large: number, larges: number): void;
}

const PAGE_BYTES = 2 ** 16;
let compiled: WebAssembly.Module | undefined;

/**
 * Holds waiting tokens, and adds them to one cell at a time. A token is twice its word's id, plus
 * one for the word's first use in its text, so one counter a token gives both occurrences and
 * documents. The tokens start the kernel's memory, and each step works in the room after them.
 */
export class TokenSums {
  /** How many tokens wait. */
  size = 0;

  private readonly kernel: Kernel;
  private small = new Uint32Array();
  private large = new Float64Array();

  constructor() {
    compiled ??= new WebAssembly.Module(kernelBytes);
    this.kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
  }

  /** Copies tokens in, and returns the place of the first. Word i becomes `ids[i]`, if given. */
  append(tokens: Uint32Array, ids?: Int32Array): number {
    const first = this.size;
    this.size += tokens.length;
    const end = 4 * this.size;
    const buffer = this.reserve(end + (ids?.byteLength ?? 0));
    new Uint32Array(buffer, 4 * first).set(tokens);
    if (ids) {
      new Int32Array(buffer, end).set(ids);
      this.kernel.renumber(4 * first, end, end);
    }
    return first;
  }

  /** Ends the wait: the tokens can be added until the next are appended. Ids must fit a small entry. */
  startAdding(words: number): void {
    // The counters come right after the tokens. All their pages get written to, so later tokens
    // that overwrite them need no further physical memory.
    const counters = 8 * Math.ceil(this.size / 2);
    const large = counters + 16 * words;
    const small = large + 24 * words;
    const buffer = this.reserve(small + 4 * (words + 1));
    this.large = new Float64Array(buffer, large, 3 * words);
    this.small = new Uint32Array(buffer, small, words);
    this.kernel.prepare(counters, words);
    this.size = 0;
  }

  /** The range must hold whole texts. */
  add(start: number, end: number): void {
    this.kernel.add(4 * start, 4 * end);
  }

  /** The tokens added plus a cell's earlier words, valid until the next cell, which starts from zero. */
  mergeWith(earlier: PackedWords): PackedWords {
    const { kernel, small, large } = this;
    small.set(earlier.small);
    large.set(earlier.large);
    kernel.merge(
      small.byteOffset,
      earlier.small.length,
      large.byteOffset,
      earlier.large.length / 3,
    );
    return {
      small: small.subarray(0, kernel.smallCount.value),
      large: large.subarray(0, 3 * kernel.largeCount.value),
    };
  }

  /** Growing is slow, and pages that are never touched take no memory, so it doubles. */
  private reserve(bytes: number): ArrayBuffer {
    const { memory } = this.kernel;
    const held = memory.buffer.byteLength;
    if (bytes > held) memory.grow(Math.ceil((2 * bytes - held) / PAGE_BYTES));
    return memory.buffer;
  }
}
