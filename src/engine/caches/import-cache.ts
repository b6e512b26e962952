import type { AbstractRecords } from '../../counts/abstract-records.ts';
import { summarize, type CorpusSummary } from '../../counts/corpus-summary.ts';
import { countsByDate, type CountsByDate } from '../../counts/counts-by-date.ts';
import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { storedProvenance } from '../../counts/formats/frequency-writer.ts';

/** All that the report and the first charts need, so that neither waits for the import's file. */
export interface ImportCache {
  id: string;
  description: CorpusSummary;
  counts: CountsByDate;
  records: AbstractRecords;
}

/**
 * A corpus has none if it takes its id from its file.
 * @param vocabulary The words of the profiles of abstracts.
 */
export function importCacheOf(
  corpus: CountedCorpus,
  vocabulary: readonly string[],
): ImportCache | undefined {
  const { cells, records } = corpus;
  const provenance = storedProvenance(corpus, corpus.provenance);
  if (!provenance.originalId || !records) return undefined;
  return {
    id: provenance.originalId,
    description: summarize({ provenance, cells, hasRecords: true }),
    counts: countsByDate(corpus, vocabulary),
    records: records.unpack(),
  };
}
