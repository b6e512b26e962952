import { describeRange } from '../../calendar/periods.ts';
import { fieldSampleOf } from '../../corpus/fetch/fetch-log.ts';
import { columnName } from '../../estimate/study/columns.ts';
import {
  ALIKE_WITHIN,
  findingIn,
  gapUnder,
  halfWidthOf,
  isClear,
  centreOf,
  leadingGaps,
  reversed,
  THE_REST,
} from '../../estimate/study/differences.ts';
import {
  isSingle,
  spansYears,
  type ChoiceOutcome,
  type Difference,
  type Study,
} from '../../estimate/study/study.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import { simultaneous95, Z_95 } from '../../math/critical-values.ts';
import { median } from '../../math/vectors.ts';
import {
  formatCount,
  formatCounted,
  formatFirstFew,
  formatList,
  formatRoughly,
} from '../../text/format.ts';
import { describeGap, formatPointRange, formatPoints } from './gaps.ts';
import { headlineWords, TREND_QUESTION, trendSentence } from './headline.ts';

const inPoints = (difference: number) =>
  Math.abs(difference) < 0.005
    ? 'less than 1 percentage point'
    : formatCounted(Math.round(100 * difference), 'percentage point');

const PLURALS = new Map([
  ['country', 'countries'],
  ['journal', 'journals'],
  ['category', 'categories'],
]);

/** What the members are, in the plural. */
export const membersNoun = ({ column }: Pick<Study, 'column'>): string =>
  column === undefined ? 'corpora' : (PLURALS.get(column) ?? 'groups');

function intervalClause(gap: Difference): string {
  const allowance =
    gap.comparisons > 1 ? `, allowing for ${formatCount(gap.comparisons)} comparisons` : '';
  return gap.rangeOnly
    ? `(the 95% interval${allowance}; no single figure can be given)`
    : `(95% interval ${formatPointRange(gap)}${allowance})`;
}

/** What the second side of a gap is called in a sentence. */
export function otherSide({ against, groups, hold }: Study, { b }: Difference): string {
  if (against === 'field') return `its field (${fieldSampleOf(groups[1].provenance)?.name})`;
  return b === THE_REST && hold !== undefined ? 'the other compared groups' : b;
}

const ALIKE = `to within ${100 * ALIKE_WITHIN} points`;

/** @param isBrief Leaves out the interval, as on a slide. */
function oneGap(study: Study, gap: Difference, isBrief: boolean): string {
  const [a, b] = [gap.a, otherSide(study, gap)];
  const interval = isBrief ? '' : ` ${intervalClause(gap)}`;
  const finding = findingIn(gap);
  if (finding === 'clear') {
    const isMore = (gap.low ?? 0) > 0;
    const shown = isMore ? gap : reversed(gap);
    const size = gap.rangeOnly
      ? `${formatPointRange(shown)} percentage points`
      : inPoints(shown.difference);
    return `${a} shows ${isMore ? 'more' : 'less'} LLM style than ${b}, by ${isBrief && !gap.rangeOnly ? 'about ' : ''}${size}${isBrief ? '' : ` ${intervalClause(shown)}`}`;
  }

  const answer = {
    alike: `${a} and ${b} are alike, ${ALIKE}`,
    unclear: `there is no clear difference between ${a} and ${b}`,
    'too few': `there are too few abstracts to compare ${a} with ${b}`,
  }[finding];
  if (isBrief) return answer;
  return gap.rangeOnly || finding === 'too few'
    ? `${answer}: the gap could be anywhere from ${formatPointRange(gap)} percentage points`
    : `${answer}: the gap is ${gap.difference < -0.005 ? '−' : ''}${inPoints(Math.abs(gap.difference))}${interval}`;
}

function againstTheRest(study: Study, gaps: Difference[], caveat: string): string {
  const clear = gaps.filter(isClear);
  const all = `the ${formatCount(gaps.length)} ${study.uncompared?.values ? 'compared ' : ''}${membersNoun(study)}`;
  if (gaps.every((gap) => findingIn(gap) === 'alike'))
    return `${all} are alike, ${ALIKE} of the others`;
  const rough = gaps.filter((gap) => findingIn(gap) === 'too few').map(({ a }) => a);
  if (rough.length === gaps.length)
    return `there are too few abstracts to tell whether any of ${all} is unusual`;

  const tooFew =
    rough.length > 0 ? `; for ${formatFirstFew(rough)}, the interval is too wide to tell` : '';
  if (clear.length === 0) return `none of ${all} differs clearly from the others${tooFew}`;

  const sides = (['more', 'less'] as const).flatMap((side) => {
    const names = clear.filter(({ low }) => (low ?? 0) > 0 === (side === 'more')).map(({ a }) => a);
    return names.length > 0
      ? { side, subject: `${formatFirstFew(names)} show${names.length === 1 ? 's' : ''}` }
      : [];
  });
  const [first, second] = sides;
  return `of ${all}, ${first.subject} ${first.side} LLM style than the others${second ? `, and ${second.subject} less` : ''}${caveat}${tooFew}`;
}

function amongPairs(study: Study, gaps: Difference[], isBrief: boolean): string {
  const all = `the ${study.window.standings.length} ${membersNoun(study)}`;
  const [gap] = gaps;
  const clear = gaps.filter(isClear).length;
  if (clear > 0) {
    const rank =
      clear === 1 ? 'the only clear gap' : `the widest of ${formatCount(clear)} clear gaps`;
    return `${all} are not all alike: ${oneGap(study, gap, isBrief)}, which is ${rank}`;
  }
  const areAll = (finding: string) => gaps.every((one) => findingIn(one) === finding);
  if (areAll('alike')) return `${all} are alike, ${ALIKE}`;
  if (areAll('too few')) return `there are too few abstracts to compare ${all}`;
  return `there is no clear difference between ${all}: the widest gap, between ${gap.a} and ${gap.b}, is ${describeGap(gap)}`;
}

/** @param caveat A clause about the leading gap, which must follow the claim that it weakens. */
function findingOf(study: Study, gaps: Difference[], isBrief: boolean, caveat: string): string {
  const [gap] = gaps;
  if (gap.low === null) {
    return `this method has no intervals, so it cannot say whether the ${membersNoun(study)} differ, and their shares lie within ${formatCounted(Math.ceil(100 * Math.abs(gap.difference)), 'point')} of each other${caveat}`;
  }
  if (gaps.length === 1) return oneGap(study, gap, isBrief) + caveat;
  return study.against === 'rest'
    ? againstTheRest(study, gaps, caveat)
    : amongPairs(study, gaps, isBrief) + caveat;
}

/** The months of a study's window, or nothing for texts without dates. */
export const describeWindow = ({ window }: Study): string =>
  window.first < 0 ? '' : describeRange(window);

/** What would let the members be compared, where most have too few abstracts. */
export function remedyOf(study: Study): string {
  if (isSingle(study)) return '';

  const { standings, isExtended } = study.window;
  const gaps = leadingGaps(study);
  const lacking = gaps.filter((gap) => findingIn(gap) === 'too few');
  const extended = isExtended
    ? 'A single year would have too few abstracts, so these years are read together.'
    : '';
  if (2 * lacking.length <= gaps.length || gaps.some(isClear)) return extended;
  if (standings.some(({ lacksEarlyYears }) => lacksEarlyYears))
    return `${extended} Abstracts from before ChatGPT would help most.`.trim();

  const sizeOf = (name: string) =>
    standings.find((one) => one.name === name)?.documents ?? Infinity;
  const sizes = lacking.map(({ a, b }) => Math.min(sizeOf(a), sizeOf(b)));
  // An interval that is clipped at 0% or 100% understates the sample size needed, so the size has a
  // floor.
  const { chanceMargin = 0 } = methodOf(study.groups[0].settings);
  const floor =
    (chanceMargin / ALIKE_WITHIN) ** 2 *
    (study.against === 'rest' ? 1 : 2) *
    (simultaneous95(gaps[0].comparisons) / Z_95) ** 2;
  const needed = Math.max(
    floor,
    median(lacking.map((gap, g) => sizes[g] * (halfWidthOf(gap) / ALIKE_WITHIN) ** 2)),
  );
  return `${extended} To see a gap of ${100 * ALIKE_WITHIN} points takes at least about ${formatRoughly(needed)} abstracts on each side, where there are ${sizes.length > 1 ? 'typically ' : ''}${formatCount(median(sizes))}.`.trim();
}

/**
 * The study's answer, as one sentence for a comparison.
 * @param isBrief For a slide's title, whose chart has the intervals.
 */
export function answerOf(study: Study, isBrief = false): string {
  if (isSingle(study)) {
    const [{ estimate, provenance, settings }] = study.groups;
    const words = headlineWords(estimate.headline, provenance.name, settings);
    const trend = estimate.trend ? ` ${TREND_QUESTION} ${trendSentence(estimate.trend)}` : '';
    return `${words.before}${words.figure}${words.after} ${words.sequel}${trend}`;
  }

  const when = describeWindow(study)
    ? [`${spansYears(study.window) ? 'over' : 'in'} ${describeWindow(study)}`]
    : [];
  const held = study.hold ? [`at the same mix of ${columnName(study.hold)}`] : [];
  const sentence = (...parts: string[]) => {
    const opening = [...when, ...held].join(', ') || 'here';
    return `${opening[0].toUpperCase()}${opening.slice(1)}, ${parts.join('')}.`;
  };

  const { standings } = study.window;
  const gaps = leadingGaps(study);
  const [gap] = gaps;
  if (!gap)
    return sentence(`fewer than two ${membersNoun(study)} have an estimate, so there is no gap`);

  const capped = standings.filter(({ nearCeiling }) => nearCeiling).map(({ name }) => name);
  const tie = `${formatList(capped)} are at or near the ceiling, where they cannot be ranked`;
  if (capped.length === standings.length) return sentence(tie);

  const [first, second] = [gap.a, gap.b].map((name) => {
    const own = standings.find((one) => one.name === name);
    return own && describeRange(own.timing);
  });
  const dates =
    second && first !== second
      ? `${gap.a} is from ${first} and ${gap.b} from ${second}`
      : `${gap.a} has most of its texts in other months`;
  const isNamed = isClear(gap) || gaps.length === 1;
  return sentence(
    findingOf(study, gaps, isBrief, gap.unlikeDates && isNamed ? `, but ${dates}` : ''),
    capped.length > 1 ? `; ${tie}` : '',
    capped.length === 1 ? `; ${capped[0]} is at or near the ceiling, which can hide a gap` : '',
  );
}

/** How one gap fares under several choices of settings, the present one included. */
export function choicesSentence(choices: ChoiceOutcome[], gap: Difference): string {
  const gaps = choices.flatMap((outcome) => gapUnder(outcome.study, gap) ?? []);
  const sizes = gaps.filter(({ rangeOnly }) => !rangeOnly).map(({ difference }) => difference);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)].map(formatPoints);
  const subject = `Under ${formatCounted(gaps.length, 'choice')} of settings, the gap between ${gap.a} and ${gap.b}`;
  const span =
    sizes.length > 0 && !gap.rangeOnly
      ? least === most
        ? `stays at ${least} points`
        : `runs from ${least} to ${most} points`
      : 'has no single figure';
  if (gap.low === null) {
    return `${subject} ${span}. All choices read the same texts, so their agreement does not rule out chance.`;
  }
  const clear = gaps.filter(
    (own) => isClear(own) && Math.sign(own.low ?? 0) === Math.sign(centreOf(gap)),
  ).length;
  const count = clear === 0 ? 'none' : clear === gaps.length ? 'all' : formatCount(clear);
  const caution =
    isClear(gap) || clear === 0
      ? ''
      : ' It may still be chance: all choices read the same texts, so their agreement adds no evidence.';
  return `${subject} ${span}, and is clear under ${count} of them.${caution}`;
}
