import { queryOf, readFetchLog } from '../../corpus/fetch/fetch-log.ts';
import type { Context } from '../../engine/context.ts';
import type { Input } from '../../platform/platform.ts';
import { Problem } from '../../problem.ts';
import { openBase } from './base-corpus.ts';
import { connect } from './connection.ts';
import { readScope, type Draft } from './draft.ts';
import type { FetchRequest } from './request.ts';

/** A fetch of what is new for a fetched corpus. */
export async function draftUpdate(
  file: Input,
  request: FetchRequest,
  context: Context,
): Promise<Draft> {
  const { query, from, perYear, seed } = request;
  if ([query ?? []].flat().length > 0 || (from ?? perYear ?? seed) !== undefined) {
    throw new Problem(
      'An update keeps the corpus’s own query, first day and sample; leave those out.',
    );
  }
  const { summary, base, raw } = await openBase(file, context.platform);
  const log = readFetchLog(summary.fetches);
  const earlier = queryOf(log);
  if (!earlier) {
    throw new Problem(
      `${summary.name} was not made by one fetch, so it cannot be updated; add newer exports to it.`,
    );
  }
  if (request.service && request.service !== earlier.service) {
    throw new Problem(
      `${summary.name} came from ${earlier.service}, and must be updated from there.`,
    );
  }
  if (raw) throw new Problem(`${summary.name} was counted without de-duplication; fetch it anew.`);

  return {
    ...readScope({ ...earlier, until: request.until }),
    connection: connect({ ...request, service: earlier.service }, context),
    targets: earlier.targets,
    purpose: 'update',
    name: summary.name,
    base,
    summary,
    ungrouped: log.some(({ ungrouped }) => ungrouped) || undefined,
    caveats: [],
  };
}
