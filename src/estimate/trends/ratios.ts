import { seriesOf, type CountMatrix } from '../../counts/count-matrix.ts';
import { baselineLines, type BaselineSource } from './baseline-source.ts';
import { isTrusted, predictedIn } from './baseline.ts';

/**
 * Eq. 1 to 4: observed over predicted frequency, one array for each period with one entry for each
 * of `words` (positions in the matrix). NaN where the prediction is not trusted.
 */
export function observedRatios(
  matrix: CountMatrix,
  words: number[],
  source: BaselineSource,
): Float64Array[] {
  const { periods, tokens } = matrix;
  const lineOf = baselineLines(source);
  const size = words.length;
  const ratios = new Float64Array(periods.length * size);

  for (let i = 0; i < size; i++) {
    const counts = seriesOf(matrix, words[i]);
    const baseline = lineOf(words[i]);
    for (let t = 0; t < periods.length; t++) {
      const predicted = predictedIn(baseline, periods[t]);
      ratios[t * size + i] = isTrusted(baseline, predicted)
        ? counts[t] / tokens[t] / predicted
        : NaN;
    }
  }
  return periods.map((_, t) => ratios.subarray(t * size, (t + 1) * size));
}
