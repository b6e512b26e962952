import { areSame } from '../math/vectors.ts';

/** Enough for a result and a pinned one, each with its placebo, and for a change of mind. */
const CAPACITY = 8;

/**
 * Keeps the part of recent fits that does not depend on the word set, so that an estimate can
 * follow a slider. Results are the same with and without it.
 */
export class FitCache {
  private entries: { key: unknown[]; value: unknown }[] = [];

  /** @param key The name of the method, then all that the value depends on, compared by identity. */
  get<T>(key: [method: string, ...inputs: unknown[]], create: () => T): T {
    const entry = this.entries.find((other) => areSame(other.key, key)) ?? { key, value: create() };
    this.entries = [entry, ...this.entries.filter((other) => other !== entry)].slice(0, CAPACITY);
    return entry.value as T;
  }

  clear(): void {
    this.entries = [];
  }
}
