import { contentId } from '../content-id.ts';

import { NO_WORDS } from '../packed/packed-words.ts';
import { readFrequencyFile } from './frequency-file.ts';
import { readCountedCorpus } from './frequency-reader.ts';
import { writePackedCorpus } from './frequency-writer.ts';

/** The totals and the records, which is all that the share of abstracts reads. It is half the size. */
export async function recordsCopy(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  const corpus = await readCountedCorpus(bytes, name);
  const cells = corpus.cells.map((cell) => ({ ...cell, words: NO_WORDS }));
  return writePackedCorpus({ ...corpus, cells }, corpus.provenance);
}

/** The same corpus under another name. It keeps its id, so that links to it work with either file. */
export async function renamedCopy(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  if ((await readFrequencyFile(bytes, name)).provenance.name === name) return bytes;
  const corpus = await readCountedCorpus(bytes, name);
  const { originalId = await contentId(bytes) } = corpus.provenance;
  return writePackedCorpus(corpus, { ...corpus.provenance, name, originalId });
}

/** The word counts alone, for a site that is not to publish the record of each abstract. */
export async function countsCopy(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  const { cells, words, markers, provenance } = await readCountedCorpus(bytes, name);
  return writePackedCorpus({ cells, words, markers }, { ...provenance, originalId: undefined });
}
