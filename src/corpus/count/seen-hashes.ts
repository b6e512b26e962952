import { release } from '../../counts/packed/release.ts';

const FIRST_SLOTS = 2 ** 12;

/** A set of 64-bit hashes at 11 to 21 bytes each, where a Set of strings would take five times that. */
export class SeenHashes {
  /** Low and high halves in turn, by open addressing. A low half of 0 marks a free slot. */
  private slots = new Int32Array(FIRST_SLOTS);
  /** A number for each slot, once any has been set. */
  private values?: Int32Array;
  private size = 0;

  has(low: number, high: number): boolean {
    return this.slots[this.slotOf(low || 1, high)] !== 0;
  }

  /** Whether the hash is new. */
  add(low: number, high: number): boolean {
    if (this.size > 0.375 * this.slots.length) this.grow();
    const at = this.slotOf(low || 1, high);
    if (this.slots[at] !== 0) return false;
    this.slots[at] = low || 1;
    this.slots[at + 1] = high;
    this.size++;
    return true;
  }

  /** The number that was set for a hash, or 0. */
  get(low: number, high: number): number {
    return this.values?.[this.slotOf(low || 1, high) >> 1] ?? 0;
  }

  set(low: number, high: number, value: number): void {
    this.add(low, high);
    this.values ??= new Int32Array(this.slots.length / 2);
    this.values[this.slotOf(low || 1, high) >> 1] = value;
  }

  /** Frees the set's memory at once, and leaves it empty. */
  clear(): void {
    release(this.slots, this.values ?? new Int32Array());
    [this.slots, this.values, this.size] = [new Int32Array(FIRST_SLOTS), undefined, 0];
  }

  /** The hash's slot, or the free one that it would take. */
  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = high & mask;
    while (slots[at] !== 0 && (slots[at] !== low || slots[at + 1] !== high)) at = (at + 2) & mask;
    return at;
  }

  private grow(): void {
    const { slots: old, values } = this;
    [this.slots, this.values, this.size] = [new Int32Array(2 * old.length), undefined, 0];
    for (let at = 0; at < old.length; at += 2) {
      if (old[at] === 0) continue;
      if (values) this.set(old[at], old[at + 1], values[at >> 1]);
      else this.add(old[at], old[at + 1]);
    }
    release(old, values ?? new Int32Array());
  }
}
