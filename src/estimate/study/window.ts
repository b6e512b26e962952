/** Reads the members of a study over its window, and sets each against all the others. */
import { documentsIn } from '../../counts/cells.ts';
import { isWithin, parseRange, yearOf, type Period } from '../../calendar/periods.ts';
import type { Steps } from '../../math/steps.ts';
import { sum } from '../../math/vectors.ts';
import { Problem } from '../../problem.ts';
import { formatList } from '../../text/format.ts';
import { membersOf, sizeOf, type Cohort } from '../methods/abstracts/abstract-corpus.ts';
import { readingOf } from '../methods/abstracts/describe.ts';
import { sampleFit } from '../methods/abstracts/fit.ts';
import type { ShareReader } from '../methods/abstracts/reader.ts';
import { differenceOf, marginOf, pairsOf, THE_REST, type Side } from './differences.ts';
import { fairestPeriod, longEnough, periodsOf, ranked, windowOfYears } from './standings.ts';
import { MOST_PAIRED, spansYears, type StudyGroup, type Window } from './study.ts';
import { timingIn } from './timing.ts';

/** A member with its share in each period. Only the share of abstracts has a reader. */
export interface Fitted {
  group: StudyGroup;
  sides: Side[];
  reader?: ShareReader;
}

/**
 * Chooses the leading period, and the window that the answer is about. The window is that period,
 * or several years that end with it.
 */
export function chooseWindow(fitted: Fitted[], wanted?: string) {
  const groups = fitted.map(({ group }) => group);
  const periods = periodsOf(groups);
  const canJoin = fitted.every(({ reader }) => reader);
  if (wanted === undefined) {
    const leading = fairestPeriod(groups);
    const isYear = leading.last - leading.first === 11;
    const window = canJoin && isYear ? longEnough(groups, leading) : leading;
    return {
      period: leading.label,
      window: { ...window, isExtended: window.first < leading.first },
    };
  }

  const range = /^\d{4}:\d{4}$/.test(wanted) ? parseRange(wanted) : null;
  const leading = periods.find((one) => (range ? isWithin(one, range) : one.label === wanted));
  if (!leading) {
    const examples = formatList(periods.slice(0, 3).map(({ label }) => label));
    throw new Problem(
      `There is no period "${wanted}"; choose one such as ${examples}, or years such as 2024:2026.`,
    );
  }
  if (range && !canJoin) {
    throw new Problem(
      'Only the share of abstracts can read several years together; choose one period.',
    );
  }
  const earliest = periods.findLast((one) => range && isWithin(one, range)) ?? leading;
  const window = range ? windowOfYears(yearOf(earliest.first), yearOf(leading.last)) : leading;
  return { period: leading.label, window: { ...window, isExtended: false } };
}

/** Each year's part of some abstracts, as a mean over several sets of them. */
function yearMixOf(sets: Cohort[][]): Map<number, number> {
  const mix = new Map<number, number>();
  for (const cohorts of sets) {
    const total = documentsIn(cohorts);
    for (const { first, documents } of cohorts) {
      mix.set(yearOf(first), (mix.get(yearOf(first)) ?? 0) + documents / total);
    }
  }
  return mix;
}

/** The same abstracts in one cohort for each date, in order. */
function joined(cohorts: Cohort[]): Cohort[] {
  const byDate = new Map<string, Cohort[]>();
  for (const one of cohorts) if (!byDate.get(one.date)?.push(one)) byDate.set(one.date, [one]);
  return [...byDate.values()]
    .map((own) => ({
      ...own[0],
      members: membersOf(own),
      documents: documentsIn(own),
      tokens: sum(own.map(({ tokens }) => tokens)),
    }))
    .sort((a, b) => a.first - b.first || a.last - b.last);
}

function without(all: Cohort[], own: Cohort[]): Cohort[] {
  const byDate = new Map(own.map((one) => [one.date, one]));
  return all.map((cohort) => {
    const part = byDate.get(cohort.date);
    if (!part) return cohort;
    const taken = new Set(part.members);
    const members = cohort.members.filter((i) => !taken.has(i));
    return {
      ...cohort,
      members,
      documents: cohort.documents - part.documents,
      tokens: cohort.tokens - part.tokens,
    };
  });
}

/**
 * @param others The abstracts of the members' corpus that belong to no member. Null if whole
 * corpora are compared.
 * @param comparisons The number of comparisons in the whole study, if these are only some of its
 * members.
 */
export function* readWindow(
  fitted: Fitted[],
  window: Period & Pick<Window, 'isExtended'>,
  others: Cohort[] | null,
  comparisons?: number,
): Steps<Window> {
  const within = (cohorts: Cohort[] = []) => cohorts.filter((one) => isWithin(one, window));
  const sets = fitted.map(({ reader }) => within(reader?.input.read.cohorts));
  const everyone = others && joined([...sets.flat(), ...within(others)]);
  // All members are weighted to the same mix of years. LLM style has been rising, so a member that
  // grew would otherwise get a higher share.
  const mix = spansYears(window) ? yearMixOf(everyone ? [everyone] : sets) : undefined;

  function sideOf({ group, reader }: Fitted, name: string, cohorts: Cohort[]): Side | null {
    const sample = reader && sizeOf(cohorts) > 0 && reader.read(cohorts, mix);
    if (!sample || sample.size === 0) return null;

    const fit = sampleFit(reader, sample);
    const inYear = (year: number) =>
      documentsIn(cohorts.filter(({ first }) => yearOf(first) === year));
    const weights = new Map([...(mix ?? [])].map(([year, part]) => [year, part / inYear(year)]));
    const dates = cohorts
      .filter(({ documents }) => documents > 0)
      .map((one) => ({ ...one, documents: one.documents * (weights.get(yearOf(one.first)) ?? 1) }));
    const { label, first, last } = window;
    const tokens = sum(cohorts.map((one) => one.tokens));
    const standing = {
      ...{ name, label, first, last, documents: documentsIn(cohorts), tokens },
      ...readingOf(reader, fit, true),
      timing: timingIn(dates, window),
    };
    return { member: group, standing, margin: marginOf(standing, fit.uncertainty) };
  }

  const sides: Side[] = [];
  const rests: [Side, Side][] = [];
  for (const [m, one] of fitted.entries()) {
    const known = one.sides.find(({ standing }) => standing.label === window.label);
    const side = known ?? sideOf(one, one.group.name, sets[m]);
    if (!side) continue;
    sides.push(side);
    const rest = everyone && sideOf(one, THE_REST, without(everyone, sets[m]));
    if (rest) rests.push([side, rest]);
    yield;
  }

  // With two members and no other abstracts, both gaps against the rest are one comparison, and
  // count once.
  const isMirror = rests.length === 2 && sizeOf(everyone ?? []) === sizeOf(sets.flat());
  return {
    ...window,
    standings: ranked(sides.map(({ standing }) => standing)),
    whole: (everyone && sideOf(fitted[0], 'All', everyone)?.standing) ?? null,
    rest: rests.map(([own, rest]) =>
      differenceOf(own, rest, comparisons ?? (isMirror ? 1 : rests.length)),
    ),
    pairs: fitted.length > MOST_PAIRED ? [] : pairsOf(sides, comparisons),
  };
}
