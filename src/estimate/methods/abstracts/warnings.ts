import { CHATGPT_MONTH, describeRange } from '../../../calendar/periods.ts';
import { formatCount, formatCounted, formatShare } from '../../../text/format.ts';
import type { EstimateInput } from '../../estimator.ts';
import type { Estimate } from '../../result.ts';
import { HOW_TO_GET_EARLY_YEARS, PLACEBO_LIMIT } from '../../warnings.ts';
import type { ShareReader } from './reader.ts';

/** With fewer words, many edited abstracts have nothing that gives them away. */
export const FEW_WORDS = 300;

/** What a reader must know before citing a share of abstracts, in plain sentences. */
export function abstractsWarnings(
  { matrix, baseline, words }: EstimateInput,
  { set, human, baseline: fitted }: ShareReader,
  placebo: Estimate['placebo'],
): string[] {
  const { model, records } = set.corpus;
  const leftOut = new Set([...set.corpus.overlapping, ...human.corpus.overlapping]);
  return [
    baseline.kind === 'borrowed' &&
      `The baseline is borrowed from another corpus. A difference of field can pass for LLM style or hide it, by 50 points or more, so cite the range and no single figure. To narrow it, ${HOW_TO_GET_EARLY_YEARS}.`,
    placebo &&
      placebo.llm > PLACEBO_LIMIT &&
      `These settings read ${formatShare(placebo.llm)} of the abstracts of ${describeRange(placebo)}, before ChatGPT, where the truth is 0. Chance or a change in the corpus's sources may be behind it, so go by the intervals.`,
    fitted.span.last >= CHATGPT_MONTH &&
      'The baseline reaches past the release of ChatGPT, which hides LLM style; end it by 2022-10.',
    (fitted.sparse || words.length < FEW_WORDS) &&
      `With ${formatCounted(words.length, 'style word')}, more edited abstracts go unnoticed than the interval's upper end allows for. Only its lower end holds.`,
    leftOut.size >= model.observed.length &&
      'This corpus holds all the abstracts from which recent style was learnt, so it is read without that part of the score, and newer models go unnoticed more often.',

    records.samplingRate < 1 &&
      `The shares rest on a random sample of about ${formatCount(records.samplingRate * records.size)} abstracts, which the intervals allow for.`,
    matrix.tooCoarse > 0 &&
      `Left out: ${formatCounted(matrix.tooCoarse, 'document')} without a known month. Yearly periods include those with a year.`,
  ].filter((warning) => typeof warning === 'string');
}
