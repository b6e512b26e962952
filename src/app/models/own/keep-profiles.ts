import { mount, unmount } from 'svelte';
import type { TextPair } from '../../../corpus/read/pairs.ts';
import { contentId } from '../../../counts/content-id.ts';
import {
  profileId,
  type ProfileInfo,
  type ProfileKey,
  type ProfileProvenance,
} from '../../../counts/formats/profile-file.ts';
import {
  deleteSavedProfiles,
  saveProfiles,
} from '../../../platform/browser/storage/saved-profiles.ts';
import { labelKey } from '../../../profiles/labels.ts';
import { analysis } from '../../state/analysis.ts';
import { loadedPairs } from '../../state/loaded-pairs.svelte.ts';
import { storage } from '../../state/storage.svelte.ts';
import type { Work } from '../../state/work.ts';
import { WorkerClient } from '../../state/worker-client.ts';
import { workspace } from '../../state/workspace.svelte.ts';
import SameName from './SameName.svelte';
import { isAmong, standingProfiles } from './standing-profiles.ts';

export interface KeptProfiles {
  profiles: ProfileInfo[];
  warnings?: string[];
}

const worker = new WorkerClient('pairs');

/** The first prompt name, of "NAME 2", "NAME 3" and so on, that no profile has. */
function freePrompt(profile: ProfileKey): string {
  for (let number = 2; ; number++) {
    const prompt = `${profile.prompt} ${number}`;
    if (!isAmong(workspace.profiles, { ...profile, prompt })) return prompt;
  }
}

/** Resolves with whether to keep both, and rejects as cancelled work does if the user wants neither. */
async function askAboutNames(taken: ProfileInfo[], canRename: boolean): Promise<boolean> {
  const ids = taken.map(profileId);
  const renamed = taken.map((profile) => profileId({ ...profile, prompt: freePrompt(profile) }));
  const answer = await new Promise<string>((resolve) => {
    const onanswer = (answer: string) => void unmount(dialog).then(() => resolve(answer));
    const props = { ids, renamed: canRename ? renamed : undefined, onanswer };
    const dialog = mount(SameName, { target: document.body, props });
  });
  if (answer === 'rename' || answer === 'replace') return answer === 'rename';
  throw new DOMException('Nothing was saved.', 'AbortError');
}

/** A profile file as it is stored, and those of its profiles whose names stand for other counts. */
async function describe(name: string, bytes: Uint8Array) {
  const profiles = await analysis.describeProfileFile({ name, bytes });
  const entry = { id: await contentId(bytes), profiles, file: new Blob([bytes as BlobPart]) };
  // Another tab may have saved some.
  await storage.list();
  const taken = profiles.filter((profile) => {
    const holder = storage.profiles.findLast((saved) => isAmong(saved.profiles, profile));
    return holder ? holder.id !== entry.id : workspace.has(profile);
  });
  return { entry, taken };
}

async function save(entry: Parameters<typeof saveProfiles>[0]): Promise<ProfileInfo[]> {
  await saveProfiles(entry);
  const files = [...storage.profiles.filter(({ id }) => id !== entry.id), entry];
  for (const [at, standing] of standingProfiles(files).entries()) {
    if (standing.length === 0) await deleteSavedProfiles(files[at].id);
  }
  await workspace.reloadProfiles();
  return entry.profiles;
}

/** Checks a profile file, stores it, and offers its profiles in every view. */
export async function keepProfileFile(name: string, bytes: Uint8Array): Promise<ProfileInfo[]> {
  const { entry, taken } = await describe(name, bytes);
  if (taken.length > 0) await askAboutNames(taken, false);
  return save(entry);
}

/** One that has a bundled profile's name is renamed without asking, so that links keep their meaning. */
function withOwnNames(pairs: TextPair[]): TextPair[] {
  const own = storage.profiles.flatMap(({ profiles }) => profiles.map(({ id }) => id));
  const bundled = new Set(workspace.profiles.map(({ id }) => id).filter((id) => !own.includes(id)));
  const families = [...new Set(workspace.profiles.map(({ family }) => family))];
  // A name that differs from a known one only in case is that name.
  const known = new Map(
    workspace.profiles.map(({ id, model, prompt }) => [labelKey(id), { model, prompt }]),
  );
  const spelled = pairs.map((pair) =>
    isAmong(workspace.profiles, pair) ? pair : { ...pair, ...known.get(labelKey(profileId(pair))) },
  );
  return spelled.map((pair) => ({
    ...pair,
    prompt: bundled.has(profileId(pair)) ? `${pair.prompt} (own)` : pair.prompt,
    family:
      pair.family ||
      families.find((family) => pair.model.toLowerCase().startsWith(family.toLowerCase())),
  }));
}

/** Makes profiles of pairs and stores them. */
export async function keepProfiles(
  given: TextPair[],
  work: Work,
  provenance: ProfileProvenance = {},
): Promise<KeptProfiles> {
  const request = { pairs: withOwnNames(given), provenance };
  const { bytes, pairs, warnings } = await worker.api.profile(request, work);
  const { entry, taken } = await describe('The new profile', bytes);
  work.signal.throwIfAborted();

  if (taken.length > 0 && (await askAboutNames(taken, true))) {
    const renamed = pairs.map((pair) =>
      isAmong(taken, pair) ? { ...pair, prompt: freePrompt(pair) } : pair,
    );
    return keepProfiles(renamed, work, provenance);
  }
  loadedPairs.add(pairs);
  return { profiles: await save(entry), warnings };
}
