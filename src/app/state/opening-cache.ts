import type { Opening } from '../../engine/caches/opening-cache.ts';
import type { Estimate } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { fetchBundledJson } from '../../platform/browser/bundled-files.ts';
import { canonicalJson } from './canonical-json.ts';

/** The first screen's estimate, computed with the bundled data, so that its chart needs no worker. */
class OpeningEstimate {
  private content: Opening | null = null;

  /** Without it everything still works, only later. */
  async load(): Promise<Opening | null> {
    const path = 'data/opening.json';
    this.content = await fetchBundledJson<Opening>(path, document.baseURI, path).catch(() => null);
    return this.content;
  }

  /** A user's own profile may take the place of one that it was computed with. */
  discard(): void {
    this.content = null;
  }

  answer(corpus: string, settings: Settings): Estimate | undefined {
    const { content } = this;
    const isSame =
      content?.corpus === corpus && canonicalJson(content.settings) === canonicalJson(settings);
    return isSame ? content.estimate : undefined;
  }
}

export const opening = new OpeningEstimate();
