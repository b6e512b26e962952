import type { AbstractRecords } from '../../counts/abstract-records.ts';
import type { CorpusEntry } from '../../counts/catalogue.ts';
import { contentId } from '../../counts/content-id.ts';
import { summarize } from '../../counts/corpus-summary.ts';
import type { CorpusHeader } from '../../counts/formats/frequency-file.ts';
import type { CountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { storedProvenance } from '../../counts/formats/frequency-writer.ts';
import { poolGroups, type PackedCell } from '../../counts/packed/packed-corpus.ts';
import { release } from '../../counts/packed/release.ts';
import { suitableView } from '../../estimate/defaults.ts';

export type CorpusDescription = Omit<CorpusEntry, 'id'>;

/** All that the report and the first chart need, so that neither waits for the file to be read again. */
export interface FirstView {
  id: string;
  description: CorpusDescription;
  /** The abstracts' counts of every word, summed over groups. One string of words is far quicker to send. */
  pooled: { cells: PackedCell[]; words: string };
  records: AbstractRecords | null;
}

export function describeCorpus(corpus: CorpusHeader): CorpusDescription {
  const summary = summarize(corpus);
  return { ...summary, ...suitableView(corpus.cells, summary.fields[0], corpus.hasRecords) };
}

/** The counts are used up: their memory is freed as soon as each part has served. */
export async function firstViewOf(corpus: CountedCorpus, file: Uint8Array): Promise<FirstView> {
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
    id: await contentId(file),
    description: describeCorpus({ provenance, cells, hasRecords: true }),
    pooled: { cells: pooled, words: words.join(' ') },
    records: records?.unpackLast() ?? null,
  };
}
