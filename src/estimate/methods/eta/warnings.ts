import { CHATGPT_MONTH } from '../../../calendar/periods.ts';
import type { Timeline } from '../../../counts/timeline.ts';
import { formatShare } from '../../../text/format.ts';
import { placeboFault } from '../../placebo.ts';
import type { EtaEstimate } from '../../result.ts';
import type { BaselineSource } from '../../trends/baseline-source.ts';
import { BASELINE_TOO_LATE, describePeriods, tooCoarseWarning } from '../../warnings.ts';

/** What a reader must know before citing an estimate, in plain sentences. */
export function etaWarnings(
  { periods, headline, placebo }: Pick<EtaEstimate, 'periods' | 'headline' | 'placebo'>,
  timeline: Timeline,
  baseline: BaselineSource,
): string[] {
  const poor = periods.filter((period) => period.poorFit);
  // The headline's year, fitted as one period, can be near the ceiling where its months are not.
  const capped = periods.filter(
    (period) =>
      period.nearCeiling ||
      (headline.nearCeiling && period.last >= headline.first && period.first <= headline.last),
  );
  const forced = periods.filter((period) => period.forced);
  const starved = timeline.periods.filter(({ label }) => !periods.some((p) => p.label === label));

  return [
    baseline.kind !== 'own' &&
      `The baseline is borrowed from ${baseline.kind === 'reference' ? "the profiles' human texts" : 'another corpus'}. Fields differ in their words, and that difference can be mistaken for LLM style or hide it, by tens of points. The change over time is firmer than the level.`,
    poor.length > 0 &&
      `In ${describePeriods(poor)}, the profiles explain little of how word use changed. Newer models, new topics or too little text may be behind it, so treat those shares as rough.`,
    capped.length > 0 &&
      `In ${describePeriods(capped)}, the share is at or near its upper bound. Word use has moved about as far as these profiles can take it, so people may be using models or prompts that edit more heavily. Shares at this ceiling cannot be compared or followed over time.`,
    forced.length > 0 &&
      `In ${describePeriods(forced)}, a bound that you set decides a share, and the text does not.`,
    placebo &&
      placeboFault(placebo) &&
      `These settings read ${formatShare(placebo.llm)} on text from before ChatGPT, where the truth is 0. Longer periods or more words usually reduce this error.`,
    baseline.kind !== 'reference' && baseline.range.last >= CHATGPT_MONTH && BASELINE_TOO_LATE,
    starved.length > 0 &&
      `There is no estimate for ${describePeriods(starved)}, where too few words have a usable baseline; use more words or a longer baseline.`,
    tooCoarseWarning(timeline),
  ].filter((warning) => typeof warning === 'string');
}
