import { isWithin, periodOf } from '../../../calendar/periods.ts';
import { Problem } from '../../../problem.ts';
import type { EstimateInput } from '../../estimator.ts';
import { CLEAN_2022 } from '../../placebo.ts';
import { sizeOf } from './abstract-corpus.ts';
import { requireAbstracts } from './fit.ts';
import { PARAMETERS } from './parameters.ts';
import { ShareReader } from './reader.ts';

/**
 * January to October 2022 as one period, whatever the period size, or the last whole year before
 * ChatGPT where too few abstracts have a month. The baseline is cut short so as not to hold them.
 */
export function readPlacebo(input: EstimateInput, reader: ShareReader) {
  const { abstracts, range: given } = requireAbstracts(input);
  const { cohorts } = reader.set;
  const clean = cohorts.findLast(({ first }) => first >= 0 && first < CLEAN_2022.first);
  const lastYear = clean && periodOf(clean.first, 'year');
  const within = (range: typeof given) => cohorts.filter((cohort) => isWithin(cohort, range));
  const range = [CLEAN_2022, lastYear].find(
    (range) => range && sizeOf(within(range)) >= PARAMETERS.smallestBaseline,
  );
  if (!range) return null;

  try {
    const overlaps = abstracts.baseline === abstracts.read && given.last >= range.first;
    const own = overlaps
      ? new ShareReader(abstracts, reader.direction, { ...given, last: range.first - 1 })
      : reader;
    const tail = own.tail(within(range));
    return tail.size > 0 ? { reader: own, tail } : null;
  } catch (error) {
    // Without the placebo's abstracts, the baseline is too small.
    if (error instanceof Problem) return null;
    throw error;
  }
}
