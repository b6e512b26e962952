import { PUBMED_ADVICE } from '../../corpus/fetch/coverage.ts';
import { describeSample } from '../../corpus/fetch/describe-fetch.ts';
import { withoutYears, writeEdited } from '../../corpus/fetch/edit-counts.ts';
import { describeTarget } from '../../corpus/fetch/target.ts';
import type { UnfinishedFetch } from '../../corpus/fetch/unfinished-fetch.ts';
import { abstractCount } from '../../counts/cells.ts';
import { readFrequencyFile } from '../../counts/formats/frequency-file.ts';
import { readCountedCorpus } from '../../counts/formats/frequency-reader.ts';
import { formatCounted, formatList } from '../../text/format.ts';
import type { Context } from '../../engine/context.ts';
import { draftOf, idOf, planDraft, type PlannedFetch } from './plan.ts';
import type { FetchRequest } from './request.ts';
import { FetchRun, type FetchResult } from './run.ts';

/** @param base The frequency file that the plan adds to. */
export async function unstarted(
  { id, name, plan, caveats }: PlannedFetch,
  base?: Uint8Array,
): Promise<UnfinishedFetch> {
  const start = { id, name, plan, warnings: caveats, done: 0, ids: [], received: 0, missing: 0 };
  if (!base) return { ...start, counts: null };
  const before = abstractCount((await readFrequencyFile(base, name)).cells);
  if (!plan.replaced) return { ...start, before, counts: base };

  const rest = withoutYears(await readCountedCorpus(base, name), plan.replaced.years);
  if (rest.cells.length > 0) return { ...start, before, counts: await writeEdited(rest) };
  // The update replaces every abstract of the corpus, so it proceeds like a first fetch.
  const warnings = [...(rest.provenance.caveats?.split('\n') ?? []), ...caveats];
  return { ...start, plan: { ...plan, purpose: 'new corpus' }, warnings, before, counts: null };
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
    start = await unstarted(planned, draft.base);
    for (const warning of planned.warnings) onNotice?.(`Warning: ${warning}`);
    if (planned.suggestsPubMed) onNotice?.(PUBMED_ADVICE);
    if (planned.plan.strata.some(({ size }) => size > 0)) {
      const targets = formatList(planned.plan.targets.map(describeTarget));
      onNotice?.(`Fetching ${describeSample(planned.plan)} for ${targets} from ${label}.`);
    }
  }
  return new FetchRun({ ...start, name: draft.name }, draft.connection, context).finish();
}
