import { fetchCaveats } from '../../corpus/fetch/caveats.ts';
import { baselineWarnings, suggestsPubMed } from '../../corpus/fetch/coverage.ts';
import { readFetchLog } from '../../corpus/fetch/fetch-log.ts';
import {
  pagesFor,
  stratumOf,
  suitableSample,
  type FetchPlan,
} from '../../corpus/fetch/fetch-plan.ts';
import type { YearCount } from '../../corpus/fetch/service.ts';
import type { FetchTarget } from '../../corpus/fetch/target.ts';
import { planUpdate } from '../../corpus/fetch/update.ts';
import { fingerprint } from '../../counts/content-id.ts';
import { Problem } from '../../problem.ts';
import type { Context } from '../../engine/context.ts';
import { formatCount, formatCounted } from '../../text/format.ts';
import type { Connection } from './connection.ts';
import { draftNewCorpus, type Draft } from './draft.ts';
import { draftEarlyYears } from './early-years.ts';
import { draftField } from './field.ts';
import type { FetchRequest } from './request.ts';
import { draftUpdate } from './update.ts';

export interface PlannedFetch {
  /** Under this id the fetch is kept while it is unfinished. */
  id: string;
  /** The corpus's name. */
  name: string;
  plan: FetchPlan;
  /** What the user should know before it begins. */
  warnings: string[];
  /** The warnings that stay true however the corpus grows, and so are stored in its file. */
  caveats: string[];
  /** Whether PubMed may hold the abstracts that are missing here. */
  suggestsPubMed: boolean;
}

export async function draftOf(request: FetchRequest, context: Context): Promise<Draft> {
  const { update, earlyYears, fieldOf } = request;
  if ([update, earlyYears, fieldOf].filter(Boolean).length > 1) {
    throw new Problem(
      'Update a corpus, add its early years and fetch its field one after the other.',
    );
  }
  const draft = await ((update && draftUpdate(update, request, context)) ||
    (earlyYears && draftEarlyYears(earlyYears, request, context)) ||
    (fieldOf && draftField(fieldOf, request, context)) ||
    draftNewCorpus(request, context));
  return { ...draft, name: request.name?.trim() || draft.name };
}

/** It leaves out today's date and the key, so that a fetch can go on another day or with a key. */
export async function idOf(draft: Draft, request: FetchRequest): Promise<string> {
  const { connection, targets, purpose, from, perYear, seed, raw, base } = draft;
  const parts = [
    connection.name,
    connection.mirror,
    targets.map(({ id, corpus = '' }) => id + corpus),
    purpose,
    from,
  ];
  const rest = [
    request.until && draft.until,
    perYear,
    seed,
    Boolean(raw),
    base && (await fingerprint(base)),
  ];
  return fingerprint(new TextEncoder().encode(JSON.stringify([...parts, ...rest])));
}

/** @param usual The yearly sample size that a full day's allowance would pay for. */
function allowanceWarnings(
  plan: FetchPlan,
  { service, hasKey }: Connection,
  left: number,
  usual: number,
) {
  const pages = pagesFor(
    plan.strata.map(({ size }) => size),
    service,
  );
  const paysFor = `What is left of today’s free allowance at ${service.label} pays for ${formatCounted(left, 'page')}`;
  const later = `after midnight UTC${hasKey ? '' : ', or now with a free key of your own'}`;
  if (pages > left) {
    return [
      `${paysFor}, and this fetch needs ${formatCount(pages)}. If it stops, it can go on ${later}.`,
    ];
  }
  return plan.perYear < usual
    ? [
        `${paysFor}, so a year’s sample is cut to ${formatCount(plan.perYear)} abstracts. You can have a larger one ${later}.`,
      ]
    : [];
}

/** Asks the service whether it understands each target, and how much it has of it in each year. */
async function countTargets({ connection, targets: asked, purpose, from, until }: Draft) {
  const { service, client } = connection;
  const targets: FetchTarget[] = [];
  const caveats: string[] = [];
  const counts: YearCount[][] = [];
  for (const [done, one] of asked.entries()) {
    const label = `Asking ${service.label} for each year’s numbers`;
    connection.report({ label, done, total: asked.length > 1 ? asked.length : 0 });
    // Only a new corpus's query may be reworded, since additions must use the same query as the
    // rest.
    const checked = await service.checkTarget?.(client, one, purpose === 'new corpus');
    const target = checked?.target ?? one;
    targets.push(target);
    caveats.push(...(checked?.caveats ?? []));
    counts.push(await service.countByYear(client, target, { from, until }));
  }
  return { targets, caveats, counts };
}

/** Asks the service how much it has, and decides how much of each year to take. */
export async function planDraft(draft: Draft, id: string): Promise<PlannedFetch> {
  const { connection, name, purpose, from, until, seed, raw, ungrouped, summary } = draft;
  const { service, client, hasKey } = connection;
  const { targets, counts, caveats: misread } = await countTargets(draft);

  const { left, daily } = service.allowance(targets[0].kind, hasKey, client.headers);
  const sampleWithin = (pages: number) =>
    draft.perYear === undefined || draft.mayShrink
      ? suitableSample(service, pages, counts, draft.perYear)
      : draft.perYear;
  const perYear = sampleWithin(left);
  const strata = counts.flatMap((years, target) =>
    years.map((year) => stratumOf(year, target, perYear)),
  );
  const query = { service: connection.name, targets, from, until, perYear, seed };
  const anew = { ...query, purpose, raw, ungrouped, strata };

  const { plan, caveats: uneven } =
    purpose === 'update' && summary
      ? await planUpdate(anew, summary, (...asked) => service.countByYear(client, ...asked))
      : { plan: anew, caveats: [] };
  const caveats = [...draft.caveats, ...misread, ...uneven];
  const warnings = [
    ...caveats,
    ...fetchCaveats([...readFetchLog(summary?.fetches), anew]),
    ...baselineWarnings(plan),
    ...allowanceWarnings(plan, connection, left, sampleWithin(daily)),
  ];
  return { id, name, plan, warnings, caveats, suggestsPubMed: suggestsPubMed(anew) };
}

/** How many abstracts the service has in each year, and how many a fetch would take. */
export async function planFetch(request: FetchRequest, context: Context): Promise<PlannedFetch> {
  const draft = await draftOf(request, context);
  return planDraft(draft, await idOf(draft, request));
}
