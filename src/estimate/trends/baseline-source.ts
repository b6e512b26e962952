import type { Month, MonthRange } from '../../calendar/periods.ts';
import { seriesOf, type CountMatrix } from '../../counts/count-matrix.ts';
import type { ReferenceCounts } from '../../counts/reference-counts.ts';
import type { Line } from '../../math/regression.ts';
import { baselineFitter } from './baseline.ts';

/** Where the frequencies expected without LLMs come from. Counts are on the corpus's vocabulary. */
export type BaselineSource =
  /** The trend of the corpus itself, or one borrowed from another. */
  | { kind: 'own' | 'borrowed'; matrix: CountMatrix; range: MonthRange }
  /** The profiles' human sides. They have no dates, so no trend. */
  | ({ kind: 'reference' } & ReferenceCounts);

/** The last month of the corpus's own baseline. With any other baseline, every period counts as later. */
export const endOfOwnBaseline = (source: BaselineSource): Month =>
  source.kind === 'own' ? source.range.last : -Infinity;

/** The baseline of the word at each position of the vocabulary. */
export function baselineLines(source: BaselineSource): (w: number) => Line {
  if (source.kind === 'reference') {
    return (w) => ({ centre: 0, level: source.counts[w] / source.tokens, slope: 0 });
  }
  const { matrix, range } = source;
  const fitter = baselineFitter(matrix.periods, range, 1);
  return (w) => fitter.fit(seriesOf(matrix, w), matrix.tokens);
}
