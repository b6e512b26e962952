import { describeRange } from '../../calendar/periods.ts';
import { isBorrowed } from '../../estimate/cautions.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import { hasEta, intervalOfShare, type Estimate, type Reading } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { HOW_TO_GET_EARLY_YEARS } from '../../estimate/warnings.ts';
import {
  formatCount,
  formatCounted,
  formatInterval,
  formatList,
  formatShare,
} from '../../text/format.ts';

/** One sentence in three parts, so that its figure can be set off, and what must follow it. */
export interface HeadlineWords {
  before: string;
  figure: string;
  after: string;
  sequel: string;
}

/** "ACL Anthology (emnlp) abstracts". */
export function describeTexts(name: string, { groups, field }: Pick<Settings, 'groups' | 'field'>) {
  const names = groups.map((group) => group || 'no group');
  return `${name}${groups.length > 0 ? ` (${formatList(names)})` : ''} ${field}s`;
}

const NEAR_CEILING =
  'This is at or near the ceiling of the scale, where shares cannot be compared or followed over time. Profiles that edit more heavily would read lower.';

/** The headline, the same in the app, the report and the terminal. */
export function headlineWords(headline: Reading, name: string, settings: Settings): HeadlineWords {
  const { wording, hasIntervals } = methodOf(settings);
  const interval = intervalOfShare(headline);
  const texts = describeTexts(name, settings);
  const when = headline.first < 0 ? null : describeRange(headline.pooled ?? headline);

  if (headline.rangeOnly) {
    const before = `No single figure can be given for ${texts}${when ? ` in ${when}` : ''}`;
    if (!interval) return { before, figure: '', after: '.', sequel: 'Working out the interval…' };

    const remedy = isBorrowed(settings)
      ? `The baseline is borrowed from other texts, and a difference in field can pass for LLM style. To narrow it, ${HOW_TO_GET_EARLY_YEARS}.`
      : 'More text, in this period or in the baseline, would narrow it.';
    return {
      before: `${before}: the share in LLM style lies anywhere from `,
      figure: formatInterval(interval),
      after: '.',
      sequel: `That is the 95% interval. ${remedy}`,
    };
  }

  // Of about the same length, so that the charts below do not move when the interval comes.
  const known = interval ? `95% interval ${formatInterval(interval)}` : 'working out the interval';
  const margin = hasIntervals ? ` (${known})` : '';
  const figure = formatShare(headline.llm);
  const sequel = [
    wording.sequel,
    headline.nearCeiling && NEAR_CEILING,
    hasEta(headline) &&
      `As a share of documents, the estimate is ${formatShare(headline.llmDocuments)}.`,
  ]
    .filter(Boolean)
    .join(' ');

  if (interval && formatShare(interval.low) === formatShare(0)) {
    return {
      before: `${when ? `In ${when}, ` : 'The '}${texts} showed no clear sign of LLM style: the estimate is `,
      figure,
      after: `${margin}.`,
      sequel: `The interval reaches 0, so there may be none. ${sequel}`,
    };
  }
  return {
    before: when ? `In ${when}, about ` : 'About ',
    figure,
    after: ` ${wording.shareOf} ${texts} bore the style of an LLM${margin}.`,
    sequel,
  };
}

/** Says which periods were pooled, if any were. */
export function poolingSentence({ periods }: Pick<Estimate, 'periods'>): string {
  const pooled = periods.filter((period) => period.pooled).length;
  if (pooled === 0) return '';
  return `${formatCounted(pooled, 'period')} of ${formatCount(periods.length)} had too few abstracts, or lay beside one that had, and were read together with their neighbours.`;
}

export const placeboSentence = ({ placebo }: Pick<Estimate, 'placebo'>): string =>
  placebo
    ? `Placebo check: ${formatShare(placebo.llm, 1)} in ${describeRange(placebo)}, where the truth is 0.`
    : 'No placebo check is possible, for lack of enough text from before ChatGPT.';

/** Why the total of η is not the headline's figure. Empty where it is. */
export function etaDifference(settings: Settings): string {
  if (settings.method === settings.eta) return '';
  const { fitsProfiles, name } = methodOf(settings);
  return fitsProfiles
    ? `The headline is from the ${name}, which weighs the words differently, so this total differs from it.`
    : 'Its total differs from the headline because η measures words, not abstracts: heavy edits count for more, and light ones for less.';
}
