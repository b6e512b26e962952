/** A categorical column: record `i` has the value `levels[codes[i]]`. An empty level means none. */
export interface Factor {
  levels: string[];
  codes: Uint32Array;
}

/**
 * How often each abstract uses each style word, as compressed sparse rows. For `j` from `starts[i]`
 * up to `starts[i + 1]`, record `i` uses `words[word[j]]` `count[j]` times. Within a record, `word`
 * ascends.
 */
export interface StyleCounts {
  /** The list that was counted. A file names its own, so match words by spelling, not by place. */
  words: string[];
  starts: Uint32Array;
  word: Uint16Array;
  /** From 1; a count above 255 is stored as 255. */
  count: Uint8Array;
}

/** One record for each counted abstract, in columns of `size` items. It holds no text. */
export interface AbstractRecords {
  size: number;
  /** As in a cell: "2024-03", "2024" where only the year is known, or empty for no date. */
  period: Factor;
  group: Factor;
  /** The abstract's number of words, style words or not. */
  length: Uint32Array;
  /** The hash of the abstract's words by which duplicates are found. */
  key: BigUint64Array;
  /** The hash of its DOI, or 0 if it has none. */
  doiKey: BigUint64Array;
  /** Further columns by name, such as `journal`, `country` or `authors`. */
  covariates: Record<string, Factor>;
  /**
   * 1 where the record has its style counts, which is everywhere except in a very large corpus.
   * The other records have empty rows in `style`, and must not be scored.
   */
  sampled: Uint8Array;
  /** The chance that a record of a large group is in the sample. */
  samplingRate: number;
  /** The same for each level of `group`, where some small groups have a higher one. */
  groupRates?: number[];
  style: StyleCounts;
}
