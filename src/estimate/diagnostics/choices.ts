import { describeRange, monthLabel, parseRange } from '../../calendar/periods.ts';
import type { Profile } from '../../counts/profile-set.ts';
import { methodOf } from '../methods/descriptions.ts';
import type { Settings } from '../settings.ts';
import { PAPER_WORD_SETS } from '../word-set-presets.ts';

/** Another way to run the estimate that a careful analyst might have taken. */
export interface Choice {
  label: string;
  settings: Settings;
}

const WORD_SETS = [
  { label: 'Top 1,000, seen 10+ times', words: 'books:1000', minCount: 10 },
  { label: 'Top 10,000, seen 10+ times', words: 'books:10000', minCount: 10 },
  { label: 'Top 40,000, seen 3+ times', words: 'books:40000', minCount: 3 },
  { label: 'All words, seen 3+ times', words: 'all', minCount: 3 },
];

/** One other baseline keeps only this many `last` years, and another has this many `cut` from its end. */
const BASELINE_YEARS = { last: 3, cut: 2 };

/** Other years of baseline and other least shifts, for a method that has one. */
function otherMixtures(settings: Settings): Choice[] {
  const { otherLeastShifts } = methodOf(settings);
  if (!otherLeastShifts) return [];

  const range = parseRange(settings.baseline);
  const ranges = range
    ? [
        { first: range.last + 1 - 12 * BASELINE_YEARS.last, last: range.last },
        { first: range.first, last: range.last - 12 * BASELINE_YEARS.cut },
      ].filter(
        ({ first, last }) =>
          first >= range.first && last > first && last - first < range.last - range.first,
      )
    : [];
  return [
    ...ranges.map((other) => ({
      label: `Baseline of ${describeRange(other)}`,
      settings: { ...settings, baseline: `${monthLabel(other.first)}:${monthLabel(other.last)}` },
    })),
    ...otherLeastShifts.map((leastShift) => ({
      label: `${leastShift < (settings.leastShift ?? 1) ? 'Counting lighter edits too' : 'Counting heavier edits only'} (from ${leastShift} standard deviations)`,
      settings: { ...settings, leastShift },
    })),
  ];
}

/** The settings with one thing changed at a time: the word set, the profiles, or the mixture. */
export function otherChoices(settings: Settings, available: Profile[]): Choice[] {
  const { countsInEveryProfile, triesEachProfile, fitsProfiles } = methodOf(settings);
  const wordSets = (countsInEveryProfile ? PAPER_WORD_SETS : WORD_SETS)
    .filter(({ words, minCount }) => words !== settings.words || minCount !== settings.minCount)
    .map(({ label, words, minCount }) => ({ label, settings: { ...settings, words, minCount } }));

  const selected = available.filter(({ id }) => settings.profiles.includes(id));
  const models = [...new Set(selected.map(({ model }) => model))];
  const selections = (models.length > 1 ? models : []).map((left) => ({
    label: `Without ${left}`,
    profiles: selected.filter(({ model }) => model !== left),
  }));
  // Every profile is tried alone, since which one edits most lightly or heavily varies with the
  // corpus and the year.
  if (triesEachProfile && selected.length > 1) {
    const isNew = (profile: Profile) =>
      !selections.some(({ profiles }) => profiles.length === 1 && profiles[0] === profile);
    for (const profile of selected.filter(isNew)) {
      selections.push({ label: `${profile.id} alone`, profiles: [profile] });
    }
  }
  // If words must occur in every profile, adding small profiles would shrink the word set, so this
  // choice is left out.
  if (!countsInEveryProfile && available.length > selected.length) {
    selections.push({ label: 'Every profile', profiles: available });
  }

  return [
    ...wordSets,
    ...otherMixtures(settings),
    ...selections.map(({ label, profiles }) => {
      // With only late models left, the hold would force 0 whatever the text says.
      const lifted =
        fitsProfiles && settings.holdBeforeRelease && profiles.length < selected.length;
      return {
        label: lifted ? `${label}, not held before release` : label,
        settings: {
          ...settings,
          profiles: profiles.map(({ id }) => id),
          holdBeforeRelease: settings.holdBeforeRelease && !lifted,
        },
      };
    }),
  ];
}
