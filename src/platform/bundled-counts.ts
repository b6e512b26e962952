import type { Catalogue } from '../counts/catalogue.ts';
import { once } from '../once.ts';
import { Problem } from '../problem.ts';
import { formatList } from '../text/format.ts';
import type { NamedBytes, Platform } from './platform.ts';

/** The parts of a Platform that serve the bundled corpora and profiles, given a way to read them. */
export function bundledCounts(bundledFile: Platform['bundledFile']) {
  const read = async (name: string): Promise<NamedBytes> => ({
    name,
    bytes: await bundledFile(name),
  });
  const catalogue = once(async (): Promise<Catalogue> => {
    return JSON.parse(new TextDecoder().decode(await bundledFile('catalogue.json')));
  });
  const findBundled = async (id: string) =>
    (await catalogue()).corpora.find((entry) => entry.id === id);

  return {
    bundledFile,
    catalogue,
    findBundled,
    async corpusFile(id: string) {
      const corpus = await findBundled(id);
      if (corpus) return read(corpus.file);
      const ids = (await catalogue()).corpora.map((entry) => entry.id);
      throw new Problem(
        `There is no file ${id}; check the path, or choose among the bundled ${formatList(ids)}.`,
      );
    },
    profileFiles: async () => [await read((await catalogue()).profiles)],
  };
}
