import type { AbstractRecords } from '../../counts/abstract-records.ts';
import { compareCells } from '../../counts/cells.ts';
import { countsByDate, type CountsByDate } from '../../counts/counts-by-date.ts';
import type { CorpusHeader } from '../../counts/formats/frequency-file.ts';
import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { pooledFields, storedProvenance } from '../../counts/formats/frequency-writer.ts';

/**
 * The contents of an import's file, except for the word counts by group. With it, the first charts
 * need not wait until the file is written.
 */
export interface ImportCache {
  id: string;
  header: CorpusHeader;
  counts: CountsByDate;
  records: AbstractRecords;
}

/**
 * Copies what the cache needs from the word counts, before writing the file frees them. The
 * returned function adds the records. It gives no cache for a corpus whose id is the hash of its
 * file.
 * @param vocabulary The words of the profiles of abstracts.
 */
export function startImportCache(
  corpus: CountedCorpus,
  vocabulary: readonly string[],
): () => ImportCache | undefined {
  const { records } = corpus;
  const provenance = storedProvenance(corpus, corpus.provenance);
  const id = provenance.originalId;
  if (!id || !records) return () => undefined;

  const cells = corpus.cells
    .map(({ field, group, period, tokens, documents }) => ({
      field,
      group,
      period,
      tokens,
      documents,
    }))
    .sort(compareCells);
  const header = { provenance, cells, pooled: pooledFields(corpus.cells), hasRecords: true };
  const counts = countsByDate(corpus, vocabulary);
  return () => ({ id, header, counts, records: records.unpack() });
}
