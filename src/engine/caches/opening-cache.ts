import type { BundledCorpus } from '../../counts/catalogue.ts';
import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import { resolveSettings } from '../../estimate/defaults.ts';
import type { Estimate } from '../../estimate/result.ts';
import { etaSettings, type Settings } from '../../estimate/settings.ts';
import { Problem } from '../../problem.ts';
import { estimateWithIntervals, orProblem } from '../estimates.ts';
import type { Library } from '../library.ts';

/** The estimates that the site opens on, worked out when the data is bundled. */
export interface OpeningCache {
  corpus: string;
  /** The headline's, and η's if it has one. Both have their intervals. */
  answers: { settings: Settings; estimate: Estimate }[];
  profileInfos: ProfileInfo[];
}

/** As JSON, with fractions to six digits: more would double the file and show nowhere. */
export async function packOpeningCache(library: Library, corpus: BundledCorpus): Promise<string> {
  const headline = resolveSettings({}, { corpus });
  const answers = [];
  for (const settings of [headline, etaSettings(headline)]) {
    const estimate = await orProblem(estimateWithIntervals(library, corpus.id, settings));
    if (!(estimate instanceof Problem)) answers.push({ settings, estimate });
  }

  const profileInfos = await library.profileInfos();
  const cache: OpeningCache = { corpus: corpus.id, answers, profileInfos };
  return JSON.stringify(cache, (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(6)) : value,
  );
}
