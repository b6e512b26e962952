/** What ORCID and other registries call an author of a record. */
export interface AuthorIds {
  name: string;
  /** Each is a registry's name, a space and the id, as in "ORCID 0000-0002-1825-0097". */
  ids: string[];
}

/** One record of a corpus, whatever format it came in. */
export interface CorpusDocument {
  abstract: string;
  title: string;
  /** "2024-03", "2024", or empty for no date. */
  period: string;
  /** As precise as known: "2024-03-09", "2024-03", "2024" or empty. */
  date: string;
  group: string;
  authors: string[];
  /** For those of the authors who have any. */
  authorIds?: AuthorIds[];
  /** The database's own identifier, or empty. */
  id: string;
  /** Such as "10.5555/abc": in lower case and without an address. Empty if there is none. */
  doi: string;
  /**
   * What abstracts can be compared by: "journal", "category", "country" (the first author's ISO code),
   * "type" (see record-types.ts) and "authors" (their number), and each chosen column by its name. A
   * missing value has no key.
   */
  covariates: Record<string, string>;
  /** Its place among the records of its batch, from 1. */
  row: number;
}

/** A record that yields no document. */
export interface Skip {
  reason: string;
  example: string;
  /** Its place among the records of its batch, from 1. */
  row?: number;
}
