import type { CorpusEntry } from '../counts/catalogue.ts';
import { contentId } from '../counts/content-id.ts';
import { summarize } from '../counts/corpus-summary.ts';
import { countsByDate } from '../counts/counts-by-date.ts';
import { readFrequencyFile } from '../counts/formats/frequency-file.ts';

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

/** Loads what the first chart of any corpus needs. A failure shows when the chart asks for it. */
export async function prepareFirstChart(library: Library): Promise<void> {
  await Promise.allSettled([library.profileSet('abstract'), library.abstracts.model()]);
}

/** As `adoptCorpus`, but with its cache the file is not read until a query needs more than that holds. */
export async function adoptImport(
  library: Library,
  file: File,
  cache?: ImportCache,
): Promise<CorpusEntry> {
  const read = async () => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  if (!cache) return adoptCorpus(library, await read());

  const { id, description, pooled, records } = cache;
  library.keepUnopened(id, read);
  // If the profiles or the model do not load, the corpus is still worth keeping, and the chart will say so.
  const [profiles] = await Promise.all([
    library.profileSet('abstract').catch(() => null),
    library.abstracts.corpus(id, records).catch(() => null),
  ]);
  if (profiles) {
    const counts = { cells: pooled.cells, words: pooled.words.split(' ') };
    library.cacheImport(id, countsByDate(counts, profiles.words));
  }
  return { ...description, id, countedAs: description.name };
}
