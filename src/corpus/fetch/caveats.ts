/** The caveats that follow from how a corpus was fetched. They change as it grows, so no file holds them. */
import { CHATGPT_MONTH, yearOf } from '../../calendar/periods.ts';
import type { CorpusProvenance } from '../../counts/provenance.ts';
import { missingAbstracts } from './coverage.ts';
import { addDays, yearOfDay } from './date-range.ts';
import { readFetchLog, yearsFetched } from './fetch-log.ts';
import { isSampled, totalOf, type FetchPlan } from './fetch-plan.ts';
import { SERVICE_LABELS } from './service.ts';
import { comparableName, nameOf } from './target.ts';

/** The sentences that older files hold as text, although they may have ceased to be true. */
const ONCE_STORED = [
  /: there are no abstracts from before \d{4} here, so it has no baseline of its own\.$/,
  /: the share of articles with an abstract in \w+ changes from /,
  /: \w+ has an abstract for only \d+% of the articles, /,
  /: \w+ has no articles in these years\.$/,
  /^The abstracts up to [\d-]+ come from \w+, and the later ones from another source\./,
  /^Large journals are sampled down to one size, /,
];

/** Each target of each service once, with all the years that were asked for. */
function targetsOf(plans: FetchPlan[]) {
  const all = plans.flatMap(({ service, targets }) =>
    targets.map((target) => [`${service} ${target.id}`, { service, target }] as const),
  );
  return [...new Map(all).values()].map(({ service, target }) => ({
    name: nameOf(target),
    label: SERVICE_LABELS[service],
    years: [...yearsFetched(plans, service, target).values()].sort((a, b) =>
      a.from.localeCompare(b.from),
    ),
  }));
}

function coverageCaveats(plans: FetchPlan[]): string[] {
  const targets = targetsOf(plans);
  const isEarly = ({ from }: { from: string }) => yearOfDay(from) < yearOf(CHATGPT_MONTH);
  const hasEarlyYears = (name: string) =>
    targets
      .filter((target) => comparableName(target.name) === comparableName(name))
      .some(({ years }) => totalOf(years.filter(isEarly), 'abstracts') > 0);

  return targets.flatMap(({ name, label, years }) => {
    if (years.length === 0) return [];
    const span = (some: typeof years) => `from ${some[0].from} to ${some.at(-1)?.until}`;
    if (totalOf(years, 'articles') === 0)
      return `${name}: ${label} has no articles ${span(years)}.`;

    const early = years.filter(isEarly);
    const startsLate = early.length > 0 && totalOf(years, 'abstracts') > 0 && !hasEarlyYears(name);
    return [
      missingAbstracts(name, label, years) ?? [],
      startsLate ? `${name}: ${label} has no abstracts ${span(early)}.` : [],
    ].flat();
  });
}

/** Warns of early years that come from another source than the years after them. */
function sourceCaveats(plans: FetchPlan[]): string[] {
  return plans
    .filter(({ purpose }) => purpose === 'early years')
    .filter(({ service, until }) => {
      const next = addDays(until, 1);
      return !plans.some(
        (other) => other.service === service && other.from <= next && next <= other.until,
      );
    })
    .map(
      ({ service, until }) =>
        `The abstracts fetched up to ${until} come from ${SERVICE_LABELS[service]}, and the later ones from another source. Two sources may differ in which articles they hold and how they word them, which can be mistaken for a change of style.`,
    );
}

/** @param plans Oldest first. */
export function fetchCaveats(plans: FetchPlan[]): string[] {
  const caveats = [...sourceCaveats(plans), ...coverageCaveats(plans)];
  if (plans.some(({ targets, strata }) => targets.length > 1 && strata.some(isSampled))) {
    caveats.push(
      'Large journals are sampled down to one size, so a figure for all journals together gives them less weight than their output would.',
    );
  }
  return caveats;
}

/** All that a reader of a corpus must be told: what its file states, and what follows from its fetches. */
export function caveatsOf({
  caveats,
  fetches,
}: Pick<CorpusProvenance, 'caveats' | 'fetches'>): string[] {
  const log = readFetchLog(fetches);
  const isOutdated = (line: string) =>
    log.length > 0 && ONCE_STORED.some((form) => form.test(line));
  const stated = (caveats?.split('\n') ?? []).filter((line) => line && !isOutdated(line));
  return [...new Set([...fetchCaveats(log), ...stated])];
}
