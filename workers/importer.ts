import { transfer } from 'comlink';
import type { Context } from '../src/engine/context.ts';
import { countInMemory, type CountRequest } from '../src/api/count.ts';
import { startImportCache, type ImportCache } from '../src/engine/caches/import-cache.ts';
import { previewFiles } from '../src/engine/preview-files.ts';
import { buffersOf } from '../src/engine/transferable.ts';
import type { ImportedCorpus } from '../src/corpus/count/import-corpus.ts';
import type { ImportChoices } from '../src/corpus/read/choices.ts';
import { isHeld, sourceOf, type HeldFile } from '../src/corpus/read/small-sources.ts';
import { renamedCopy } from '../src/counts/formats/frequency-copies.ts';

import { MAX_SAMPLED } from '../src/counts/packed/packed-records.ts';

import { release } from '../src/counts/packed/release.ts';

export type Imported = Omit<ImportedCorpus, 'bytes'> & { cache?: ImportCache };

type PageRequest = Omit<CountRequest, 'files'> & {
  files: { file: File | HeldFile; choices: ImportChoices }[];
  /** The words of the profiles of abstracts. */
  vocabulary: readonly string[];
};

/** Gives the frequency file of the last count, once. */
let fileBytes: (pauseMs: number) => Promise<Uint8Array>;

/** What the page can ask of the import worker. Ending the worker cancels it. */
export const importer = {
  previewFiles,

  async count(request: PageRequest, context: Context): Promise<Imported> {
    const files = request.files.map(({ file, choices }) => ({
      file: isHeld(file) ? sourceOf(file) : file,
      choices,
    }));
    // The page asks the user before it saves files that cannot be added rightly.
    const { counted, write, ...imported } = await countInMemory(
      { ...request, files, force: true },
      context,
    );
    const finishCache = counted && startImportCache(counted, request.vocabulary);
    // For a very large corpus, the cache and the writer together would set the peak of memory.
    const written = (counted?.records?.size ?? 0) > MAX_SAMPLED ? await write() : undefined;
    const cache = finishCache?.();
    fileBytes = async (pauseMs) =>
      written ?? new Promise((resolve) => setTimeout(resolve, pauseMs)).then(write);
    return transfer({ ...imported, cache }, buffersOf(cache));
  },

  /** Follows each `count`. If the file is still to write, that starts after the pause. */
  async writeFile(pauseMs: number): Promise<Blob> {
    const bytes = await fileBytes(pauseMs);
    const file = new Blob([bytes as BlobPart]);
    release(bytes);
    return file;
  },

  renamedCopy: async (file: Blob, name: string) =>
    renamedCopy(new Uint8Array(await file.arrayBuffer()), name),
};
