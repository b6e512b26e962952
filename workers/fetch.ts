// The steps of `fetchCorpus` one by one, for a page that shows the plan before it is carried out.
import { Problem } from '../src/problem.ts';
import type { Context } from '../src/engine/context.ts';
import { readBytes } from '../src/engine/inputs.ts';
import { connect } from '../src/api/fetch/connection.ts';
import { unstarted } from '../src/api/fetch/fetch.ts';
import type { PlannedFetch } from '../src/api/fetch/plan.ts';
import type { ServiceRequest } from '../src/api/fetch/request.ts';
import { FetchRun, type FetchResult } from '../src/api/fetch/run.ts';

export { findTargets } from '../src/api/fetch/find.ts';
export { planFetch } from '../src/api/fetch/plan.ts';

export interface CarryOutRequest extends Omit<ServiceRequest, 'service'> {
  /** The plan's id. If an unfinished fetch has it, that one goes on. */
  id: string;
  planned?: PlannedFetch;
  /** The frequency file that the plan adds to. */
  base?: File;
}

export interface CarriedOut extends FetchResult {
  /** The fetched records, if they are all of the corpus. */
  texts: File[];
}

export async function carryOut(request: CarryOutRequest, context: Context): Promise<CarriedOut> {
  const { platform } = context;
  const saved = await platform.fetchStore.read(request.id);
  const base = request.base && (await readBytes(request.base, platform)).bytes;
  const start =
    request.planned && !saved?.received ? await unstarted(request.planned, base) : saved;
  if (!start) throw new Problem('This fetch was finished or discarded in another tab.');

  const run = new FetchRun(
    start,
    connect({ ...request, service: start.plan.service }, context),
    context,
  );
  return { ...(await run.finish()), texts: start.counts ? [] : run.files };
}
