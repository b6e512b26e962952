import { documentsIn } from '../../counts/cells.ts';
import { CHATGPT_MONTH, isWithin, monthOf, yearOf, type Period } from '../../calendar/periods.ts';
import { sum } from '../../math/vectors.ts';
import type { Standing, StudyGroup } from './study.ts';

export const standingsOf = ({ name, estimate, timing }: StudyGroup): Standing[] =>
  estimate.periods.map((period) => ({
    ...period,
    name,
    timing: timing[period.label],
  }));

/** A withheld figure must not decide the order, so such a share goes by the middle of its interval. */
const rankOf = ({ rangeOnly, llm, low, high }: Standing) =>
  rangeOnly ? ((low ?? 0) + (high ?? 0)) / 2 : llm;

/** The highest share first. */
export const ranked = (standings: Standing[]): Standing[] =>
  standings.toSorted((a, b) => rankOf(b) - rankOf(a));

export const standingsIn = (groups: StudyGroup[], period: string): Standing[] =>
  ranked(groups.flatMap((group) => standingsOf(group).filter(({ label }) => label === period)));

/** Every period that some member has, the latest first. */
export function periodsOf(groups: StudyGroup[]): Period[] {
  const all = groups.flatMap(({ estimate }) => estimate.periods);
  return [...new Map(all.map((period) => [period.label, period])).values()]
    .map(({ label, first, last }) => ({ label, first, last }))
    .sort((a, b) => b.first - a.first);
}

/** Members that hold up to this share of all abstracts may be missing from the leading period. */
const MAY_BE_ABSENT = 0.1;

/**
 * The period to lead with: the latest after ChatGPT that nearly all members have, and if possible one
 * that is over and well explained. It does not depend on the gaps, so none is picked for its size.
 */
export function fairestPeriod(groups: StudyGroup[]): Period {
  const periods = periodsOf(groups);
  const telling = periods.filter(({ first }) => first > CHATGPT_MONTH);
  // A period is over if the corpus goes on past it, even for a member with one issue a year.
  const endOf = (corpus: string) =>
    Math.max(
      ...groups
        .filter((group) => group.corpus === corpus)
        .flatMap(({ timing }) => Object.values(timing).map(({ last }) => last)),
    );
  const ends = new Map([...new Set(groups.map(({ corpus }) => corpus))].map((c) => [c, endOf(c)]));

  // A few issues that are dated ahead can make a year that has only begun reach December.
  const [latest, before] = periods.map(({ label }) => documentsIn(standingsIn(groups, label)));
  const begun = latest < before / 2 ? periods[0].label : null;

  // Whole corpora, and the members of a pair, get equal weight, since the comparison needs each of
  // them.
  const sizes = groups.map(({ estimate, values }) =>
    values && groups.length > 2 ? documentsIn(estimate.periods) : 1,
  );
  const partOf = (test: (group: StudyGroup) => boolean) =>
    sum(sizes.filter((_, g) => test(groups[g]))) / sum(sizes);
  const inPeriod = ({ estimate }: StudyGroup, label: string) =>
    estimate.periods.find((one) => one.label === label);
  const candidates = telling.length > 0 ? telling : periods;

  // Presence is weighted by size, so that a tiny member without recent texts cannot force an
  // earlier period.
  const presence = candidates.map(({ label }) =>
    partOf((group) => Boolean(inPeriod(group, label))),
  );
  const present = candidates.filter((_, p) => presence[p] >= Math.max(...presence) - MAY_BE_ABSENT);
  const isSound = ({ label, last }: Period) =>
    label !== begun &&
    partOf(
      (group) =>
        last > (ends.get(group.corpus) ?? Infinity) || Boolean(inPeriod(group, label)?.poorFit),
    ) <= MAY_BE_ABSENT;
  return present.find(isSound) ?? present[0];
}

/** With this many abstracts in a typical member, a gap of about 15 points can be seen. */
const ENOUGH_ABSTRACTS = 400;

/** FROM:TO, or the label of a year where it is just one. */
export function windowOfYears(first: number, last: number): Period {
  const label = first === last ? String(first) : `${first}:${last}`;
  return { label, first: monthOf(first, 1), last: monthOf(last, 12) };
}

/**
 * A leading year, with as many earlier ones since ChatGPT as it takes to compare the members. Their
 * sizes decide, and not their gaps.
 */
export function longEnough(groups: StudyGroup[], leading: Period): Period {
  const last = yearOf(leading.first);
  const typicalSince = (year: number) => {
    const window = windowOfYears(year, last);
    const sizes = groups.map(({ estimate }) =>
      documentsIn(estimate.periods.filter((one) => isWithin(one, window))),
    );
    // The lower median, since of two members the smaller one limits the precision.
    return sizes.sort((a, b) => a - b)[Math.floor((sizes.length - 1) / 2)];
  };
  const earliest = Math.max(
    yearOf(CHATGPT_MONTH) + 1,
    ...periodsOf(groups)
      .slice(-1)
      .map(({ first }) => yearOf(first)),
  );

  let first = last;
  while (first > earliest && typicalSince(first) < ENOUGH_ABSTRACTS) first--;
  return windowOfYears(first, last);
}
