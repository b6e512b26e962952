import { formatCount, formatCounted, formatShare } from '../../text/format.ts';
import type { Evidence, Example } from './score-abstracts.ts';

export function describeScale({ baseline, abstracts, scores: { rows } }: Evidence): string {
  const found =
    rows.length === abstracts
      ? `Scored ${formatCounted(abstracts, 'abstract')}.`
      : `Scored ${formatCount(rows.length)} of ${formatCounted(abstracts, 'abstract')}; the others are not in these files.`;
  return baseline
    ? `${found} A score is in standard deviations above the baseline (${baseline}), allowing for length, group and date.`
    : `${found} There are too few early abstracts for a baseline, so a score compares an abstract with human ones of many fields, and this field may score higher or lower without any LLM.`;
}

export function describeScore({ score, shareBelow }: Example, { baseline }: Evidence): string {
  const others = baseline ? 'early abstracts' : 'reference abstracts';
  const rank =
    shareBelow === 1
      ? 'higher than all'
      : shareBelow < 0.01
        ? 'lower than nearly all'
        : `higher than ${formatShare(Math.floor(100 * shareBelow) / 100)} of the`;
  const signed = `${score < 0 ? '−' : '+'}${Math.abs(score).toFixed(1)}`;
  return `Score ${signed}, ${rank} ${others}`;
}

/** The lists of examples that are not empty, with their headings. */
export function listsOf({ highest, lowest, highestInBaseline }: Evidence) {
  return [
    { heading: 'Highest scores', examples: highest },
    { heading: 'Lowest scores', examples: lowest },
    {
      heading: 'The highest score of the early years, taken to be human',
      examples: highestInBaseline,
    },
  ].filter(({ examples }) => examples.length > 0);
}
