import type { StudyOutcome } from '../api/estimate/comparison.ts';
import type { Opinions } from '../api/estimate/opinions.ts';
import { caveatOf } from '../report/wording/headline.ts';
import { answerOf } from '../report/wording/study-answer.ts';
import { gapsIn } from '../estimate/study/differences.ts';
import { differencesTable, sharesTable } from '../report/figures/study/tables.ts';
import { datesNote, refusalsOf, studyWarnings } from '../report/wording/study-warnings.ts';
import { formatCounted, formatRate } from '../text/format.ts';
import { aligned } from './aligned.ts';
import { diagnosticsAsText } from './estimate-output.ts';

const MOST_WORDS = 20;

export function opinionsAsText({ lowerBound, excessWords, sentences }: Opinions): string {
  const bounds =
    'note' in lowerBound
      ? [lowerBound.note]
      : lowerBound.sets.flatMap(({ name, years }) =>
          years.map((y) => `${name} markers, ${y.label}: ${formatRate({ ...y, value: y.gap })}`),
        );
  const words =
    'note' in excessWords
      ? [excessWords.note]
      : [
          `${formatCounted(excessWords.words.length, 'word is', 'words are')} clearly in excess in ${excessWords.label}, from new topics as well as style.`,
          excessWords.words
            .slice(0, MOST_WORDS)
            .map(({ word }) => word)
            .join(', '),
        ];
  const mixture =
    'note' in sentences
      ? [sentences.note]
      : sentences.periods.map((p) => `${p.label}: ${formatRate({ ...p, value: p.alpha })}`);

  const block = (title: string, lines: string[]) => [title, ...lines.filter(Boolean)].join('\n  ');
  return [
    block('Lower bound (Kobak et al.): the excess share of texts with a marker word', bounds),
    block('Excess vocabulary (Kobak et al.)', words),
    block('Sentence mixture (Liang et al.): the share of sentences', mixture),
  ].join('\n');
}

/** The tables of a study's report, and its answer. */
export function studyAsText({ study, period, details }: StudyOutcome): string {
  const gaps = gapsIn(study.differences, period);
  const notes = [
    answerOf(study, period),
    caveatOf(study.groups[0].settings.method),
    datesNote(study),
    ...studyWarnings(study, period).map((warning) => `Warning: ${warning}`),
    ...refusalsOf(study),
  ];
  return [
    aligned(sharesTable(study)),
    gaps.length > 0 && aligned(differencesTable(gaps)),
    ...study.groups.flatMap(({ name, estimate, settings }, g) => {
      const { diagnosis, opinions } = details[g];
      return [
        diagnosis && `Diagnostics of ${name}\n${diagnosticsAsText(estimate, diagnosis, settings)}`,
        opinions && `Second opinions on ${name}\n${opinionsAsText(opinions)}`,
      ];
    }),
    notes.filter(Boolean).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
