/** Remembers the last few results of slow work by key. A failure is forgotten, so it can be tried again. */
export class PromiseCache<T> {
  private readonly results = new Map<string, Promise<T>>();

  constructor(private readonly capacity = Infinity) {}

  get(keyParts: unknown, compute: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(keyParts);
    const result = this.results.get(key) ?? compute();
    result.catch(() => this.results.delete(key));

    this.results.delete(key);
    this.results.set(key, result);
    for (const oldest of this.results.keys()) {
      if (this.results.size <= this.capacity) break;
      this.results.delete(oldest);
    }
    return result;
  }

  clear(): void {
    this.results.clear();
  }
}
