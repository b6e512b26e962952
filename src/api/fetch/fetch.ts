import { PUBMED_ADVICE } from '../../corpus/fetch/coverage.ts';
import { describeSample } from '../../corpus/fetch/describe-fetch.ts';
import { describeTarget } from '../../corpus/fetch/target.ts';
import type { UnfinishedFetch } from '../../corpus/fetch/unfinished-fetch.ts';
import { formatCounted, formatList } from '../../text/format.ts';
import type { Context } from '../../engine/context.ts';
import { draftOf, idOf, planDraft, type PlannedFetch } from './plan.ts';
import type { FetchRequest } from './request.ts';
import { FetchRun, type FetchResult } from './run.ts';

export function unstarted(
  { id, name, plan, warnings }: PlannedFetch,
  base?: Uint8Array,
): UnfinishedFetch {
  const nothing = { done: 0, ids: [], received: 0, missing: 0 };
  return { id, name, plan, warnings, ...nothing, counts: base ?? null };
}

/**
 * Fetches abstracts from OpenAlex or PubMed, and counts them into a frequency file. It gives a
 * whole corpus or fails; after a failure the same request goes on from where it stopped.
 */
export async function fetchCorpus(request: FetchRequest, context: Context): Promise<FetchResult> {
  const { platform, onNotice } = context;
  const draft = await draftOf(request, context);
  const { notice, label } = draft.connection.service;
  onNotice?.(`${notice.text} See ${notice.url}`);

  const id = await idOf(draft, request);
  let start = await platform.fetchStore.read(id);
  if (start?.received) {
    onNotice?.(`Going on after the ${formatCounted(start.received, 'abstract')} fetched before.`);
  } else {
    const planned = await planDraft(draft, id);
    start = unstarted(planned, draft.base);
    for (const warning of planned.warnings) onNotice?.(`Warning: ${warning}`);
    if (planned.suggestsPubMed) onNotice?.(PUBMED_ADVICE);
    if (planned.plan.strata.some(({ size }) => size > 0)) {
      const targets = formatList(draft.targets.map(describeTarget));
      onNotice?.(`Fetching ${describeSample(planned.plan)} for ${targets} from ${label}.`);
    }
  }
  return new FetchRun({ ...start, name: draft.name }, draft.connection, context).finish();
}
