import type { MethodDescription } from '../description.ts';
import { eta, etaWording } from '../eta/description.ts';

export const paper: MethodDescription = {
  ...eta,
  title: 'Paper’s method',
  name: 'Beyond Via method',
  hasIntervals: false,

  defaultWords: 'books:10000',
  countsInEveryProfile: true,
  triesEachProfile: false,

  widestIfBorrowed: 1,
  sharedError: 0,

  wording: etaWording(
    'This method gives no interval.',
    'We fitted it as in that paper, by constrained least squares on the ratios of observed to expected frequency. A word was expected to follow its linear trend in the baseline, or to keep its mean where that had fewer than three periods. This gives no interval.',
  ),
};
