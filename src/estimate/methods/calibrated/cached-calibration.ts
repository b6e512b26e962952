/** All of the calibrated method's caching. It changes how long a fit takes, and no result. */
import type { CountMatrix } from '../../../counts/count-matrix.ts';
import type { Profile } from '../../../counts/profile-set.ts';
import { finish } from '../../../math/steps.ts';
import type { EstimateInput } from '../../estimator.ts';
import type { FitCache } from '../../fit-cache.ts';
import type { BaselineSource } from '../../trends/baseline-source.ts';
import { Calibration } from './calibration.ts';
import { ScoreModel } from './score-model.ts';
import { WordWeights } from './word-weights.ts';

class CachedWordWeights extends WordWeights {
  private readonly known = new Map<number, { lists: Float64Array; numbers: number[] }>();

  override weigh(w: number): void {
    const known = this.known.get(w);
    if (known) {
      this.lists.set(known.lists);
      [this.frequency, this.level, this.slope, this.burstiness, this.pooledShift] = known.numbers;
      return;
    }
    super.weigh(w);
    const numbers = [this.frequency, this.level, this.slope, this.burstiness, this.pooledShift];
    this.known.set(w, { lists: this.lists.slice(), numbers });
  }
}

/** Keeps the sums of the last word set, and adds or subtracts only the words that differ. */
class CachedCalibration extends Calibration {
  private readonly overdispersion = finish(this.measureOverdispersion());
  private sums = this.emptySums();
  private included: Uint8Array;

  constructor(matrix: CountMatrix, profiles: Profile[], baseline: BaselineSource) {
    super(matrix, profiles, baseline, CachedWordWeights);
    this.included = new Uint8Array(matrix.words.length);
  }

  /** The same model as `modelOf` gives. It shares its sums, so it holds only until the next call. */
  moveTo(words: number[]): ScoreModel {
    const wanted = new Uint8Array(this.included.length);
    for (const w of words) wanted[w] = 1;
    let changes: number[] = [];
    for (let w = 0; w < wanted.length; w++) if (wanted[w] !== this.included[w]) changes.push(w);

    if (changes.length > words.length) {
      this.sums = this.emptySums();
      changes = words;
    }
    for (const w of changes) this.addWord(this.sums, w, wanted[w] ? 1 : -1);
    this.included = wanted;

    const { weights, sums, departures, overdispersion, baseline } = this;
    return new ScoreModel(weights, sums, departures.periods, overdispersion, baseline);
  }
}

export function cachedCalibration(
  cache: FitCache,
  { matrix, profiles, baseline }: EstimateInput,
): CachedCalibration {
  const source =
    baseline.kind === 'reference'
      ? [baseline.counts]
      : [baseline.matrix, baseline.range.first, baseline.range.last];
  return cache.get(
    ['calibrated', matrix, baseline.kind, ...source, ...profiles],
    () => new CachedCalibration(matrix, profiles, baseline),
  );
}
