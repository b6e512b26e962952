import { describeRange } from '../../calendar/periods.ts';
import { formatInterval, formatList, formatShare } from '../../text/format.ts';
import { givesSingleFigure, isBorrowed } from '../../estimate/cautions.ts';
import { intervalOfShare, type Headline } from '../../estimate/result.ts';
import type { Method, Settings } from '../../estimate/settings.ts';
import { ABSTRACTS_CAVEAT, abstractsHeadline } from './abstracts-words.ts';

export const SHARE_CAVEAT =
  "The share measures resemblance to the selected models' edits: heavier editing by fewer authors reads the same. It does not say who wrote any paper.";

/** What a method's share does and does not measure. */
export const caveatOf = (method: Method): string =>
  method === 'abstracts' ? ABSTRACTS_CAVEAT : SHARE_CAVEAT;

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
export function headlineWords(headline: Headline, name: string, settings: Settings): HeadlineWords {
  const interval = intervalOfShare(headline);
  const texts = describeTexts(name, settings);
  if (settings.method === 'abstracts') {
    return abstractsHeadline(headline, texts, settings);
  }
  const when = headline.first < 0 ? null : describeRange(headline);

  const ceiling = headline.nearCeiling ? ` ${NEAR_CEILING}` : '';
  if (interval && !givesSingleFigure(headline, settings)) {
    const remedy = isBorrowed(settings)
      ? 'The baseline is borrowed from other texts, and a difference in field can pass for LLM style. Adding this corpus’s own years before 2022 would narrow it most.'
      : 'More text, more words or profiles that fit better would narrow it.';
    return {
      before: `No single figure can be given for ${texts}${when ? ` in ${when}` : ''}: the LLM-style share lies anywhere from `,
      figure: formatInterval(interval),
      after: '.',
      sequel: `That is the 95% interval. ${remedy}${ceiling}`,
    };
  }

  const missing =
    settings.method === 'paper'
      ? 'This method gives no interval.'
      : 'Working out the 95% interval…';
  const margin = interval
    ? `The 95% interval is ${formatInterval(interval)}, given the selected profiles.`
    : missing;
  return {
    before: when ? `In ${when}, about ` : 'About ',
    figure: formatShare(headline.llm),
    after: ` of the text in ${texts} bore the style of an LLM.`,
    sequel: `${margin}${ceiling} As a share of documents, the estimate is ${formatShare(headline.llmDocuments)}.`,
  };
}
