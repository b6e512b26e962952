import type { Opinions } from '../api/estimate/opinions.ts';
import { formatCounted, formatRate } from '../text/format.ts';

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
