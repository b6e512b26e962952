import { CACHE_FILES } from '../../counts/catalogue.ts';
import type { OpeningCache } from '../../engine/caches/opening-cache.ts';
import type { Estimate } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { fetchBundledJson } from '../../platform/browser/bundled-files.ts';
import { canonicalJson } from './canonical-json.ts';

let content: OpeningCache | null = null;

/** The first screen's estimates, computed with the bundled data, so that its charts need no worker. */
export const openingCache = {
  /** Returns null if the file cannot be loaded. The worker then computes the estimates. */
  async load(): Promise<OpeningCache | null> {
    const path = `data/${CACHE_FILES.estimates}`;
    content = await fetchBundledJson<OpeningCache>(path, document.baseURI, path).catch(() => null);
    return content;
  },

  /**
   * Drops the cache, as is needed when a user's own profile may replace one that it was computed
   * with.
   */
  discard(): void {
    content = null;
  },

  answer(corpus: string, settings: Settings): Estimate | undefined {
    if (content?.corpus !== corpus) return undefined;
    const key = canonicalJson(settings);
    return content.answers.find((answer) => canonicalJson(answer.settings) === key)?.estimate;
  },
};
