import { isDated, yearOf, type Month, type MonthRange } from '../../calendar/periods.ts';
import type { Steps } from '../../math/steps.ts';
import { indicesWhere, sum } from '../../math/vectors.ts';
import { releaseMonth } from '../bounds.ts';
import type { EstimateInput, EtaFit, Fits } from '../estimator.ts';
import { methodOf } from '../methods/descriptions.ts';
import { endOfOwnBaseline } from '../trends/baseline-source.ts';
import { unboundedFits } from './range.ts';

/** A share cannot fall below 0, so chance alone gives a model up to about this much of a clean year. */
const CHANCE_SHARE = 0.02;

/** A model's share of some months before its release, where the truth is 0. */
export interface Anachronism extends MonthRange {
  model: string;
  share: number;
}

export interface ReleaseCheck {
  /** Each model's largest, if it is more than chance. The largest comes first. */
  anachronisms: Anachronism[];
  /** Whether the corpus has text from before any model's release, outside its baseline. */
  tested: boolean;
}

/** A model's share in each year, over the periods that end before its release. */
function sharesBeforeRelease(
  input: EstimateInput,
  { periods }: Fits<EtaFit>,
  model: string,
): Anachronism[] {
  const { matrix, profiles, baseline } = input;
  const own = indicesWhere(profiles, (profile) => profile.model === model);
  const release: Month = Math.min(...own.map((p) => releaseMonth(profiles[p])));
  const since = endOfOwnBaseline(baseline);
  const early = indicesWhere(
    periods,
    (period) => isDated(period) && period.first > since && period.last < release,
  );

  return [...new Set(early.map((t) => yearOf(periods[t].first)))].map((year) => {
    const members = early.filter((t) => yearOf(periods[t].first) === year);
    const words = members.map((t) => matrix.tokens[t] * sum(own.map((p) => periods[t].eta[p + 1])));
    return {
      model,
      first: periods[members[0]].first,
      last: periods[members[members.length - 1]].last,
      share: sum(words) / sum(members.map((t) => matrix.tokens[t])),
    };
  });
}

export function* checkReleases(input: EstimateInput, fits: Fits): Steps<ReleaseCheck> {
  const { settings, profiles } = input;
  const freeFits = methodOf(settings).fitsProfiles && (yield* unboundedFits(input, fits));
  if (!freeFits) return { anachronisms: [], tested: false };

  const byShare = (a: Anachronism, b: Anachronism) => b.share - a.share;
  const largest = [...new Set(profiles.map(({ model }) => model))].flatMap((model) =>
    sharesBeforeRelease(input, freeFits as Fits<EtaFit>, model)
      .sort(byShare)
      .slice(0, 1),
  );
  return {
    anachronisms: largest.filter(({ share }) => share > CHANCE_SHARE).sort(byShare),
    tested: largest.length > 0,
  };
}
