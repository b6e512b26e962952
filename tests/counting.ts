import { importCorpus } from '../src/corpus/count/import-corpus.ts';

/** An import with its file written. Writing uses up the counts, so `counted` has a copy of them. */
export async function countFiles(files, options) {
  const { write, counted, ...result } = await importCorpus(files, options);
  const copy = counted && { ...counted, cells: structuredClone(counted.cells) };
  return { ...result, counted: copy, bytes: await write() };
}
