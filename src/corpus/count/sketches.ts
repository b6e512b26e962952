import { grown, release } from '../../counts/packed/release.ts';

/** 128 bits an abstract. */
const PARTS = 4;
/** This many of the commonest style words are skipped, since nearly every abstract has them. */
const COMMON_WORDS = 30;
/**
 * Two sketches are alike if they share this much of their bits. Unrelated abstracts share about a
 * fifth, and a revision most.
 */
const ALIKE = 0.6;
const FEWEST_BITS = 6;

function bitsIn(value: number): number {
  let bits = 0;
  for (; value !== 0; value &= value - 1) bits++;
  return bits;
}

/**
 * Which style words each abstract uses, folded into a few bits. Style counts are all that a
 * frequency file keeps of an abstract's words, so its abstracts can be compared in the same way.
 */
export class Sketches {
  /** Places start from 1, which leaves 0 for none. */
  private size = 1;
  private parts = new Int32Array();

  /**
   * Sketches style counts that are encoded as in style-codes.ts, and returns the sketch's index.
   * The next call overwrites the sketch, unless it is kept.
   */
  add(style: Uint8Array): number {
    const start = PARTS * this.size;
    const parts = (this.parts = grown(this.parts, start + PARTS)).fill(0, start, start + PARTS);
    for (let at = 0, word = -1; at < style.length;) {
      let code = style[at++];
      if (code > 127) code += (style[at++] - 1) << 7;
      word += 1 + (code >> 1);
      at += code & 1;
      if (word >= COMMON_WORDS) parts[start + ((word >> 5) % PARTS)] |= 1 << word;
    }
    return this.size;
  }

  keep(place: number): void {
    this.size = Math.max(this.size, place + 1);
  }

  areAlike(a: number, b: number): boolean {
    let [both, either] = [0, 0];
    for (let i = 0; i < PARTS; i++) {
      const [one, other] = [this.parts[PARTS * a + i], this.parts[PARTS * b + i]];
      both += bitsIn(one & other);
      either += bitsIn(one | other);
    }
    return both >= Math.max(FEWEST_BITS, ALIKE * either);
  }

  clear(): void {
    release(this.parts);
    [this.parts, this.size] = [new Int32Array(), 1];
  }
}
