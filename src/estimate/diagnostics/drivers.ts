import { isWithin } from '../../calendar/periods.ts';
import type { Steps } from '../../math/steps.ts';
import { sum } from '../../math/vectors.ts';
import type { EstimateInput, Fit } from '../estimator.ts';
import { observedRatios } from '../trends/ratios.ts';
import { periodsIn } from './headline-fits.ts';

const RAISING = 8;
const LOWERING = 4;

export interface Driver {
  word: string;
  /** What the word adds to the share. */
  adds: number;
  /** Its frequency over the baseline's prediction. Null where there is no firm prediction. */
  ratio: number | null;
}

export interface Drivers {
  /** The strongest words on each side, strongest first. */
  raising: Driver[];
  lowering: Driver[];
  /** What all words add up to, which is the share before bounds. */
  total: number;
}

/** @param parts The fits of one period or of the headline, in order, with weights that sum to 1. */
export function* driversOf(
  { matrix, words, baseline }: EstimateInput,
  parts: { fit: Fit; weight: number }[],
): Steps<Drivers> {
  const terms = new Float64Array(words.length);
  for (const { fit, weight } of parts) {
    (yield* fit.contributions()).forEach((term, i) => (terms[i] += weight * term));
  }
  yield;

  const members = parts.flatMap(({ fit }) => periodsIn(matrix.periods, fit));
  const tokens = sum(members.map((t) => matrix.tokens[t]));
  // The share of abstracts can be read without early years, but a word's usual rate cannot.
  const hasBaseline =
    baseline.kind === 'reference'
      ? baseline.tokens > 0
      : baseline.matrix.periods.some((period) => isWithin(period, baseline.range));
  const describe = (i: number): Driver => {
    const ratios = hasBaseline ? observedRatios(matrix, [words[i]], baseline) : null;
    const ratio = ratios ? sum(members.map((t) => ratios[t][0] * matrix.tokens[t])) / tokens : NaN;
    return {
      word: matrix.words[words[i]],
      adds: terms[i],
      ratio: Number.isFinite(ratio) ? ratio : null,
    };
  };
  const strongest = (sign: number, count: number) =>
    [...terms.keys()]
      .filter((i) => sign * terms[i] > 0)
      .sort((a, b) => sign * (terms[b] - terms[a]))
      .slice(0, count)
      .map(describe);

  const raising = strongest(1, RAISING);
  yield;
  return { raising, lowering: strongest(-1, LOWERING), total: sum(terms) };
}
