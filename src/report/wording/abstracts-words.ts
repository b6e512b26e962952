import { describeRange } from '../../calendar/periods.ts';
import { formatCount, formatCounted, formatInterval, formatShare } from '../../text/format.ts';
import { PARAMETERS } from '../../estimate/methods/abstracts/parameters.ts';
import { HOW_TO_GET_EARLY_YEARS } from '../../estimate/methods/abstracts/reader.ts';
import { givesSingleFigure, isBorrowed } from '../../estimate/cautions.ts';
import { intervalOfShare, type Estimate, type Headline } from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';

export const ABSTRACTS_CAVEAT =
  'The share counts abstracts that read as if an LLM had written or edited them, whichever model it was. It does not say who wrote any paper.';

const FLOOR = 'This is a floor: an edit that leaves an abstract human-like is not counted.';

/** The headline of the share of abstracts, as one sentence that can be cited. */
export function abstractsHeadline(headline: Headline, texts: string, settings: Settings) {
  const interval = intervalOfShare(headline);
  const when = headline.first < 0 ? null : describeRange(headline.pooled ?? headline);
  const noFigure = `No single figure can be given for ${texts}${when ? ` in ${when}` : ''}`;
  const remedy = isBorrowed(settings)
    ? `The baseline is borrowed from other texts, and a difference in field can pass for LLM style. To narrow it, ${HOW_TO_GET_EARLY_YEARS}.`
    : 'More abstracts, in this period or in the baseline, would narrow it.';

  if (isBorrowed(settings) && !interval) {
    return { before: noFigure, figure: '', after: '.', sequel: 'Working out the 95% interval…' };
  }
  if (interval && !givesSingleFigure(headline, settings)) {
    return {
      before: `${noFigure}: the share in LLM style lies anywhere from `,
      figure: formatInterval(interval),
      after: '.',
      sequel: `That is the 95% interval. ${remedy}`,
    };
  }
  // Of about the same length, so that the chart below does not move when the interval comes.
  const margin = interval ? `95% interval ${formatInterval(interval)}` : 'working out the interval';
  if (interval?.low === 0) {
    return {
      before: `${when ? `In ${when}, ` : 'The '}${texts} showed no clear sign of LLM style: the estimate is `,
      figure: formatShare(headline.llm),
      after: ` (${margin}).`,
      sequel: `The interval reaches 0, so there may be none. ${FLOOR}`,
    };
  }
  return {
    before: when ? `In ${when}, about ` : 'About ',
    figure: formatShare(headline.llm),
    after: ` or more of ${texts} bore the style of an LLM (${margin}).`,
    sequel: FLOOR,
  };
}

/** Says which periods were pooled, if any were. */
export function poolingSentence({ periods }: Pick<Estimate, 'periods'>): string {
  const pooled = periods.filter((period) => period.pooled).length;
  if (pooled === 0) return '';
  return `${formatCounted(pooled, 'period')} of ${formatCount(periods.length)} had too few abstracts, or lay beside one that had, and were read together with their neighbours.`;
}

/** How the share was found, for a methods paragraph. */
export function abstractsMethod(profiles: string): string {
  const { tail, lowestRecall } = PARAMETERS;
  return `Each abstract was scored on its style words, with weights learnt from LLM rewrites of human abstracts, from the change of style since 2024 in other corpora, and from ${profiles}. Scores were adjusted for length and date, unless the words were so few that many abstracts had none. The share is one minus the ratio of the period's and the baseline's shares of abstracts in the baseline's lowest ${formatShare(tail)} of scores (mixture proportion estimation), and is a floor. The 95% intervals cover sampling and the drift of human style, and their upper end allows that ${formatShare(1 - lowestRecall)} of edited abstracts go unnoticed.`;
}
