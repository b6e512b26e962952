import { CHATGPT_MONTH, describeRange, parseRange } from '../../calendar/periods.ts';
import { middleMonth } from '../../estimate/study/timing.ts';
import { sum } from '../../math/vectors.ts';
import {
  formatCount,
  formatCounted,
  formatFirstFew,
  formatList,
  formatShare,
} from '../../text/format.ts';
import { FEW_WORDS } from '../../estimate/methods/abstracts/warnings.ts';
import { isBorrowed } from '../../estimate/cautions.ts';
import { dateInUse, dateSentence, describeShift } from '../../estimate/dates.ts';
import { placeboFault } from '../../estimate/placebo.ts';
import { HOW_TO_GET_EARLY_YEARS } from '../../estimate/warnings.ts';
import { membersNoun } from './study-answer.ts';
import { columnName } from '../../estimate/study/columns.ts';
import { findingIn, isClear, leadingGaps } from '../../estimate/study/differences.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import { isSingle, MOST_PAIRED, type Standing, type Study } from '../../estimate/study/study.ts';

/** Of more groups than this, only the earliest and the latest are named. */
const LONGEST_LIST = 6;

const namesOf = (some: { name: string }[]) => formatFirstFew(some.map(({ name }) => name));

/** Why some members have no estimate, with each reason once. */
export function refusalsOf({ refused }: Study): string[] {
  return [...new Set(refused.map(({ reason }) => reason))].map(
    (reason) =>
      `No estimate for ${namesOf(refused.filter((one) => one.reason === reason))}. ${reason}`,
  );
}

/** Which date is in use for each member, how it was shifted, and why that matters. */
export function datesNote(study: Study): string {
  const { groups } = study;
  if (groups.every(({ estimate }) => estimate.periods[0].first < 0)) return '';
  const dates = groups.map(({ provenance }) => dateInUse(provenance));
  const each = groups.map(({ name }, g) => `${name} by ${dates[g] ?? 'a date of unknown kind'}`);
  const shifted = groups.filter(({ settings }) => settings.shift);
  const shifts = shifted.map(
    ({ name, settings }) => `${name} ${describeShift(settings.shift ?? 0)}`,
  );
  const hasYearsOnly = shifted.some(({ timing }) =>
    Object.values(timing).some(({ mean }) => mean === null),
  );
  return [
    new Set(dates).size === 1
      ? dateSentence(groups[0].provenance)
      : `The dates differ in kind: ${each.join('; ')}.`,
    shifts.length > 0 && `Dates were moved: ${formatList(shifts)}.`,
    hasYearsOnly && 'A date without a month moves by the nearest number of whole years.',
    groups.length > 1 &&
      `A text is written months before it appears, so while LLM style is rising, ${membersNoun(study)} with a shorter delay get a higher share.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what was read of a corpus that is so large that it keeps a sample. */
export function samplingNote({ groups }: Study): string {
  const sampled = groups.filter(
    ({ estimate: { census } }) => census && census.sampled < census.documents,
  );
  if (sampled.length === 0) return '';
  const total = (key: 'sampled' | 'documents') =>
    formatCount(sum(sampled.map(({ estimate }) => estimate.census?.[key] ?? 0)));
  const others = sampled.length < groups.length ? ' The smaller groups were read whole.' : '';
  return `Of ${namesOf(sampled)}, a random sample of ${total('sampled')} of ${total('documents')} abstracts was read, which the intervals allow for.${others}`;
}

function timingWarning(study: Study): string | false {
  const { standings, whole } = study.window;
  const gaps = leadingGaps(study);
  const unlike = gaps.filter(
    (gap) => gap.unlikeDates && (gaps.length === 1 || findingIn(gap) !== 'too few'),
  );
  if (unlike.length === 0) return false;

  const middle = ({ timing }: Standing) => middleMonth(timing);
  const middles = new Map(standings.map((own) => [own.name, middle(own)]));
  const middleOf = (name: string) => middles.get(name) ?? (whole ? middle(whole) : 0);
  const suspect = unlike.filter(
    (gap) => isClear(gap) && middleOf(gap.a) > middleOf(gap.b) === (gap.low ?? 0) > 0,
  );
  const clear = gaps.filter(isClear).length;
  const months = standings
    .toSorted((a, b) => middle(a) - middle(b))
    .map(({ name, timing }) => `${name} from ${describeRange(timing)}`);
  const shown = months.length <= LONGEST_LIST ? months : [months[0], months[months.length - 1]];
  return [
    `These texts are not from the same months: ${shown === months ? formatList(months) : `the earliest are those of ${shown[0]}, and the latest those of ${shown[1]}`}.`,
    'LLM style has been rising, so later texts get a higher share for that reason alone.',
    suspect.length > 0 &&
      `In ${clear === 1 ? 'the only clear gap' : `${suspect.length} of ${formatCounted(clear, 'clear gap')}`}, the higher share is also the later one.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a reader must know before citing a study's differences, in plain sentences. */
export function studyWarnings(study: Study): string[] {
  const { groups, hold, unmatched = 0 } = study;
  if (isSingle(study)) return groups[0].estimate.warnings;
  const { standings } = study.window;
  const borrowers = groups.filter(({ settings }) => isBorrowed(settings));
  const poor = standings.filter(({ poorFit }) => poorFit);
  const [{ estimate }] = groups;
  const tainted = groups.filter(({ settings: { baseline, shift = 0 }, timing }) => {
    const end = parseRange(baseline)?.last ?? -Infinity;
    const latest = Math.max(...Object.values(timing).map(({ last }) => last));
    return Math.min(end, latest) - shift >= CHATGPT_MONTH;
  });
  const placebos = groups.filter(({ estimate: { placebo } }) => placebo && placeboFault(placebo));
  const late = standings.filter(({ lacksEarlyYears }) => lacksEarlyYears);
  const leaning = groups.filter(({ estimate }) => estimate.leansOnCorpus);
  const absent = groups.filter(({ name }) => !standings.some((own) => own.name === name));
  return [
    timingWarning(study),
    borrowers.length > 0 &&
      `The baseline of ${namesOf(borrowers)} is borrowed, so a difference in field can be mistaken for LLM style. Compare the change over time, not the level.`,
    late.length > 0 &&
      `There are too few abstracts from before ChatGPT to show how people write in ${namesOf(late)}, so only ranges are given. To narrow them, ${HOW_TO_GET_EARLY_YEARS}.`,
    leaning.length > 0 &&
      `There are hardly any early abstracts of ${namesOf(leaning)}, so the other groups’ stand in for them. The intervals allow for a difference of field.`,
    samplingNote(study),
    groups.length > MOST_PAIRED &&
      `Pairs are compared for at most ${MOST_PAIRED} groups, so each is set only against all the others.`,
    poor.length > 0 &&
      `The profiles explain little of how word use changed in ${namesOf(poor)}, so treat those gaps as rough.`,
    hold !== undefined &&
      unmatched >= 0.005 &&
      `To hold the mix of ${columnName(hold)} fixed, ${formatShare(unmatched)} of the abstracts after the baseline were left out: their value does not occur in every compared group in their year.`,
    tainted.length > 0 &&
      `The baseline of ${namesOf(tainted)} reaches texts dated after the release of ChatGPT, which can hide LLM style; end it earlier.`,
    placebos.length > 0 &&
      `The placebo check fails for ${namesOf(placebos)}: text from before ChatGPT does not read as the baseline predicts, so treat those gaps as rough.`,
    methodOf(estimate).styleWordsOnly &&
      estimate.words < FEW_WORDS &&
      `With ${formatCounted(estimate.words, 'style word')}, many edited abstracts go unnoticed, so the gaps may be larger than their intervals.`,
    absent.length > 0 && `There is no estimate for ${namesOf(absent)} in this period.`,
  ].filter((warning): warning is string => Boolean(warning));
}
