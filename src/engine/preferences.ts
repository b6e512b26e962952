import type { Field } from '../counts/formats/file-header.ts';
import type { ProfileInfo } from '../counts/formats/profile-file.ts';
import type { Profile, ProfileSet } from '../counts/profile-set.ts';
import { Problem } from '../problem.ts';
import { commonWordChanges, type CommonWordChange } from '../profiles/preferences/common-words.ts';
import { likeness, type Likeness } from '../profiles/preferences/likeness.ts';
import { favourites, withoutRareUses, wordSpread } from '../profiles/preferences/variation.ts';
import type { Favourites, WordSpread } from '../profiles/preferences/variation.ts';
import { humanFrequencies } from '../profiles/preferences/word-use.ts';
import type { Library } from './library.ts';

export interface PreferencesRequest {
  field: Field;
  /** Whole descriptions, so that replacing a profile makes a new request. Answers keep this order. */
  profiles: ProfileInfo[];
}

export interface Preferences extends Favourites {
  changes: CommonWordChange[];
  /** The profiles whose noise can be gauged. Only these are in the rankings and the map. */
  gauged: number[];
  /** Null unless two are gauged. */
  likeness: Likeness | null;
}

const MIN_FOLDS = 5;

const canGaugeNoise = ({ byFold }: Profile) =>
  [byFold.humanTokens, byFold.machineTokens].every(
    (tokens) => tokens.filter((count) => count > 0).length >= MIN_FOLDS,
  );

async function chosenSet(library: Library, request: PreferencesRequest): Promise<ProfileSet> {
  const set = await library.profileSet(request.field);
  const profiles = request.profiles.map(({ id }) => {
    const profile = set.profiles.find((profile) => profile.id === id);
    if (!profile) throw new Problem(`The profile ${id} is no longer here; reload the page.`);
    return profile;
  });
  return { ...set, profiles };
}

export async function comparePreferences(
  library: Library,
  request: PreferencesRequest,
): Promise<Preferences> {
  const set = await chosenSet(library, request);
  const gauged = [...set.profiles.keys()].filter((p) => canGaugeNoise(set.profiles[p]));
  const sound = { ...set, profiles: gauged.map((p) => set.profiles[p]) };
  return {
    gauged,
    changes: commonWordChanges(set),
    ...(gauged.length > 0 ? favourites(sound) : { favoured: [], avoided: [] }),
    likeness: gauged.length > 1 ? likeness(sound) : null,
  };
}

/** Figure 4. Words that no chosen profile has on either side are left out. */
export async function spreadOfWords(
  library: Library,
  request: PreferencesRequest & { words: string[] },
): Promise<WordSpread[]> {
  const set = await chosenSet(library, request);
  const human = humanFrequencies(set);
  return request.words
    .flatMap((word) => set.index.get(word) ?? [])
    .map((w) => wordSpread(set, w, human[w]))
    .filter((spread) => spread.human + spread.mean > 0)
    .map((spread) => withoutRareUses(set, spread));
}
