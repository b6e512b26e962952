import type { ProfileSet } from '../../counts/profile-set.ts';
import { commonestWords, jackknife, jackknifeVariance } from './word-use.ts';

/** Student's t for the 20 folds of a profile file. In R, it is qt(0.975, 19). */
const T = 2.093024;

export interface CommonWordChange {
  word: string;
  /** The profile's position in its set. */
  profile: number;
  /** Eq. 7. Not finite where the human side lacks the word. */
  change: number;
  /** A 95% interval; NaN where the folds can't give one. */
  low: number;
  high: number;
}

/** Figure 3: each profile against its own human side. */
export function commonWordChanges(set: ProfileSet, count = 20): CommonWordChange[] {
  return commonestWords(set, count).flatMap((w) =>
    set.profiles.map((profile, p) => {
      const ratio = jackknife(profile, w, (human, machine) => (machine - human) / human);
      // A word that the model never used varies in no fold, which is not certainty.
      const reach = profile.machine[w] > 0 ? T * Math.sqrt(jackknifeVariance(ratio)) : NaN;
      return {
        word: set.words[w],
        profile: p,
        change: ratio.value,
        low: Math.max(-1, ratio.value - reach),
        high: ratio.value + reach,
      };
    }),
  );
}
