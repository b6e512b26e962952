import { describeRange } from '../../calendar/periods.ts';
import { formatCount, formatCounted, formatList } from '../../text/format.ts';
import { headlineWords } from './headline.ts';
import { columnName } from '../../estimate/study/columns.ts';
import { gapsIn, gapUnder, isClear } from '../../estimate/study/differences.ts';
import { periodsOf, standingsIn } from '../../estimate/study/standings.ts';
import {
  isSingle,
  type ChoiceOutcome,
  type Difference,
  type Study,
} from '../../estimate/study/study.ts';

const signed = (value: number, digits = 0) =>
  value
    .toFixed(digits)
    .replace(/^-(?=[0.]+$)/, '')
    .replace('-', '−');

/** −0.123 → "−12", in percentage points. */
export const formatPoints = (difference: number, digits = 0): string =>
  signed(100 * difference, digits);

/** As `formatPoints`, but an end of an interval that lies beyond 0 never reads as 0. */
export const formatEnd = (end: number): string =>
  formatPoints(end) === '0' && end !== 0
    ? (100 * end).toPrecision(1).replace('-', '−')
    : formatPoints(end);

/** "−3 to 13". */
export const formatPointRange = ({ low, high }: Pick<Difference, 'low' | 'high'>): string =>
  low === null || high === null ? '' : `${formatEnd(low)} to ${formatEnd(high)}`;

const inPoints = (difference: number) =>
  Math.abs(difference) < 0.005
    ? 'less than 1 percentage point'
    : formatCounted(Math.round(100 * difference), 'percentage point');

/** "12 points (4 to 20)", or the interval alone where there is no single figure. */
export function describeGap(gap: Difference): string {
  const range = formatPointRange(gap);
  if (gap.rangeOnly) return `${range} points`;
  return `${formatPoints(gap.difference)} points${range && ` (${range})`}`;
}

/** What the members are, in the plural. */
export const membersNoun = ({ column }: Pick<Study, 'column'>): string =>
  column === undefined ? 'corpora' : 'groups';

/** What a reader should make of a gap, in a few words for a table. */
export function verdictOf(gap: Difference): string {
  if (gap.atCeiling === 2) return 'both at the ceiling';
  if (gap.low === null) return 'no interval';
  const verdict = isClear(gap) ? 'clear' : 'may be chance';
  const cautions = [gap.atCeiling > 0 && 'one at the ceiling', gap.unlikeDates && 'unlike months'];
  return [verdict, ...cautions].filter(Boolean).join('; ');
}

function intervalClause(gap: Difference): string {
  const allowance =
    gap.comparisons > 1 ? `, allowing for ${formatCount(gap.comparisons)} comparisons` : '';
  return gap.rangeOnly
    ? `(the 95% interval${allowance}; no single figure can be given)`
    : `(95% interval ${formatPointRange(gap)}${allowance})`;
}

function findingOf(study: Study, gaps: Difference[], members: number): string {
  const [gap] = gaps;
  const { a, b } = gap;
  const among = members === 2 ? `${a} and ${b}` : `the ${members} ${membersNoun(study)}`;
  if (gap.low === null) {
    return `this method has no intervals, so it cannot say whether ${among} differ, and their shares lie within ${formatCounted(Math.ceil(100 * gap.difference), 'point')} of each other`;
  }

  const clear = gaps.filter(isClear).length;
  const size = gap.rangeOnly
    ? `${formatPointRange(gap)} percentage points`
    : inPoints(gap.difference);
  if (clear === 0) {
    const which = members === 2 ? 'the gap' : `the widest gap, between ${a} and ${b},`;
    const reading = `${gap.rangeOnly ? 'lies anywhere from' : 'is'} ${size}`;
    return `there is no clear difference between ${among}: ${which} ${reading} ${intervalClause(gap)}`;
  }

  const finding = `${a} shows more LLM style than ${b}, by ${size} ${intervalClause(gap)}`;
  if (members === 2) return finding;
  const rank =
    clear === 1 ? 'the only clear gap' : `the widest of ${formatCount(clear)} clear gaps`;
  return `${among} are not all alike: ${finding}, which is ${rank}`;
}

/** The answer to "do they differ?" in one period, as one sentence. */
export function answerOf(study: Study, label: string): string {
  const period = periodsOf(study.groups).find((period) => period.label === label);
  const when = period && period.first >= 0 ? [`in ${describeRange(period)}`] : [];
  const held = study.hold ? [`at the same mix of ${columnName(study.hold)}`] : [];
  const sentence = (...parts: string[]) => {
    const opening = [...when, ...held].join(', ') || 'here';
    return `${opening[0].toUpperCase()}${opening.slice(1)}, ${parts.join('')}.`;
  };

  const standings = standingsIn(study.groups, label);
  if (isSingle(study)) {
    const [{ estimate, provenance, settings }] = study.groups;
    const words = headlineWords(estimate.headline, provenance.name, settings);
    return `${words.before}${words.figure}${words.after} ${words.sequel}`;
  }
  if (standings.length < 2) {
    return sentence(`fewer than two ${membersNoun(study)} have an estimate, so there is no gap`);
  }
  const capped = standings.filter(({ nearCeiling }) => nearCeiling).map(({ name }) => name);
  const tie = `${formatList(capped)} are at or near the ceiling, where they cannot be ranked`;
  if (capped.length === standings.length) return sentence(tie);

  const gaps = gapsIn(study.differences, label);
  const [gap] = gaps;
  const monthsOf = (name: string) =>
    describeRange((standings.find((own) => own.name === name) ?? standings[0]).timing);
  const [first, second] = [gap.a, gap.b].map(monthsOf);
  const dates =
    first === second
      ? 'the two have most of their texts in different months'
      : `${gap.a} is from ${first} and ${gap.b} from ${second}`;
  return sentence(
    findingOf(study, gaps, standings.length),
    gap.unlikeDates ? `, but ${dates}` : '',
    capped.length > 1 ? `; ${tie}` : '',
    capped.length === 1 ? `; ${capped[0]} is at or near the ceiling, which can hide a gap` : '',
  );
}

/** How one gap fares under several choices of settings, the present one included. */
export function choicesSentence(choices: ChoiceOutcome[], gap: Difference): string {
  const gaps = choices.flatMap((outcome) => gapUnder(outcome, gap) ?? []);
  const sizes = gaps.filter(({ rangeOnly }) => !rangeOnly).map(({ difference }) => difference);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)].map((size) => formatPoints(size));
  const subject = `Over ${formatCounted(gaps.length, 'choice')} of settings, the gap of ${gap.a} over ${gap.b}`;
  const span = sizes.length > 0 ? `runs from ${least} to ${most} points` : 'has no single figure';
  if (gap.low === null) {
    return `${subject} ${span}. All choices read the same texts, so their agreement does not rule out chance.`;
  }
  const clear = gaps.filter((own) => isClear(own) && own.difference > 0).length;
  const count = clear === 0 ? 'none' : clear === gaps.length ? 'all' : formatCount(clear);
  const caution = isClear(gap)
    ? ''
    : ' It may still be chance: all choices read the same texts, so their agreement adds no evidence.';
  return `${subject} ${span}, and is clear under ${count} of them.${caution}`;
}
