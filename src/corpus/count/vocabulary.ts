import { grown, release } from '../../counts/packed/release.ts';
import type { Scanned } from './batch-scanner.ts';
import { checkWordCount } from './limits.ts';

const SPACE = 32;
const FIRST_SLOTS = 2 ** 16;

/** FNV-1a of the word that starts here. */
function hashOf(bytes: Uint8Array, start: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; bytes[at] !== SPACE; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash ^ (hash >>> 15);
}

/**
 * The corpus's words, and the translation from each scanner's word ids to the corpus's. The words
 * stay bytes until the count ends. A million strings would enlarge the heap, and V8 collects a
 * large heap so seldom that garbage would pile up.
 */
export class Vocabulary {
  size = 0;

  /** Every word in the order of its id, each followed by a space. */
  private spellings = new Uint8Array();
  private starts = new Uint32Array(1);
  /** Open addressing. A slot holds a word's id plus one. */
  private slots = new Int32Array(FIRST_SLOTS);
  private readonly translations: { ids: Int32Array; size: number; differs: boolean }[] = [];

  constructor(private readonly limit: number) {}

  /**
   * The corpus's id for each of a scanner's, unless they are the same, as for a lone scanner. Its
   * batches must come in the order it made them.
   */
  translate({ restarted, newWords }: Scanned, scanner: number): Int32Array | undefined {
    const translation = (this.translations[scanner] ??= {
      ids: new Int32Array(),
      size: 0,
      differs: false,
    });
    if (restarted) [translation.size, translation.differs] = [0, false];
    for (let at = 0; at < newWords.length;) {
      const id = this.idOf(newWords, at);
      at += this.starts[id + 1] - this.starts[id];
      translation.differs ||= id !== translation.size;
      translation.ids = grown(translation.ids, translation.size + 1);
      translation.ids[translation.size++] = id;
    }
    return translation.differs ? translation.ids.subarray(0, translation.size) : undefined;
  }

  /** The words by id. The vocabulary must not be used again. */
  finish(): string[] {
    const { spellings, starts, slots, size } = this;
    const words = new TextDecoder().decode(spellings.subarray(0, starts[size])).split(' ', size);
    release(spellings, starts, slots);
    return words;
  }

  /** The id of the word that starts here, which is added if it is new. */
  private idOf(bytes: Uint8Array, start: number): number {
    const slot = this.slotOf(bytes, start);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;

    const id = this.size++;
    checkWordCount(this.size, this.limit);
    let end = this.starts[id];
    let at = start;
    do {
      this.spellings = grown(this.spellings, end + 1);
      this.spellings[end++] = bytes[at];
    } while (bytes[at++] !== SPACE);
    this.starts = grown(this.starts, id + 2);
    this.starts[id + 1] = end;
    this.slots[slot] = id + 1;
    if (2 * this.size > this.slots.length) this.growSlots();
    return id;
  }

  /** The word's slot, or the free one that it would take. */
  private slotOf(bytes: Uint8Array, start: number): number {
    const { slots, spellings, starts } = this;
    const mask = slots.length - 1;
    for (let slot = hashOf(bytes, start) & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot;
      for (let known = starts[slots[slot] - 1], at = start; spellings[known++] === bytes[at];)
        if (bytes[at++] === SPACE) return slot;
    }
  }

  private growSlots(): void {
    const { slots: old, spellings, starts } = this;
    this.slots = new Int32Array(2 * old.length);
    release(old);
    for (let id = 0; id < this.size; id++) this.slots[this.slotOf(spellings, starts[id])] = id + 1;
  }
}
