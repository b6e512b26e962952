import { checkCoverage, type Coverage } from '../../corpus/fetch/coverage.ts';
import {
  isSampled,
  stratumOf,
  suitableSample,
  type FetchPlan,
} from '../../corpus/fetch/fetch-plan.ts';
import type { YearCount } from '../../corpus/fetch/service.ts';
import { newStrata } from '../../corpus/fetch/update.ts';
import { fingerprint } from '../../counts/content-id.ts';
import { Problem } from '../../problem.ts';
import type { Context } from '../../engine/context.ts';
import { draftEarlyYears, draftUpdate } from './additions.ts';
import { draftNewCorpus, type Draft } from './draft.ts';
import { draftField } from './field.ts';
import type { FetchRequest } from './request.ts';

export interface PlannedFetch extends Coverage {
  /** Under this id the fetch is kept while it is unfinished. */
  id: string;
  /** The corpus's name. */
  name: string;
  plan: FetchPlan;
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

/** Asks the service how much it has, and decides how much of each year to take. */
export async function planDraft(draft: Draft, id: string): Promise<PlannedFetch> {
  const { connection, name, targets, purpose, from, until, seed, raw, ungrouped, log } = draft;
  const { service, client, hasKey } = connection;
  const counts: YearCount[][] = [];
  for (const [done, target] of targets.entries()) {
    const label = `Asking ${service.label} for each year’s numbers`;
    connection.report({ label, done, total: targets.length > 1 ? targets.length : 0 });
    counts.push(await service.countByYear(client, target, { from, until }));
  }

  const perYear = draft.perYear ?? suitableSample(service, targets[0].kind, hasKey, counts);
  const strata = counts.flatMap((years, target) =>
    years.map((year) => stratumOf(year, target, perYear)),
  );
  const plan = {
    service: connection.name,
    targets,
    from,
    until,
    perYear,
    seed,
    purpose,
    raw,
    ungrouped,
    strata,
  };
  const coverage = checkCoverage(plan);
  const warnings = [...draft.warnings, ...coverage.warnings];

  if (log) {
    plan.strata = await newStrata(plan, log, (target, range) =>
      service.countByYear(client, target, range),
    );
  } else if (targets.length > 1 && strata.some(isSampled)) {
    warnings.push(
      'Large journals are sampled down to one size, so a figure for all journals together gives them less weight than their output would.',
    );
  }
  return { id, name, plan, warnings, suggestsPubMed: coverage.suggestsPubMed };
}

/** How many abstracts the service has in each year, and how many a fetch would take. */
export async function planFetch(request: FetchRequest, context: Context): Promise<PlannedFetch> {
  const draft = await draftOf(request, context);
  return planDraft(draft, await idOf(draft, request));
}
