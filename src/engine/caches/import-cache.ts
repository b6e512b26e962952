import type { AbstractRecords } from '../../counts/abstract-records.ts';

import { contentId } from '../../counts/content-id.ts';
import { summarize, type CorpusSummary } from '../../counts/corpus-summary.ts';

import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { storedProvenance } from '../../counts/formats/frequency-writer.ts';
import { poolGroups, type PackedCell } from '../../counts/packed/packed-corpus.ts';
import { release } from '../../counts/packed/release.ts';

/** All that the report and the first charts need, so that neither waits for the file to be read again. */
export interface ImportCache {
  id: string;
  description: CorpusSummary;
  /** The abstracts' counts of every word, summed over groups. One string of words is far quicker to send. */
  pooled: { cells: PackedCell[]; words: string };
  records: AbstractRecords | null;
}

/** The counts are used up: their memory is freed as soon as each part has served. */
export async function importCacheOf(corpus: CountedCorpus, file: Uint8Array): Promise<ImportCache> {
  const { cells, words, records } = corpus;
  const provenance = storedProvenance(corpus, corpus.provenance);
  const abstracts = cells.filter(({ field }) => field === 'abstract');
  // A cell's words may be a small part of a large buffer, all of which a message would copy.
  const pooled = poolGroups(abstracts, words).map(({ words: { small, large }, ...cell }) => ({
    ...cell,
    words: { small: small.slice(), large: large.slice() },
  }));
  for (const cell of cells) release(cell.words.small, cell.words.large);

  return {
    id: provenance.originalId ?? (await contentId(file)),
    description: summarize({ provenance, cells, hasRecords: true }),
    pooled: { cells: pooled, words: words.join(' ') },
    records: records?.unpackLast() ?? null,
  };
}
