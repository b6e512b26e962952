import type { Pool } from '../corpus/count/pool.ts';
import type { FetchStore } from '../corpus/fetch/unfinished-fetch.ts';
import type { Source } from '../corpus/read/source.ts';
import type { BundledCorpus } from '../counts/catalogue.ts';
import type { CountsCache } from '../counts/formats/counts-cache.ts';
import type { CorpusOverview } from '../counts/formats/frequency-file.ts';
import type { Database } from '../counts/sql/database.ts';
import type { ModelFiles } from '../inference/onnx/model-files.ts';
import type { ModelSource } from '../inference/onnx/model-source.ts';
import type { OnProgress } from '../progress.ts';
import type { WordLists } from '../text/word-lists.ts';

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** A frequency file, with its overview if checking the file has read that already. */
export type CorpusFile = NamedBytes & { overview?: CorpusOverview };

/** A file to read: a `File`, or else a path in Node and an address in a browser. */
export type Input = Source | string | Uint8Array;

/** A file that the API has returned is given as its bytes, and needs a name. */
export const asFile = (input: Source | Uint8Array): Source =>
  input instanceof Uint8Array ? new File([input as BlobPart], 'counts.parquet') : input;

/** The outside world, which a browser and Node each supply in their own way. */
export interface Platform {
  /** Starts DuckDB on the first call. */
  database(): Promise<Database>;
  /** Workers that clean and count. Without them, the calling thread does. */
  pool?: Pool;
  wordLists(): Promise<WordLists>;
  /** Whether this names a file to open, and not a bundled or saved corpus. */
  namesFile(name: string): boolean;
  open(input: Input): Promise<Source>;
  /** A file of the bundled data, by its name in public/data. */
  bundledFile(name: string): Promise<Uint8Array>;
  /** A neural model's files. Downloads are kept. */
  modelFiles(source: ModelSource, onDownload?: OnProgress): ModelFiles;
  /** Where an unfinished fetch is kept. */
  fetchStore: FetchStore;
  /** Answers that spare the first chart the wait for DuckDB. */
  countsCache?(): Promise<CountsCache | null>;
  findBundled(id: string): Promise<BundledCorpus | undefined>;
  /** The frequency file of a bundled or saved corpus. */
  corpusFile(id: string): Promise<CorpusFile>;
  /** A saved corpus's file, unread, where the platform's DuckDB can read it in pieces. */
  corpusBlob?(id: string): Promise<Blob | undefined>;
  /** The same records without the word counts, where such a smaller file exists. */
  recordsCache?(id: string): Promise<NamedBytes | null>;
  /** The bundled profiles, and then any that the user saved. */
  profileFiles(): Promise<NamedBytes[]>;
}
