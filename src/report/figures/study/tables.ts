/** A study as tables, the same in the app, the terminal and the report. */
import { describeLabel, describeRange, type Period } from '../../../calendar/periods.ts';
import { formatCount } from '../../../text/format.ts';
import { shareColumn, type TableData } from '../../../text/table.ts';
import { cautionsCell, citableShare, describeShare } from '../../../estimate/cautions.ts';
import { placeboFault } from '../../../estimate/placebo.ts';
import { formatEnd, formatPoints, verdictOf } from '../../wording/gaps.ts';
import { describeMeanScore, describePlacebo } from '../../wording/headline.ts';
import { gapUnder, THE_REST } from '../../../estimate/study/differences.ts';
import { standingsIn, standingsOf } from '../../../estimate/study/standings.ts';
import type { ChoiceOutcome, Difference, Standing, Study } from '../../../estimate/study/study.ts';

/** A share without a single figure has only its interval. */
export const standingsTable = (standings: Standing[]): TableData => ({
  columns: [
    { label: 'Name' },
    { label: 'Period' },
    { label: 'Documents', format: formatCount },
    ...['LLM-style share', '95% low', '95% high'].map(shareColumn),
    { label: 'Dates covered' },
    { label: 'Cautions' },
  ],
  rows: standings.map((own) => [
    ...[own.name, describeLabel(own.label), own.documents],
    ...[citableShare(own), own.low, own.high],
    own.first < 0 ? '' : describeRange(own.timing),
    cautionsCell(own),
  ]),
});

/** Every member in every period, with its size and interval. */
export const sharesTable = ({ groups }: Study): TableData =>
  standingsTable(groups.flatMap(standingsOf));

/** A row for each member and a column for each of these periods, as a paper would print it. */
export const overviewTable = ({ groups }: Study, periods: Period[]): TableData => ({
  columns: [{ label: 'Name' }, ...periods.map(({ label }) => ({ label }))],
  rows: groups.map((group) => [
    group.name,
    ...periods.map(({ label }) => {
      const [own] = standingsIn([group], label);
      if (!own) return null;
      const months = own.first < 0 ? label : describeRange(own.timing);
      const part = own.timing.first !== own.first || own.timing.last !== own.last;
      return `${describeShare(own)}\nn = ${formatCount(own.documents)}${part ? `\n${months}` : ''}`;
    }),
  ]),
});

const PLACEBO_FAULTS = { high: 'fails: too high', low: 'fails: too low' };

/** What each member reads on its own text from before ChatGPT, where the truth is 0. */
export const placeboTable = ({ groups }: Study): TableData => ({
  columns: ['Name', 'Check', 'Period', 'Share', 'Mean score'].map((label) => ({ label })),
  rows: groups.map(({ name, estimate: { placebo } }) => {
    if (!placebo) return [name, 'too little early text', null, null, null];
    const fault = placeboFault(placebo);
    const score = placebo.meanScore ? describeMeanScore(placebo.meanScore) : null;
    const check = fault ? PLACEBO_FAULTS[fault] : 'passes';
    return [name, check, describeRange(placebo), describePlacebo(placebo), score];
  }),
});

const GAP_COLUMNS = [
  { label: 'Gap in points', format: formatPoints },
  ...['95% low', '95% high'].map((label) => ({ label, format: formatEnd })),
  { label: 'Reading' },
];
const gapCells = (gap: Difference) => [
  gap.rangeOnly ? null : gap.difference,
  gap.low,
  gap.high,
  verdictOf(gap),
];

/** Differences are shown in percentage points, and downloaded as shares like every other. */
export const differencesTable = (gaps: Difference[]): TableData => ({
  columns: [{ label: 'Name' }, { label: 'Minus' }, { label: 'Period' }, ...GAP_COLUMNS],
  rows: gaps.map((gap) => [gap.a, gap.b, describeLabel(gap.period), ...gapCells(gap)]),
});

/** For each choice: one gap with its interval, and the two members' shares and placebo readings. */
export function choicesTable(choices: ChoiceOutcome[], gap: Difference): TableData {
  const names = [gap.a, gap.b].filter((name) => name !== THE_REST);
  return {
    columns: [
      { label: 'Choice' },
      { label: 'Words', format: formatCount },
      ...GAP_COLUMNS,
      ...names.map((name) => shareColumn(`${name}, ${describeLabel(gap.period)}`)),
      ...names.map((name) => shareColumn(`${name}, placebo`)),
    ],
    rows: choices.map((outcome) => {
      const own = gapUnder(outcome.study, gap);
      const groups = names.map((name) => outcome.study.groups.filter((g) => g.name === name));
      return [
        outcome.choice,
        outcome.study.groups[0]?.estimate.words ?? null,
        ...(own ? gapCells(own) : [null, null, null, 'no estimate']),
        ...names.map((name) => {
          const standing = outcome.study.window.standings.find((one) => one.name === name);
          return standing ? citableShare(standing) : null;
        }),
        ...groups.map(([group]) => group?.estimate.placebo?.llm ?? null),
      ];
    }),
  };
}
