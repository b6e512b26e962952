import { CACHE_FILES } from '../../counts/catalogue.ts';
import { unpackValue, type CountsCache } from '../../counts/formats/counts-cache.ts';
import { bundledCounts } from '../bundled-counts.ts';
import type { Platform } from '../platform.ts';
import { fetchBundled } from './bundled-files.ts';
import { startBrowserDatabase } from './duckdb.ts';
import { browserPool } from './pool.ts';
import { browserServices } from './services.ts';
import { readSavedFile, savedBlob } from './storage/saved-corpora.ts';
import { listSavedProfiles } from './storage/saved-profiles.ts';

/**
 * @param base The page's address.
 * @param held The files of corpora that need not be in the storage, by id.
 */
export function browserPlatform(
  base: string,
  held: ReadonlyMap<string, Promise<Blob | undefined>> = new Map(),
): Platform {
  const bundled = bundledCounts((name) => fetchBundled(`data/${name}`, base, name));

  /** Damaged entries, and a storage that cannot be used, are reported by the page. */
  const savedProfiles = () =>
    listSavedProfiles().then(
      ({ sound }) => sound,
      () => [],
    );

  /** The cache covers only the bundled profiles, so it is not used once the user has saved others. */
  async function loadCountsCache() {
    if ((await savedProfiles()).length > 0) return null;
    return unpackValue<CountsCache>(await bundled.bundledFile(CACHE_FILES.counts));
  }

  return {
    ...browserServices(base),
    ...bundled,
    database: startBrowserDatabase,
    // If the cache cannot be loaded, DuckDB computes the same counts more slowly.
    countsCache: () => loadCountsCache().catch(() => null),
    pool: browserPool,
    async corpusFile(id) {
      if (await bundled.findBundled(id)) return bundled.corpusFile(id);
      const content = await (await held.get(id))?.arrayBuffer();
      const name = 'The saved corpus';
      return content ? { name, bytes: new Uint8Array(content) } : readSavedFile(id, name);
    },
    corpusBlob: async (id) =>
      (await bundled.findBundled(id)) ? undefined : ((await held.get(id)) ?? savedBlob(id)),
    async recordsCache(id) {
      const [first] = (await bundled.catalogue()).corpora;
      if (id !== first.id || !first.hasRecords) return null;
      return { name: first.file, bytes: await bundled.bundledFile(CACHE_FILES.records) };
    },
    async profileFiles() {
      const saved = (await savedProfiles()).map(async ({ file }) => ({
        name: 'A saved profile',
        bytes: new Uint8Array(await file.arrayBuffer()),
      }));
      return (await Promise.all([bundled.profileFiles(), ...saved])).flat();
    },
  };
}
