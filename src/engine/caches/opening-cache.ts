import type { BundledCorpus } from '../../counts/catalogue.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import type { Estimate } from '../../estimate/result.ts';
import { defaultMethod, parseSettings, type Settings } from '../../estimate/settings.ts';
import { estimateWithIntervals } from '../estimates.ts';
import type { Library } from '../library.ts';

/** The estimate that the site opens on, worked out when the data is bundled. */
export interface Opening {
  corpus: string;
  settings: Settings;
  /** With its intervals. */
  estimate: Estimate;
  profileInfos: ProfileInfo[];
}

export async function openingOf(library: Library, entry: BundledCorpus): Promise<Opening> {
  const { id, by, baseline } = entry;
  const settings = parseSettings({ method: defaultMethod(entry), by, baseline });
  const estimate = await estimateWithIntervals(library, id, settings);
  return { corpus: id, settings, estimate, profileInfos: await library.profileInfos() };
}

/** As JSON, with fractions to six digits: more would double the file and show nowhere. */
export function packOpening(opening: Opening): string {
  return JSON.stringify(opening, (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(6)) : value,
  );
}
