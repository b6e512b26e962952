import type { CorpusEntry } from '../counts/catalogue.ts';
import { contentId } from '../counts/content-id.ts';
import { summarize } from '../counts/corpus-summary.ts';

import { readFrequencyFile } from '../counts/formats/frequency-file.ts';

import { areSame } from '../math/vectors.ts';
import type { NamedBytes } from '../platform/platform.ts';
import type { ImportCache } from './caches/import-cache.ts';
import type { Library } from './library.ts';

/**
 * Describes a frequency file that an import has made, and gives it to the library. Its
 * id comes from its content, so a link to it works for anyone who has the same file.
 */
export async function adoptCorpus(library: Library, file: NamedBytes): Promise<CorpusEntry> {
  const description = summarize(await readFrequencyFile(file.bytes, file.name));
  const id = description.originalId ?? (await contentId(file.bytes));
  library.keepUnopened(id, async () => file);
  return { ...description, id, countedAs: description.name };
}

/** As `adoptCorpus`, for a file that the page holds. */
export const adoptFile = async (library: Library, file: File): Promise<CorpusEntry> =>
  adoptCorpus(library, { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });

/**
 * Loads what the first charts of any corpus need, and returns the words that η counts. Without
 * them a corpus is still worth counting, and its chart will say what failed.
 */
export async function prepareFirstChart(library: Library): Promise<readonly string[]> {
  library.abstracts.model().catch(() => {});
  return library.profileSet('abstract').then(
    ({ words }) => words,
    () => [],
  );
}

/**
 * Gives a new import to the library from memory. Its file is read only when a query needs more than
 * the cache holds.
 */
export async function adoptImport(library: Library, cache: ImportCache): Promise<CorpusEntry> {
  const { id, header, counts, records } = cache;
  const description = summarize(header);
  library.cacheOverview(id, { ...header, records: async () => records });
  const vocabulary = await prepareFirstChart(library);
  // The profiles may have changed during the count.
  if (vocabulary.length > 0 && areSame(vocabulary, counts.words))
    library.cacheImport(id, { ...counts, words: vocabulary });
  return { ...description, id, countedAs: description.name };
}
