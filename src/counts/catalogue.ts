import type { PeriodSize } from '../calendar/periods.ts';
import type { CorpusSummary } from './corpus-summary.ts';

/** public/data/catalogue.json: the bundled files. */
export interface Catalogue {
  /** The first is the one that the site opens on. */
  corpora: BundledCorpus[];
  profiles: string;
}

/** Bundled files that hold, for the first corpus, what would otherwise take long to get. */
export const CACHE_FILES = {
  /** The estimates of both opening charts, which can then be drawn without a worker. */
  estimates: 'cached-estimates.json',
  /** The profiles and the word counts, which then need no DuckDB. */
  counts: 'cached-counts.bin',
  /** Its frequency file without the word counts, if it has records. */
  records: 'cached-records.parquet',
};

export interface CorpusEntry extends CorpusSummary {
  /** Its name in links. */
  id: string;
  /** What the plan of a site chose for a bundled corpus, in place of the defaults. */
  preset?: { by?: PeriodSize; baseline?: string };
  /** The name inside the file of an own corpus. It is part of the content that gives the id. */
  countedAs?: string;
}

export interface BundledCorpus extends CorpusEntry {
  file: string;
}
