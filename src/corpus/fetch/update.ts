import { documentsIn } from '../../counts/cells.ts';
import type { CorpusSummary } from '../../counts/corpus-summary.ts';
import { formatCount, formatList } from '../../text/format.ts';
import { addDays, yearOfDay, type DateRange } from './date-range.ts';
import { holdsOnlyFetches, readFetchLog, yearsFetched } from './fetch-log.ts';
import { isSampled, type FetchPlan, type Stratum } from './fetch-plan.ts';
import type { YearCount } from './service.ts';
import type { FetchTarget } from './target.ts';

/**
 * A sampled year is drawn again only if it has grown by this factor, since every old year gains a
 * few records.
 */
const NOTABLE_GROWTH = 1.05;

function hasGrown(now: Stratum, held?: Stratum): boolean {
  if (!held) return true;
  // The service may have removed records, so for a longer range even a lower count can hide new
  // ones.
  if (now.until !== held.until) return now.until > held.until && now.abstracts !== held.abstracts;
  return now.abstracts > held.abstracts * (isSampled(held) ? NOTABLE_GROWTH : 1);
}

/**
 * What an update must fetch. A year that has grown is fetched again, which also finds records that
 * were indexed late; those already counted are then skipped as duplicates. If it is beyond the cap, a
 * new sample takes the place of its abstracts: adding to them would either pass the cap, or leave
 * the later months with less weight than the earlier.
 * @param anew The plan of a fetch made anew today.
 */
export async function planUpdate(
  anew: FetchPlan,
  corpus: CorpusSummary,
  countByYear: (target: FetchTarget, range: DateRange) => Promise<YearCount[]>,
): Promise<{ plan: FetchPlan; caveats: string[] }> {
  const log = readFetchLog(corpus.fetches);
  const fetched = anew.targets.map((target) => yearsFetched(log, anew.service, target));
  const yearOf = ({ from }: Stratum) => yearOfDay(from);
  const heldOf = (now: Stratum) => fetched[now.target].get(yearOf(now));
  const grown = anew.strata.filter((now) => hasGrown(now, heldOf(now)));
  const outgrown = grown.filter((now) => isSampled(now) && heldOf(now)?.size);

  // Abstracts that this query would not bring back are never taken out.
  const early = log.filter(({ purpose }) => purpose === 'early years');
  const mixed = new Set(early.flatMap(({ strata }) => strata.map(yearOf)));
  const years = holdsOnlyFetches(corpus)
    ? [...new Set(outgrown.map(yearOf))].filter((year) => !mixed.has(year)).sort()
    : [];

  const strata: Stratum[] = [];
  const uneven = new Set<string>();
  for (const now of anew.strata) {
    const held = heldOf(now);
    if (years.includes(yearOf(now)) || (grown.includes(now) && !outgrown.includes(now))) {
      strata.push(now);
    } else if (outgrown.includes(now) && held && held.until < now.until) {
      const later = { from: addDays(held.until, 1), until: now.until };
      const [rest] = await countByYear(anew.targets[now.target], later);
      const size = Math.round((rest.abstracts * now.size) / now.abstracts);
      strata.push({ target: now.target, ...rest, size });
      if (size > 0) uneven.add(String(yearOf(now)));
    }
  }

  const gone = corpus.totals.filter(({ period }) => years.includes(yearOfDay(period)));
  const replaced = { years, documents: documentsIn(gone) };
  const caveat = `${formatList([...uneven])} could not be sampled anew without losing abstracts that were added to the corpus. The later days were sampled more thinly than the earlier, and a year can hold more than ${formatCount(anew.perYear)}.`;
  return {
    plan: {
      ...anew,
      strata: strata.filter(({ size }) => size > 0),
      ...(years.length > 0 && { replaced }),
    },
    caveats: uneven.size > 0 ? [caveat] : [],
  };
}
