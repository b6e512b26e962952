import { CHATGPT_MONTH, describeRange, periodOf, yearOf } from '../../../calendar/periods.ts';
import { formatCount, formatCounted, formatShare } from '../../../text/format.ts';
import type { EstimateInput } from '../../estimator.ts';
import { placeboFault } from '../../placebo.ts';
import type { Placebo } from '../../result.ts';
import { BASELINE_TOO_LATE, describePeriods, tooCoarseWarning } from '../../warnings.ts';
import { censusOf } from './abstract-corpus.ts';
import { isTooEarly } from './fit.ts';
import { PARAMETERS } from './parameters.ts';
import type { ShareReader } from './reader.ts';

/** With fewer words, many edited abstracts have nothing that gives them away. */
export const FEW_WORDS = 300;

/** A warning is given if more than this share of a year's texts are too short to score. */
const MANY_SHORT = 0.1;

/** What a reader must know before citing a share of abstracts, in plain sentences. */
export function abstractsWarnings(
  input: EstimateInput,
  reader: ShareReader,
  placebo: Placebo | null,
): string[] {
  const { matrix, words, settings } = input;
  const { corpus, cohorts } = reader.input.read;
  const { model, overlapping } = corpus;
  const tooEarly = matrix.periods.filter((period) => isTooEarly(input, period));
  const { documents, sampled, short } = censusOf(cohorts);
  const shortYears = [...new Set(cohorts.map(({ first }) => yearOf(first)))]
    .map((year) => {
      const own = censusOf(cohorts.filter(({ first }) => yearOf(first) === year));
      return { ...periodOf(12 * year, 'year'), part: own.short / own.sampled };
    })
    .filter(({ part }) => part > MANY_SHORT);
  const fault = placebo && placeboFault(placebo);

  return [
    placebo &&
      fault === 'high' &&
      `These settings find LLM style in ${describeRange(placebo)}, before ChatGPT. A change in the corpus's sources may be behind it, and may raise the later shares too.`,
    placebo &&
      fault === 'low' &&
      `The abstracts of ${describeRange(placebo)}, before ChatGPT, score lower than the baseline predicts. A change in the corpus's sources may be behind it, and may lower the later shares too.`,
    (reader.baseline.span?.last ?? 0) >= CHATGPT_MONTH && BASELINE_TOO_LATE,
    words.length < FEW_WORDS &&
      `With ${formatCounted(words.length, 'style word')}, many edited abstracts go unnoticed, so only the lower end of an interval holds.`,
    overlapping.length >= model.observed.length &&
      'This corpus holds all the abstracts from which recent style was learnt, so it is read without that part of the score, and newer models go unnoticed more often.',
    settings.baselineCorpus !== undefined &&
      'Only η borrows another corpus as its baseline. The share of abstracts starts from human abstracts of many fields, and learns from this corpus’s own early years.',
    tooEarly.length > 0 &&
      `Not read: ${describePeriods(tooEarly)}, which is too long before the baseline for it to say how people wrote then. Move the baseline to read those years.`,
    shortYears.length > 0 &&
      `Not scored: ${formatCounted(short, 'abstract')} of under ${PARAMETERS.fewestWords} words. They are up to ${formatShare(Math.max(...shortYears.map(({ part }) => part)))} of a year’s, and over a tenth in ${describePeriods(shortYears)}.`,
    reader.leansOnCorpus &&
      'These groups have hardly any abstracts from before ChatGPT, so they are read against those of the corpus’s other groups. The interval allows for their being of another field.',
    sampled < documents &&
      `The shares rest on a random sample of ${formatCount(sampled)} of the ${formatCount(documents)} abstracts, which the intervals allow for.`,
    tooCoarseWarning(matrix),
  ].filter((warning) => typeof warning === 'string');
}
