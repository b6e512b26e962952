import * as v from 'valibot';
import { fetchPlanSchema } from './fetch-plan.ts';

export const unfinishedFetchSchema = v.object({
  /** The same request gives the same id, on any day. */
  id: v.string(),
  /** The corpus's name. */
  name: v.string(),
  plan: fetchPlanSchema,
  /** Those of the plan's warnings that the corpus will hold as caveats. */
  warnings: v.array(v.string()),
  /** Of a fetch that adds to a corpus: how many abstracts that corpus had. */
  before: v.optional(v.number()),
  /** How many of the plan's strata are complete. */
  done: v.number(),
  /** For each stratum that was begun, the service's ids of the records that have arrived. */
  ids: v.array(v.array(v.string())),
  /** How many different records those are. */
  received: v.number(),
  /** Records that the service announced and never sent. */
  missing: v.number(),
  /** A frequency file of those records and of the corpus that they add to. Null while it is empty. */
  counts: v.nullable(v.instance(Uint8Array)),
});

/** Where a fetch has come to. It holds counts, and neither texts nor the user's key. */
export type UnfinishedFetch = Omit<v.InferOutput<typeof unfinishedFetchSchema>, 'counts'> & {
  counts: Uint8Array | null;
};

/** Keeps fetches from one visit or run to the next. A damaged one reads as none. */
export interface FetchStore {
  read(id: string): Promise<UnfinishedFetch | null>;
  save(fetch: UnfinishedFetch): Promise<void>;
  remove(id: string): Promise<void>;
}
