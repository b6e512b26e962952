import type { StudyOutcome } from '../api/estimate/outcome.ts';
import { cautionsCell, citableShare } from '../estimate/cautions.ts';
import { methodOf } from '../estimate/methods/descriptions.ts';
import {
  hasEta,
  intervalOfShare,
  isEta,
  modelOf,
  modelsIn,
  type Estimate,
} from '../estimate/result.ts';
import { leadingGaps } from '../estimate/study/differences.ts';
import { isSingle } from '../estimate/study/study.ts';
import {
  differencesTable,
  placeboTable,
  sharesTable,
  standingsTable,
} from '../report/figures/study/tables.ts';
import { findingsOf, type Diagnosis } from '../report/wording/findings.ts';
import { formatScore, placeboSentence } from '../report/wording/headline.ts';
import { describeBaseline } from '../report/wording/settings.ts';
import { answerOf, remedyOf } from '../report/wording/study-answer.ts';
import { datesNote, refusalsOf, studyWarnings } from '../report/wording/study-warnings.ts';
import { formatCount, formatCounted, formatInterval, formatList } from '../text/format.ts';
import { shareColumn, type TableData } from '../text/table.ts';
import { aligned } from './aligned.ts';
import { opinionsAsText } from './opinions-output.ts';

/** More models' columns than this would not fit a terminal. The JSON has every profile. */
const MOST_MODELS = 4;

function periodsTable(estimate: Estimate): TableData {
  const { periods, profiles } = estimate;
  const all = isEta(estimate) ? modelsIn(estimate) : [];
  const models = all.length > MOST_MODELS ? [] : all;

  return {
    columns: [
      { label: 'Period' },
      { label: 'Documents', format: formatCount },
      shareColumn(`Share of ${methodOf(estimate).unit}`),
      { label: '95% interval' },
      ...models.map(shareColumn),
      ...(isEta(estimate)
        ? []
        : [shareColumn('Heavier changes'), { label: 'Mean score', format: formatScore }]),
      { label: 'Notes' },
    ],
    rows: periods.map((period) => {
      const interval = intervalOfShare(period);
      const eta = hasEta(period) && !period.rangeOnly ? period.eta.slice(1) : null;

      return [
        ...[period.label, period.documents, citableShare(period)],
        interval && formatInterval(interval),
        ...models.map(
          (model) =>
            eta?.reduce((sum, part, p) => sum + (modelOf(profiles[p]) === model ? part : 0), 0) ??
            null,
        ),
        ...(isEta(estimate) ? [] : [period.heavier ?? null, period.meanScore?.value ?? null]),
        cautionsCell(period),
      ];
    }),
  };
}

const estimateNotes = (estimate: Estimate, baselineName?: string) => [
  `This is the ${methodOf(estimate).name}, on ${formatCounted(estimate.words, 'word')}, against ${describeBaseline(estimate, baselineName)}.`,
  placeboSentence(estimate),
  ...(isEta(estimate)
    ? estimate.alike.map(
        (models) =>
          `This text cannot tell ${formatList(models)} apart; read their shares together.`,
      )
    : ['For η, which says which models the wording resembles, add --json or --report FILE.html.']),
];

const diagnosticsAsText = (estimate: Estimate, diagnosis: Diagnosis) =>
  findingsOf(estimate, diagnosis)
    .map(({ question, answer, detail }) => `${question} ${answer}.\n  ${detail}`)
    .join('\n');

/** The tables of an estimate or a comparison, and then its one answer with what must go with it. */
export function outcomeAsText({ study, details }: Pick<StudyOutcome, 'study' | 'details'>): string {
  const [{ estimate }] = study.groups;
  const single = isSingle(study);
  const gaps = leadingGaps(study);
  const notes = [
    answerOf(study),
    remedyOf(study),
    methodOf(estimate).wording.caveat,
    ...(single ? estimateNotes(estimate, study.baselineName) : []),
    datesNote(study),
    ...studyWarnings(study).map((warning) => `Warning: ${warning}`),
    ...refusalsOf(study),
  ];

  return [
    aligned(single ? periodsTable(estimate) : sharesTable(study)),
    !single &&
      study.window.label !== study.period &&
      aligned(standingsTable(study.window.standings)),
    !single && aligned(placeboTable(study)),
    gaps.length > 0 && aligned(differencesTable(gaps)),
    ...study.groups.flatMap(({ name, estimate }, g) => {
      const { diagnosis, opinions } = details[g];
      return [
        diagnosis && `Diagnostics of ${name}\n${diagnosticsAsText(estimate, diagnosis)}`,
        opinions && `Second opinions on ${name}\n${opinionsAsText(opinions)}`,
      ];
    }),
    notes.filter(Boolean).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
