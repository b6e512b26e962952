import * as v from 'valibot';
import { skippedIn } from '../../counts/provenance.ts';
import { sum } from '../../math/vectors.ts';
import { parseJson } from '../../text/json.ts';
import { daysIn, yearOfDay } from './date-range.ts';
import { fetchPlanSchema, type FetchPlan, type FetchQuery, type Stratum } from './fetch-plan.ts';
import type { ServiceName } from './service.ts';
import type { FetchTarget } from './target.ts';

const entrySchema = v.object({
  ...fetchPlanSchema.entries,
  /** The day on which it was finished, in UTC. */
  date: v.pipe(v.string(), v.isoDate()),
  /** How many records arrived, before cleaning and de-duplication. */
  received: v.number(),
  /** Of a fetch that added to a corpus: by how many abstracts it grew. */
  added: v.optional(v.number()),
  /** The host that was asked in place of the service itself. */
  mirror: v.optional(v.string()),
});

/** One finished fetch. A frequency file's `fetches` holds one a line, as JSON. */
export type FetchLogEntry = v.InferOutput<typeof entrySchema>;

/** Oldest first. */
export function readFetchLog(fetches: string | null | undefined): FetchLogEntry[] {
  return (fetches ?? '')
    .split('\n')
    .map(parseJson)
    .filter((entry) => v.is(entrySchema, entry))
    .sort((a, b) => a.date.localeCompare(b.date) || a.until.localeCompare(b.until));
}

/** The query, unless the corpus also holds abstracts from files or from the other service. */
export function wholeQueryOf(corpus: { fetches?: string; documents: number }): FetchQuery | null {
  const log = readFetchLog(corpus.fetches);
  const query = queryOf(log);
  const isWhole =
    log.every(({ service }) => service === query?.service) &&
    corpus.documents <= sum(log.map(({ received }) => received));
  return isWhole ? query : null;
}

/** Whether its fetches account for every record that a corpus counted or skipped, so that no files were added. */
export function holdsOnlyFetches(corpus: {
  fetches?: string;
  skipped?: string;
  documents: number;
}) {
  const skipped = sum(skippedIn([corpus]).map(([, count]) => count));
  const fetched = readFetchLog(corpus.fetches).map(
    ({ received, purpose, replaced }) =>
      received - (purpose === 'update' && replaced ? replaced.documents : 0),
  );
  return corpus.documents + skipped === sum(fetched);
}

/** What some fetches together found and took of a target in each year. They must come oldest first. */
export function yearsFetched(plans: FetchPlan[], service: ServiceName, { id }: FetchTarget) {
  const years = new Map<number, Stratum>();
  const strata = plans
    .filter((plan) => plan.service === service)
    .flatMap(({ strata, targets }) => strata.filter(({ target }) => targets[target]?.id === id));
  for (const next of strata) {
    const year = yearOfDay(next.from);
    const held = years.get(year);
    if (held && (next.from > held.until || next.until < held.from)) {
      const [from, , , until] = [held.from, held.until, next.from, next.until].sort();
      years.set(year, {
        target: next.target,
        from,
        until,
        articles: held.articles + next.articles,
        abstracts: held.abstracts + next.abstracts,
        size: held.size + next.size,
      });
    } else if (!held || daysIn(next) >= daysIn(held)) years.set(year, next);
  }
  return years;
}

/** The query that gives a fetched corpus again, with its updates. Null for any other corpus. */
export function queryOf(log: FetchLogEntry[]): FetchQuery | null {
  const originals = log.filter(({ purpose }) => purpose === 'new corpus');
  if (originals.length !== 1) return null;
  const { service, perYear, seed } = originals[0];
  const targets = originals[0].targets.map((target) => ({
    ...target,
    hint: undefined,
    size: undefined,
  }));
  const days = log
    .filter((entry) => entry.service === service)
    .flatMap(({ from, until }) => [from, until])
    .sort();
  return { service, targets, from: days[0], until: days[days.length - 1], perYear, seed };
}

/** The field that a corpus is a sample of, if it was fetched as one. */
export const fieldSampleOf = ({ fetches }: { fetches?: string }): FetchTarget | undefined =>
  readFetchLog(fetches)
    .flatMap(({ targets }) => targets)
    .find(({ kind }) => kind === 'field');
