import { methodOf } from '../../estimate/methods/descriptions.ts';
import type { Estimate, Reading } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { analysis } from '../state/analysis.ts';
import { canonicalJson } from '../state/canonical-json.ts';
import { createQuery, WHEN_STILL } from '../state/create-query.svelte.ts';
import { openingCache } from '../state/opening-cache.ts';

export interface EstimateRequest {
  corpus: string;
  settings: Settings;
}

const apartFromWords = ({ corpus, settings }: EstimateRequest) =>
  canonicalJson([corpus, { ...settings, words: 0, list: 0, exclude: 0, minCount: 0 }]);

/**
 * Whether a figure is withheld depends on its interval, which arrives later. Until then, the
 * figures that the previous estimate withheld stay withheld.
 */
function withholdingAs(before: Estimate, points: Estimate): Estimate {
  const withheld = before.periods.filter(({ rangeOnly }) => rangeOnly).map(({ label }) => label);
  const hide = <R extends Reading>(reading: R) => ({ ...reading, rangeOnly: true });
  return {
    ...points,
    headline: before.headline.rangeOnly ? hide(points.headline) : points.headline,
    periods: points.periods.map((period) =>
      withheld.includes(period.label) ? hide(period) : period,
    ),
  };
}

/**
 * An estimate that follows the word set at once, and gets its intervals when the controls are
 * still. Call it while a component is being set up.
 */
export function liveEstimate(request: () => EstimateRequest | null) {
  let lastWhole: { key: string; estimate: Estimate } | undefined;

  async function withIntervals(asked: EstimateRequest, work: { signal?: AbortSignal }) {
    const { corpus, settings } = asked;
    const estimate =
      openingCache.answer(corpus, settings) ??
      (await analysis.estimateWithIntervals(corpus, settings, work));
    lastWhole = { key: apartFromWords(asked), estimate };
    return estimate;
  }

  const points = createQuery(request, async (asked, work) => {
    const { corpus, settings } = asked;
    const before = lastWhole?.key === apartFromWords(asked) ? lastWhole.estimate : null;
    if (!before || openingCache.answer(corpus, settings)) return withIntervals(asked, work);
    return withholdingAs(before, await analysis.estimateCorpus(corpus, settings));
  });

  const lacksIntervals = $derived(
    points.value?.headline.low === null && methodOf(points.value).hasIntervals,
  );
  const intervals = createQuery(
    () => (lacksIntervals ? points.answered : null),
    withIntervals,
    WHEN_STILL,
  );

  return {
    /** For `Answer`, which shows its loading and its problem. */
    query: points,
    get estimate(): Estimate | null {
      return intervals.current ?? points.value;
    },
    /** Its intervals have yet to come. */
    get isPending(): boolean {
      return lacksIntervals && intervals.busy;
    },
    /** The estimate and what it answers, unless its intervals have yet to come. */
    get whole() {
      const [estimate, request] = [this.estimate, points.answered];
      return estimate && request && !this.isPending ? { estimate, request } : null;
    },
    get intervalsProblem(): string | null {
      return intervals.problem;
    },
  };
}

export type LiveEstimate = ReturnType<typeof liveEstimate>;

/** Follows the estimate's range over other words and profiles, once its intervals have come. */
export const rangeOver = (live: () => LiveEstimate) =>
  createQuery(
    () => live().whole?.request ?? null,
    ({ corpus, settings }, work) => analysis.rangeOverChoices(corpus, settings, work),
    WHEN_STILL,
  );
