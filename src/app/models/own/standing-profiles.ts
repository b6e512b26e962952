import { profileId, type ProfileKey } from '../../../counts/formats/profile-file.ts';

export const isAmong = (profiles: ProfileKey[], wanted: ProfileKey): boolean =>
  profiles.some((other) => other.field === wanted.field && profileId(other) === profileId(wanted));

/** For each saved file, oldest first, those of its profiles that no later file has replaced. */
export const standingProfiles = <P extends ProfileKey>(files: { profiles: P[] }[]): P[][] =>
  files.map(({ profiles }, at) => {
    const later = files.slice(at + 1).flatMap((file) => file.profiles);
    return profiles.filter((profile) => !isAmong(later, profile));
  });
