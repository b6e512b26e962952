import { tokenize } from '../../../text/tokenize.ts';
import { includesClue, type Clues, type HasClue } from '../../clean/clues.ts';
import kernelBytes from './scan.built.ts';

type Global = { value: number };

/** The exports of scan.as.ts, which describes them. */
interface Kernel {
  memory: WebAssembly.Memory;
  wordCount: Global;
  spellings: Global;
  spellingBytes: Global;
  tokens: Global;
  tokenCount: Global;
  summary: Global;
  style: Global;
  styleBytes: Global;
  reserve(length: number): number;
  forgetWords(): void;
  clearTokens(): void;
  blankSymbols(length: number): number;
  scan(length: number): number;
  markTokens(mark: number): void;
  markStyleWords(): void;
  encodeStyle(tokens: number): number;
  addClue(clue: number, length: number, anchor: number, bit: number): void;
  findClues(text: number, length: number): number;
}

/** What `scan` says of a text, as places in an array of integers. */
export const TOKENS = 0;
export const HASH_LOW = 1;
export const HASH_HIGH = 2;
export const MARKERS = 3;
/** Set by `scanWithStyle` only: where the text's style counts end. */
export const STYLE_END = 4;
export const SUMMARY_SIZE = 5;

const encoder = new TextEncoder();
const unicode = {
  isWordCharacter: (code: number) => tokenize(String.fromCodePoint(code)).length > 0,
  hasLowerCase: (code: number) =>
    String.fromCodePoint(code).toLowerCase() !== String.fromCodePoint(code),
};
let compiled: WebAssembly.Module | undefined;

/** The commonest characters of abstracts, in rising order. */
const COMMON = encoder.encode('T.,-kwvbygfupmhdclrsnoiate ');

/** The kernel looks for a clue by this many of its bytes. */
const ANCHOR_BYTES = 3;

/** The offset of the bytes at which a search for a clue will stop least often. */
function anchorOf(clue: Uint8Array): number {
  const weight = (at: number) =>
    clue
      .subarray(at, at + ANCHOR_BYTES)
      .reduce((product, byte) => product * (COMMON.indexOf(byte) + 2), 1);
  let best = 0;
  for (let at = 1; at + ANCHOR_BYTES <= clue.length; at++) if (weight(at) < weight(best)) best = at;
  return best;
}

/** Splits texts exactly as `tokenize` does, into ids that count up from 0 as words first appear. */
export class Scanner {
  private readonly kernel: Kernel;
  private input = new Uint8Array();
  private inputAddress = 0;
  private summary = new Int32Array();
  private spellingsTaken = 0;
  /** Each list's bit in the kernel, and its clues that are too short for the kernel. */
  private readonly clueLists = new Map<Clues, { bit: number; short: Clues }>();
  /** The text that was last searched for clues, for as long as the input holds its bytes. */
  private searched?: string;
  private searchedBytes = 0;
  private cluesFound = 0;

  /** A text with a word of marker set i gets bit i in its `MARKERS`. */
  constructor(
    private readonly markerSets: string[][] = [],
    private readonly styleWords: readonly string[] = [],
  ) {
    compiled ??= new WebAssembly.Module(kernelBytes);
    const instance = new WebAssembly.Instance(compiled, { 'scan.as': unicode });
    this.kernel = instance.exports as unknown as Kernel;
    this.restart();
  }

  /** Forgets all words. A new scanner would leave this one's memory to the garbage collector. */
  restart(): void {
    this.kernel.forgetWords();
    this.spellingsTaken = 0;
    this.kernel.scan(this.write(this.styleWords.join(' ')));
    this.kernel.markStyleWords();
    this.markerSets.forEach((words, i) => {
      this.kernel.scan(this.write(words.join(' ')));
      this.kernel.markTokens(1 << i);
    });
  }

  get wordCount(): number {
    return this.kernel.wordCount.value;
  }

  /**
   * The first call for a text searches for all lists of clues at once, and later calls reuse the
   * result. The encoded text stays in the kernel's input, where `scan` reuses it.
   */
  readonly hasClue: HasClue = (text, clues) => {
    const { bit, short } = this.clueLists.get(clues) ?? this.learn(clues);
    if (text !== this.searched) {
      this.searchedBytes = this.encode(text);
      this.cluesFound = this.kernel.findClues(this.inputAddress, this.searchedBytes);
      this.searched = text;
    }
    return (this.cluesFound & bit) !== 0 || includesClue(text, short);
  };

  /** Adds a text's tokens to those waiting, and writes its summary at `at`. */
  scan(text: string, summaries: Int32Array, at: number): void {
    summaries[at + TOKENS] = this.kernel.scan(this.write(text));
    if (this.summary.length === 0) {
      this.summary = new Int32Array(this.kernel.memory.buffer, this.kernel.summary.value, 3);
    }
    for (let i = 0; i < 3; i++) summaries[at + HASH_LOW + i] = this.summary[i];
  }

  /** As `scan`, and also counts the text's style words. */
  scanWithStyle(text: string, summaries: Int32Array, at: number): void {
    this.scan(text, summaries, at);
    summaries[at + STYLE_END] = this.kernel.encodeStyle(summaries[at + TOKENS]);
  }

  /**
   * The tokens, style counts and new words since the last call. A token is twice its word's id, plus one for
   * the word's first use in its text. Each word is followed by a space. The next scan overwrites
   * the tokens.
   */
  take() {
    const { memory, tokens, tokenCount, style, styleBytes, spellings, spellingBytes } = this.kernel;
    const known = new Uint8Array(memory.buffer, spellings.value, spellingBytes.value);
    const taken = {
      tokens: new Uint32Array(memory.buffer, tokens.value, tokenCount.value),
      style: new Uint8Array(memory.buffer, style.value, styleBytes.value).slice(),
      newWords: known.slice(this.spellingsTaken),
    };
    this.spellingsTaken = known.length;
    this.kernel.clearTokens();
    return taken;
  }

  private learn(clues: Clues) {
    if (this.clueLists.size === 32)
      throw new RangeError('the kernel holds at most 32 lists of clues');
    const list = { bit: 1 << this.clueLists.size, short: [] as string[] };
    for (const clue of clues) {
      const length = this.encode(clue);
      const anchor = anchorOf(this.input.subarray(0, length));
      if (length < ANCHOR_BYTES) list.short.push(clue);
      else this.kernel.addClue(this.inputAddress, length, anchor, list.bit);
    }
    this.clueLists.set(clues, list);
    this.searched = undefined;
    return list;
  }

  /** Puts a text into the kernel's input, and returns its length in bytes. */
  private encode(text: string): number {
    // A UTF-16 unit takes at most 3 bytes. A view's length becomes 0 when the WebAssembly memory
    // grows, so this also renews the view then.
    if (this.input.length <= 3 * text.length) {
      const size = Math.max(1 << 16, 3 * text.length + 1);
      this.inputAddress = this.kernel.reserve(size);
      this.input = new Uint8Array(this.kernel.memory.buffer, this.inputAddress, size);
    }
    return encoder.encodeInto(text, this.input).written;
  }

  /** Makes the input ready for `scan`, and returns its length in bytes. */
  private write(text: string): number {
    const length = text === this.searched ? this.searchedBytes : this.encode(text);
    this.searched = undefined;
    if (length === text.length || !this.kernel.blankSymbols(length)) return length;

    // Beyond ASCII, case depends on context (a final sigma), so the engine lower-cases the whole.
    const written = this.encode(text.toLowerCase());
    this.kernel.blankSymbols(written);
    return written;
  }
}
