import { describeRange, parseRange } from '../../calendar/periods.ts';
import { isBorrowed } from '../../estimate/cautions.ts';
import { PARAMETERS } from '../../estimate/methods/abstracts/parameters.ts';
import { methodOf } from '../../estimate/methods/descriptions.ts';
import {
  hasEta,
  intervalOfShare,
  type Estimate,
  type Interval,
  type MeanScore,
  type Placebo,
  type Reading,
  type Trend,
} from '../../estimate/result.ts';
import type { Settings } from '../../estimate/settings.ts';
import { columnLabel, valueName } from '../../estimate/study/columns.ts';
import { HOW_TO_GET_EARLY_YEARS } from '../../estimate/warnings.ts';
import { formatInterval, formatFirstFew, formatShare } from '../../text/format.ts';

/** One sentence in three parts, so that its figure can be set off, and what must follow it. */
export interface HeadlineWords {
  before: string;
  figure: string;
  after: string;
  sequel: string;
}

type Limited = Pick<Settings, 'groups' | 'field' | 'years' | 'keep'>;

/** " (emnlp; 2018 to 2025)": every limit on what is read of a corpus. */
export function describeLimits({ groups, years, keep = {} }: Limited): string {
  const range = years && parseRange(years);
  const limits = [
    formatFirstFew(groups.map((group) => group || 'no group')),
    range && describeRange(range),
    ...Object.entries(keep).map(
      ([column, values]) =>
        `${columnLabel(column)}: ${formatFirstFew(values.map((value) => valueName(column, value)))}`,
    ),
  ].filter(Boolean);
  return limits.length > 0 ? ` (${limits.join('; ')})` : '';
}

export const describeCorpus = (name: string, settings: Limited): string =>
  `“${name}”${describeLimits(settings)}`;

export const describeTexts = (name: string, settings: Limited): string =>
  `the ${settings.field}s in ${describeCorpus(name, settings)}`;

const NEAR_CEILING =
  'This is at or near the ceiling of the scale, where shares cannot be compared or followed over time. Profiles that edit more heavily would read lower.';

const reachesZero = ({ low }: Interval) => formatShare(low) === formatShare(0);

/** The headline, the same in the app, the report and the terminal. */
export function headlineWords(headline: Reading, name: string, settings: Settings): HeadlineWords {
  const { wording, hasIntervals, fitsProfiles } = methodOf(settings);
  const interval = intervalOfShare(headline);
  const texts = describeTexts(name, settings);
  const when = headline.first < 0 ? null : describeRange(headline);

  if (headline.rangeOnly) {
    const remedy = headline.lacksEarlyYears
      ? `Without early abstracts to show how people write here, there is no single figure. To narrow the range, ${HOW_TO_GET_EARLY_YEARS}.`
      : isBorrowed(settings)
        ? `The baseline is borrowed from other texts, and a difference in field can be mistaken for LLM style. To narrow it, ${HOW_TO_GET_EARLY_YEARS}.`
        : 'More text, in this period or in the baseline, would narrow it.';
    const mayBeNone = interval && reachesZero(interval) ? ', so there may be none' : '';
    return {
      before: when ? `In ${when}, anywhere from ` : 'Anywhere from ',
      figure: interval ? formatInterval(interval) : '… to …',
      after: ` ${wording.shareOf} ${texts} bore the style of an LLM.`,
      sequel: `The range is a 95% interval${mayBeNone}. ${remedy}${fitsProfiles ? '' : ` ${wording.sequel}`}`,
    };
  }

  // The placeholder is about as long as the interval, so that the charts below do not jump when it
  // arrives.
  const known = interval ? `95% interval ${formatInterval(interval)}` : 'working out the interval';
  const margin = hasIntervals ? ` (${known})` : '';
  const figure = formatShare(headline.llm);
  const about = figure === formatShare(1) ? 'nearly' : 'about';
  const sequel = [
    wording.sequel,
    headline.nearCeiling && NEAR_CEILING,
    hasEta(headline) &&
      `As a share of documents, the estimate is ${formatShare(headline.llmDocuments)}.`,
  ]
    .filter(Boolean)
    .join(' ');

  if (interval && reachesZero(interval)) {
    return {
      before: `${when ? `In ${when}, t` : 'T'}${texts.slice(1)} showed no clear sign of LLM style: the estimate is `,
      figure,
      after: `${margin}.`,
      sequel: `The interval reaches 0, so there may be none. ${sequel}`,
    };
  }
  return {
    before: when ? `In ${when}, ${about} ` : `${about[0].toUpperCase()}${about.slice(1)} `,
    figure,
    after: ` ${wording.shareOf} ${texts} bore the style of an LLM${margin}.`,
    sequel,
  };
}

/** The answer to "Is it rising?" */
export function trendSentence({ direction, isSteady, since, years }: Trend): string {
  if (!years) {
    return `That cannot be told yet: it takes a year after ChatGPT and an earlier one, with ${PARAMETERS.trend.smallestYear} abstracts each.`;
  }
  if (direction === 'rising') {
    return since === years.first
      ? `Yes, LLM style rose from ${since} to ${years.last}.`
      : `Yes, LLM style has been rising since ${since}.`;
  }
  if (direction === 'falling') return `No, LLM style has fallen since ${since}.`;
  const span = `from ${years.first} to ${years.last}`;
  return isSteady
    ? `No, there is no clear rise ${span}.`
    : `There are too few abstracts ${span} to tell.`;
}

export const TREND_QUESTION = 'Is it rising?';

/** "+0.04", in standard deviations. */
export const formatScore = (score: number): string =>
  `${score <= -0.005 ? '−' : score >= 0.005 ? '+' : ''}${Math.abs(score).toFixed(2)}`;

/** "+0.04 (−0.05 to +0.13)". */
export const describeMeanScore = ({ value, low, high }: MeanScore): string =>
  `${formatScore(value)} (${formatScore(low)} to ${formatScore(high)})`;

/** "1% (0% to 6%)", or one more digit where there is no interval. */
export function describePlacebo({ llm, low, high }: Placebo): string {
  if (low === undefined || high === undefined) return formatShare(llm, 1);
  return `${formatShare(llm)} (${formatInterval({ low, high })})`;
}

/** A share cannot fall below 0, so only this shows a baseline that lies too high. */
export const placeboShift = ({ meanScore }: Placebo): string =>
  meanScore ? `Its mean score is ${describeMeanScore(meanScore)}, which should be near 0 too.` : '';

export const placeboSentence = ({ placebo }: Pick<Estimate, 'placebo'>): string =>
  placebo
    ? `Placebo check: ${describePlacebo(placebo)} in ${describeRange(placebo)}, where the truth is 0. ${placeboShift(placebo)}`.trim()
    : 'No placebo check is possible, for lack of enough text from before ChatGPT.';

/** Why the total of η is not the headline's figure. Empty where it is. */
export function etaDifference(settings: Settings): string {
  if (settings.method === settings.eta) return '';
  const { fitsProfiles, name } = methodOf(settings);
  return fitsProfiles
    ? `The headline is from the ${name}, which weighs the words differently, so this total differs from it.`
    : 'The total differs from the headline because η measures words, not abstracts: heavy edits, new topics and chance all move it more.';
}
