/** Numbers strings from 0, in the order in which they first appear. */
export class Dictionary {
  readonly values: string[] = [];
  private readonly codes = new Map<string, number>();

  constructor(values: readonly string[] = []) {
    for (const value of values) this.add(value);
  }

  find(value: string): number | undefined {
    return this.codes.get(value);
  }

  /** The value's code, which is new if the value is. */
  add(value: string): number {
    let code = this.codes.get(value);
    if (code === undefined) this.codes.set(value, (code = this.values.push(value) - 1));
    return code;
  }
}
