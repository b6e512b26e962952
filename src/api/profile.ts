import { writeProfileFile, type ProfileProvenance } from '../counts/formats/profile-file.ts';
import { Problem } from '../problem.ts';
import { cleanPairs, type CollectedPairs } from '../profiles/collect-pairs.ts';
import { countProfiles } from '../profiles/count-profiles.ts';
import { profileWarnings } from '../profiles/profile-warnings.ts';
import type { Context } from '../engine/context.ts';
import { loadPairs, loadSides, type PairsRequest, type SidesRequest } from '../engine/pairs.ts';

/** Give either `pairs`, or all of `human`, `machine` and `model` for an unpaired profile. */
export interface ProfileRequest extends Partial<PairsRequest>, Partial<SidesRequest> {
  /** Where the texts came from, to be stored with each profile. */
  provenance?: ProfileProvenance;
}

export interface ProfileResult extends CollectedPairs {
  /** The profile file, which holds counts and no text. */
  bytes: Uint8Array;
  /** Reasons to doubt the profiles, such as too few pairs. */
  warnings: string[];
}

function load(request: ProfileRequest, context: Context): Promise<CollectedPairs> {
  const { pairs, human, machine, model } = request;
  if (pairs && (human || machine)) {
    throw new Problem('Name a file of pairs or give --human and --machine, but not both.');
  }
  if (pairs) return loadPairs({ ...request, pairs }, context);
  if (human && machine && model) return loadSides({ ...request, human, machine, model }, context);
  throw new Problem('Name a file of pairs, or give all of --human, --machine and --model.');
}

/** Counts human texts and their machine versions into one profile for each model and prompt. */
export async function profile(request: ProfileRequest, context: Context): Promise<ProfileResult> {
  const loaded = await load(request, context);
  const pairs = request.raw ? loaded.pairs : cleanPairs(loaded.pairs);

  context.onProgress?.({ label: 'Counting the words', done: 0, total: 0 });
  const rows = countProfiles(pairs, () => request.provenance ?? {});
  const bytes = await writeProfileFile(await context.platform.database(), rows);
  return { bytes, pairs, report: loaded.report, warnings: profileWarnings(pairs, request.model) };
}
