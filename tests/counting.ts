import { importCorpus } from '../src/corpus/count/import-corpus.ts';

/** An import with its file written. */
export async function countFiles(files, options) {
  const { write, ...result } = await importCorpus(files, options);
  return { ...result, bytes: await write() };
}
