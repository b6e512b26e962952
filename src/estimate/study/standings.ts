import { CHATGPT_MONTH, type Period } from '../../calendar/periods.ts';
import { sum } from '../../math/vectors.ts';
import type { PeriodEstimate } from '../result.ts';
import type { StudyGroup, Timing } from './study.ts';

/** A member's estimate in one period. */
export interface Standing extends PeriodEstimate {
  name: string;
  timing: Timing;
}

export const standingsOf = ({ name, estimate, timing }: StudyGroup): Standing[] =>
  estimate.periods.map((period) => ({
    ...period,
    name,
    timing: timing[period.label],
  }));

/** The highest share first. Those without a single figure have no rank, and come last. */
export const standingsIn = (groups: StudyGroup[], period: string): Standing[] =>
  groups
    .flatMap((group) => standingsOf(group).filter(({ label }) => label === period))
    .sort((a, b) => Number(a.rangeOnly) - Number(b.rangeOnly) || (a.rangeOnly ? 0 : b.llm - a.llm));

/** Every period that some member has, the latest first. */
export function periodsOf(groups: StudyGroup[]): Period[] {
  const all = groups.flatMap(({ estimate }) => estimate.periods);
  return [...new Map(all.map((period) => [period.label, period])).values()]
    .map(({ label, first, last }) => ({ label, first, last }))
    .sort((a, b) => b.first - a.first);
}

/**
 * The period to lead with: the latest after ChatGPT that the most members have, and if possible one
 * that is over and well explained. It does not depend on the gaps, so none is picked for its size.
 */
export function fairestPeriod(groups: StudyGroup[]): Period {
  const periods = periodsOf(groups);
  const telling = periods.filter(({ first }) => first > CHATGPT_MONTH);
  // A venue with one issue a year has ended its year, if its corpus goes on.
  const endOf = (corpus: string) =>
    Math.max(
      ...groups
        .filter((group) => group.corpus === corpus)
        .flatMap(({ timing }) => Object.values(timing).map(({ last }) => last)),
    );
  const ends = new Map([...new Set(groups.map(({ corpus }) => corpus))].map((c) => [c, endOf(c)]));

  // A few issues that are dated ahead can make a year that has only begun reach December.
  const [latest, before] = periods.map(({ label }) =>
    sum(standingsIn(groups, label).map(({ documents }) => documents)),
  );
  const begun = latest < before / 2 ? periods[0].label : null;

  const merit = ({ label, last }: Period) =>
    groups.reduce((total, { estimate, corpus }) => {
      const own = estimate.periods.find((period) => period.label === label);
      const isOver = label !== begun && last <= (ends.get(corpus) ?? Infinity);
      return own ? total + 3 * groups.length + Number(isOver && !own.poorFit) : total;
    }, 0);
  return (telling.length > 0 ? telling : periods).reduce((a, b) => (merit(b) > merit(a) ? b : a));
}

/** The period with this label, if any member has it, and otherwise the fairest. */
export const periodToLead = (groups: StudyGroup[], wanted?: string): string =>
  (periodsOf(groups).find(({ label }) => label === wanted) ?? fairestPeriod(groups)).label;
