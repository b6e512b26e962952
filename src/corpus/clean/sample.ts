/** A cleaned text, before any recurring passage is dropped from it. */
export interface SampledText {
  text: string;
  year: string;
  /** The text's journal, or its group if the journal is not known. */
  journal: string;
  /** Its place in the order in which texts are sampled, from 0 to 1. */
  rank: number;
}

const MAX_SAMPLED = 8_000;
/** Of a longer text, only this much of each end is kept. */
const END_CHARACTERS = 1200;
const HASHED_CHARACTERS = 48;

/** A hash of the text's length and middle, which recurring passages leave alone. */
function rankOf(text: string): number {
  let hash = text.length;
  const end = Math.min(text.length, (text.length + HASHED_CHARACTERS) >> 1);
  for (let i = Math.max(0, end - HASHED_CHARACTERS); i < end; i++)
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x9e3779b1);
  return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/**
 * Copies a string. In V8 a slice keeps the whole batch's text in memory, whereas a concatenation
 * makes a separate string.
 */
const copyOf = (text: string) => ` ${text}`.slice(1);

/** Picks, from the texts that one worker sees, all that can be in the corpus's `TextSample`. */
export class Sampler {
  private ranks = new Set<number>();
  private rate = 1;

  pick(text: string, year: string, journal: string): SampledText | undefined {
    const rank = rankOf(text);
    if (rank >= this.rate) return undefined;
    if (this.ranks.add(rank).size > MAX_SAMPLED) {
      this.rate /= 2;
      this.ranks = new Set([...this.ranks].filter((other) => other < this.rate));
    }
    if (text.length > 2 * END_CHARACTERS)
      text = `${text.slice(0, END_CHARACTERS)} ${text.slice(-END_CHARACTERS)}`;
    return { text, year, journal, rank };
  }
}

/**
 * The distinct texts of the lowest ranks. They are the same however the records are ordered, split
 * into files or shared among workers.
 */
export class TextSample {
  private readonly byText = new Map<string, SampledText>();
  private rate = 1;

  add(picked: SampledText[]): void {
    for (const { text, year, journal, rank } of picked) {
      if (rank >= this.rate) continue;
      const own = copyOf(text);
      if (!this.byText.has(own))
        this.byText.set(own, { text: own, year, journal: copyOf(journal), rank });
    }
    while (this.byText.size > MAX_SAMPLED) {
      this.rate /= 2;
      for (const [text, { rank }] of this.byText) if (rank >= this.rate) this.byText.delete(text);
    }
  }

  get texts(): SampledText[] {
    return [...this.byText.values()];
  }
}
