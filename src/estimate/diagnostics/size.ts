import {
  CHATGPT_MONTH,
  isDated,
  MONTHS_IN,
  PERIOD_SIZES,
  type PeriodSize,
} from '../../calendar/periods.ts';
import { Z_95 } from '../../math/critical-values.ts';
import type { Steps } from '../../math/steps.ts';
import { median } from '../../math/vectors.ts';
import type { EstimateInput, Fits } from '../estimator.ts';
import { methodOf } from '../methods/descriptions.ts';
import type { Estimate } from '../result.ts';
import { periodsIn } from './headline-fits.ts';
import { unboundedFits } from './range.ts';

/** Fewer periods from before ChatGPT say too little about a method's noise. */
const MIN_CLEAN_PERIODS = 5;

export interface SizeCheck {
  /** Null for a corpus without dates. */
  by: PeriodSize | null;
  /** In a typical period of the headline. */
  documents: number;
  /** How far chance moves the share of such a period. */
  margin: number;
  /** The margin up to which a period is large enough. */
  target: number;
  /** The documents in a period that would bring the margin to the target. */
  needed: number;
  /** The shortest period size that has as many, if any does. */
  suitable: PeriodSize | null;
  /** The margin from the baseline and the profiles, which longer periods do not shrink. */
  otherMargin: number | null;
}

/** The period size to offer, where the present one is too small and another would do. */
export const longerPeriod = ({ margin, target, suitable, by }: SizeCheck): PeriodSize | null =>
  margin > target && suitable !== by ? suitable : null;

/** For a method that knows no errors: what it reads where the truth is 0, scaled to this size. */
function* marginFromCleanPeriods(input: EstimateInput, fits: Fits, documents: number) {
  // Holding models at 0 before their release would hide the noise that these periods are meant to
  // measure.
  const periods = (yield* unboundedFits(input, fits))?.periods ?? [];
  const readings = periods
    .flatMap((period, t) =>
      period.isUsable && isDated(period) && period.last < CHATGPT_MONTH
        ? Math.max(0, period.llm) * Math.sqrt(input.matrix.documents[t] / documents)
        : [],
    )
    .sort((a, b) => a - b);
  if (readings.length < MIN_CLEAN_PERIODS) return null;
  return readings[Math.ceil(0.95 * readings.length) - 1];
}

/** Null where the noise cannot be measured. */
export function* checkSize(
  input: EstimateInput,
  fits: Fits,
  estimate: Estimate,
): Steps<SizeCheck | null> {
  const { matrix, settings, baseline } = input;
  const own = periodsIn(matrix.periods, estimate.headline);
  const documents = median(own.map((t) => matrix.documents[t]));

  const errors = own.flatMap((t) => fits.periods[t].uncertainty?.errors() ?? []);
  const marginOf = (cause: 'sampling' | 'other') =>
    errors.length > 0 ? Z_95 * median(errors.map((error) => error[cause])) : null;

  // Against a borrowed baseline, clean periods show the fields' difference, and not noise.
  const measured =
    marginOf('sampling') ??
    (baseline.kind === 'own' ? yield* marginFromCleanPeriods(input, fits, documents) : null);
  if (measured === null || !Number.isFinite(measured) || !(documents > 0)) return null;
  const { chanceMargin = 0 } = methodOf(settings);
  const margin = Math.max(measured, Math.min(1, chanceMargin / Math.sqrt(documents)));

  const by = isDated(matrix.periods[0]) ? settings.by : null;
  const target = methodOf(settings).targetMargin;
  const needed = documents * (margin / target) ** 2;
  const suitable =
    by && PERIOD_SIZES.find((size) => (documents * MONTHS_IN[size]) / MONTHS_IN[by] >= needed);
  return {
    by,
    documents,
    margin,
    target,
    needed,
    suitable: suitable ?? null,
    otherMargin: marginOf('other'),
  };
}
